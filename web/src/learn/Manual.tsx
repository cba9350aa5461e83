import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import type { Topic } from "./Help";
import { HowTo } from "./HowTo";
import { Rules } from "./Rules";

export { default as styleSheet } from "./manual.css?lazy";

export function Page(props: { topic: Topic; onClose: () => void }): JSX.Element {
  const { onClose } = props;
  const [topic, setTopic] = useState(props.topic);
  return (
    <Dialog key={topic} title={t(`learn.${topic}`)} onClose={onClose}>
      {topic === "rules" ? <Rules /> : <HowTo onRules={() => setTopic("rules")} onDone={onClose} />}
    </Dialog>
  );
}
