import type { JSX } from "preact";
import { PAUSE } from "../hosting/icons";
import { TimeButtons } from "../hosting/Pace";
import { Tables, tableName } from "../hosting/Tables";
import { t } from "../i18n";
import { Stragglers } from "../table/Stragglers";
import { Icon } from "../ui/Icon";
import type { DeskProps } from "./desk-props";
import { Box, PersonButton, SittingOut, Split } from "./parts";
import { useStuck } from "./stuck";

function Time({ session, view, overview }: DeskProps): JSX.Element {
  const { table } = view;
  const paused = view.overview?.pausedByHost;
  // The view's own table is the first, which may have finished.
  const countdown = table.settings.tables ? null : table.countdown;
  const forAll = { ...table, countdown, timeLeftMs: overview.timeLeftMs };
  return (
    <section class="panel stack desk-time" aria-label={t("clock.limit")}>
      <div>
        <Stragglers session={session} view={{ ...view, table: forAll }} />
        <button
          type="button"
          class="button"
          aria-pressed={paused}
          onClick={() => session.send({ type: "pause", on: !paused })}
        >
          <Icon path={PAUSE} />
          {t("hosting.pause")}
        </button>
      </div>
      <TimeButtons session={session} view={view} />
    </section>
  );
}

export function Play(props: DeskProps): JSX.Element {
  const { session, view } = props;
  const stuck = useStuck(props).map(({ person, why }) => ({
    person,
    words: t(`desk.stuck.${why}`),
  }));
  const side = (
    <>
      <Box title={t("desk.stuck")} count={stuck.length || undefined}>
        {stuck.length === 0 ? (
          <p class="hint">{t("desk.stuck.nobody")}</p>
        ) : (
          <ul class="desk-stuck">
            {stuck.map(({ person, words }) => (
              <li key={person.member}>
                <PersonButton person={person}>
                  <small>
                    {view.table.settings.tables && `${tableName(view, person.table)} · `}
                    {words}
                  </small>
                </PersonButton>
              </li>
            ))}
          </ul>
        )}
      </Box>
      <SittingOut {...props} />
    </>
  );
  const troubles = new Map(stuck.map(({ person, words }) => [person.member, words]));
  return (
    <Split {...props} steady={<Time {...props} />} side={side}>
      <Tables session={session} view={view} troubles={troubles} />
    </Split>
  );
}
