import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Preferences } from "../feel/Preferences";
import { Hosting } from "../hosting/Hosting";
import { t } from "../i18n";
import { HelpButtons } from "../learn/Help";
import { Confirm, Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Languages } from "../ui/Languages";
import { Invite } from "./Invite";
import { ReclaimButtons } from "./Reclaim";
import type { ScreenProps } from "./screen";

const BARS = "M4 7h16M4 12h16M4 17h16";
const FINAL_COMMANDS = ["wrongTerm", "watch", "end", "leave"] as const;

type FinalCommand = (typeof FINAL_COMMANDS)[number];

export function ConfirmCommand(
  props: Pick<ScreenProps, "session"> & { type: FinalCommand; onClose: () => void },
): JSX.Element {
  const { session, type, onClose } = props;
  return (
    <Confirm
      title={t(`menu.${type}`)}
      label={t(`menu.${type}.confirm`)}
      onConfirm={() => session.send({ type })}
      onClose={onClose}
    >
      {t(`menu.${type}.warning`)}
    </Confirm>
  );
}

export function MenuButton({ session, view }: ScreenProps): JSX.Element {
  const [open, setOpen] = useState<"menu" | "hosting" | FinalCommand | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <button
        type="button"
        class="button quiet menu-button"
        aria-label={t("menu.title")}
        onClick={() => setOpen("menu")}
      >
        <Icon path={BARS} />
      </button>
      {open === "menu" && (
        <Dialog title={t("menu.title")} onClose={close}>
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
              {view.you.may.includes("remove") && (
                <button type="button" class="button primary" onClick={() => setOpen("hosting")}>
                  {t("hosting.title")}
                </button>
              )}
              <ReclaimButtons session={session} view={view} onAsk={close} />
              {FINAL_COMMANDS.filter((type) => view.you.may.includes(type)).map((type) => (
                <button key={type} type="button" class="button" onClick={() => setOpen(type)}>
                  {t(`menu.${type}`)}
                </button>
              ))}
            </div>
          </div>
        </Dialog>
      )}
      {open === "hosting" && <Hosting session={session} view={view} onClose={close} />}
      {open && open !== "menu" && open !== "hosting" && (
        <ConfirmCommand session={session} type={open} onClose={close} />
      )}
    </>
  );
}
