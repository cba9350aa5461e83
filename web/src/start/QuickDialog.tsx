// "Play now" for those who want a say: their name, and how strong the bots are.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { NameField } from "../lobby/NameField";
import { Strengths } from "../lobby/Strengths";
import { recall, remember } from "../storage";
import { Dialog } from "../ui/Dialog";
import { STRENGTH_KEY } from "./quick";

export { default as styleSheet } from "../lobby/bots.css?lazy";

export function Page({ play, onClose }: { play: () => void; onClose: () => void }): JSX.Element {
  const [name, setName] = useState(recall<string>("name") ?? "");
  const choose = (strength: number): void => {
    remember("name", name.trim());
    remember(STRENGTH_KEY, strength);
    onClose();
    play();
  };
  return (
    <Dialog title={t("start.quick")} onClose={onClose}>
      <NameField name={name} onInput={setName} />
      <p>{t("quick.strength")}</p>
      <Strengths choose={choose} />
    </Dialog>
  );
}
