import type { JSX } from "preact";
import { t } from "../i18n";

const LINKS = [
  ["The Quick, Draw! Dataset", "https://github.com/googlecreativelab/quickdraw-dataset"],
  ["CC BY 4.0", "https://creativecommons.org/licenses/by/4.0/"],
];

/** The attribution that the drawings' licence asks for. `[0]` in its text stands for a link. */
export function BotCredit(): JSX.Element {
  const parts = t("rules.bots.credit").split(/\[(\d)\]/);
  return (
    <p class="hint" style={{ fontSize: "0.8em" }}>
      {parts.map((part, index) => {
        const link = index % 2 ? LINKS[Number(part)] : undefined;
        if (!link) return part;
        return (
          <a class="hint" key={part} href={link[1]} target="_blank" rel="noreferrer">
            {link[0]}
          </a>
        );
      })}
    </p>
  );
}
