import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { remember } from "../storage";
import type { ScreenProps } from "../table/screen";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { PENCIL } from "../ui/signs";
import { NameField } from "./NameField";

export function Rename({ session, view }: ScreenProps): JSX.Element | null {
  const [name, setName] = useState<string | null>(null);
  const save = (event: Event): void => {
    event.preventDefault();
    remember("name", name ?? "");
    session.send({ type: "rename", name: name ?? "" });
    setName(null);
  };
  if (!view.you.may.includes("rename")) return null;
  return (
    <>
      <button
        type="button"
        class="button quiet"
        aria-label={t("lobby.rename")}
        onClick={() => setName(view.you.name)}
      >
        <Icon path={PENCIL} />
      </button>
      {name !== null && (
        <Dialog title={t("lobby.rename")} onClose={() => setName(null)}>
          <form class="stack" onSubmit={save}>
            <NameField name={name} onInput={setName} />
            <button type="submit" class="button primary">
              {t("common.save")}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
