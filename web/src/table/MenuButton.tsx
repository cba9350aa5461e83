import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Confirm, Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Languages } from "../ui/Languages";
import { Invite } from "./Invite";
import type { ScreenProps } from "./screen";

const BARS = "M4 7h16M4 12h16M4 17h16";
const FINAL_COMMANDS = ["wrongTerm", "end", "leave"] as const;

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
  const [open, setOpen] = useState<"menu" | FinalCommand | null>(null);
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
            <Invite code={view.table.code} />
            <div class="stack">
              <Languages />
              {FINAL_COMMANDS.filter((type) => view.you.may.includes(type)).map((type) => (
                <button key={type} type="button" class="button" onClick={() => setOpen(type)}>
                  {t(`menu.${type}`)}
                </button>
              ))}
            </div>
          </div>
        </Dialog>
      )}
      {open && open !== "menu" && <ConfirmCommand session={session} type={open} onClose={close} />}
    </>
  );
}
