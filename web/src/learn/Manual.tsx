import type { JSX } from "preact";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import type { Topic } from "./Help";

export { default as styleSheet } from "./manual.css?lazy";

export function Page({ topic, onClose }: { topic: Topic; onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t(`learn.${topic}`)} onClose={onClose}>
      {t("fair.meaning")}
    </Dialog>
  );
}
