import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { isAtDesk } from "../desk/Desk";
import { Preferences } from "../feel/Preferences";
import { type Key, t } from "../i18n";
import { Languages } from "../language/Languages";
import { HelpButtons } from "../learn/Help";
import type { View } from "../protocol";
import { ReportLink } from "../report/ReportButton";
import { SiteLinks } from "../site/SiteLinks";
import { Confirm, Dialog } from "../ui/Dialog";
import { OpenDialog } from "./Dialogs";
import { Invite } from "./Invite";
import { ReclaimButtons } from "./Reclaim";
import { isHost, playersOf, type ScreenProps } from "./screen";

const FINAL_COMMANDS = ["wrongTerm", "watch", "end", "leave"] as const;

export type FinalCommand = (typeof FINAL_COMMANDS)[number];

type Props = ScreenProps & { onClose: () => void };

/** R21: a host who gives up their seat keeps the role, and then has no seat to lose by leaving. */
function wordingOf(type: FinalCommand, view: View): FinalCommand | "toDesk" | "leaveDesk" {
  if (type === "watch" && isHost(view)) return "toDesk";
  return type === "leave" && isAtDesk(view) ? "leaveDesk" : type;
}

export function ConfirmCommand({
  session,
  view,
  type,
  onClose,
}: Props & { type: FinalCommand }): JSX.Element {
  const { table, you } = view;
  const wording = wordingOf(type, view);
  const voters = playersOf(table).filter(
    ({ seat, present, bot }) => present && !bot && seat !== you.seat,
  );
  const needsVotes = table.result && voters.length > 0;
  const ownUp: Key = `${table.settings.gentle ? "gentle" : "menu"}.wrongTerm.${needsVotes ? "votes" : "warning"}`;
  return (
    <Confirm
      title={t(`menu.${wording}`)}
      label={t(`menu.${wording}.confirm`)}
      onConfirm={() =>
        session.send(wording === "toDesk" ? { type: "watch", keepHost: true } : { type })
      }
      onClose={onClose}
    >
      {t(type === "wrongTerm" ? ownUp : `menu.${wording}.warning`)}
      {wording === "end" && table.settings.tables && (view.overview ?? table).phase === "play"
        ? ` ${t("menu.end.midRound")}`
        : ""}
    </Confirm>
  );
}

export function Menu({ session, view, onClose }: Props): JSX.Element {
  const open = useContext(OpenDialog);
  return (
    <Dialog title={t("menu.title")} onClose={onClose}>
      <div class="stack menu">
        <div class="stack">
          <Invite code={view.table.code} />
          <HelpButtons />
          <div>
            <Preferences />
            <Languages />
          </div>
        </div>
        <div class="stack">
          {isHost(view) && (
            <button type="button" class="button primary" onClick={() => open("hosting")}>
              {t("hosting.title")}
            </button>
          )}
          <ReclaimButtons session={session} view={view} onAsk={onClose} />
          {FINAL_COMMANDS.filter((type) => view.you.may.includes(type)).map((type) => (
            <button key={type} type="button" class="button" onClick={() => open(type)}>
              {t(`menu.${wordingOf(type, view)}`)}
            </button>
          ))}
          <div>
            <div class="small-print">
              <ReportLink onClick={() => open("report")} />
            </div>
            <SiteLinks />
          </div>
        </div>
      </div>
    </Dialog>
  );
}
