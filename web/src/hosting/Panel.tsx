import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import { MORE } from "../lobby/Seats";
import type { View } from "../protocol";
import { OpenDialog } from "../table/Dialogs";
import type { ScreenProps } from "../table/screen";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { PlayerTag } from "../ui/PlayerTag";
import { Arrivals } from "./Arrivals";
import { Fold } from "./Fold";
import { Name } from "./Name";
import { Reseat, TimeButtons } from "./Pace";
import { byName, othersIn, type Someone } from "./people";
import { Safeguards, safetyTitle } from "./Safeguards";
import { Switch } from "./Switch";
import { tableName } from "./Tables";

const MOST_WITHOUT_SEARCH = 12;

function remarkOn(view: View, { gone, away, role, table }: Someone): string {
  if (gone) return t("hosting.gone");
  const sits = view.table.settings.tables && table !== undefined && tableName(view, table);
  return [sits, role === "guest" && t("audience.title"), away && t("lobby.away")]
    .filter(Boolean)
    .join(", ");
}

function People({ view }: { view: View }): JSX.Element {
  const open = useContext(OpenDialog);
  const [sought, setSought] = useState("");
  const { tables } = view.table.settings;
  const all = tables ? byName(othersIn(view)) : othersIn(view);
  const found = all.filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()));
  return (
    <>
      {(all.length > MOST_WITHOUT_SEARCH || sought) && (
        <input
          type="search"
          class="field"
          value={sought}
          aria-label={t("hosting.search")}
          placeholder={t("hosting.search")}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      )}
      <ul class="people">
        {found.map((person) => (
          <li key={person.member}>
            <button
              type="button"
              aria-label={`${t("hosting.manage", { name: isolate(person.name) })} ${remarkOn(view, person)}`}
              onClick={() => open(person.member)}
            >
              {tables || person.seat === undefined ? (
                <Name person={person} />
              ) : (
                <PlayerTag seat={person.seat} name={person.name} />
              )}{" "}
              <small class="hint">{remarkOn(view, person)}</small>
              <Icon path={MORE} />
            </button>
          </li>
        ))}
      </ul>
      {tables && !view.overview && <p class="hint">{t("hosting.othersLater")}</p>}
    </>
  );
}

/** The host's controls for the whole room. */
export function Panel({ onClose, ...screen }: ScreenProps & { onClose: () => void }): JSX.Element {
  const { session, view } = screen;
  const { table, you } = view;
  const open = useContext(OpenDialog);
  const pause = (): void => {
    session.send({ type: "pause", on: true });
    onClose();
  };
  // A desk has the drawings before it already.
  const reviews =
    you.may.includes("approve") || (table.settings.tables && you.may.includes("blank"));
  return (
    <Dialog title={t("hosting.title")} onClose={onClose}>
      {you.may.includes("pause") && !table.paused && (
        <button type="button" class="button primary" onClick={pause}>
          {t("hosting.pause")}
        </button>
      )}
      <TimeButtons {...screen} onLastCall={onClose} />
      <Reseat {...screen} />
      <Arrivals {...screen} />
      {reviews && !you.hostKey && !table.settings.paper && (
        <button type="button" class="button" onClick={() => open("drawings")}>
          {t("hosting.drawings")}
        </button>
      )}
      {you.hostKey && (
        <button type="button" class="button" onClick={() => open("hostLink")}>
          {t("hosting.link")}
        </button>
      )}
      <div>
        <Switch
          label={t("hosting.lock")}
          on={table.locked}
          onChange={(on) => session.send({ type: "lock", on })}
        />
        <Switch
          label={t("hosting.hideCode")}
          on={table.codeHidden}
          onChange={(on) => session.send({ type: "hideCode", on })}
        />
        <Fold title={safetyTitle(table)}>
          <Safeguards {...screen} />
        </Fold>
      </div>
      <People view={view} />
    </Dialog>
  );
}
