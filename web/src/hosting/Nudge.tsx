// Tells a host who plays what waits for them. Not a dialog: they can go on drawing.
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { isolate, type Key, t } from "../i18n";
import { OpenDialog } from "../table/Dialogs";
import type { ScreenProps } from "../table/screen";
import { useNoticed } from "../ui/useNoticed";
import { answer, unanswered } from "./Arrivals";
import { awaitingApproval, drawersIn } from "./people";

export { default as styleSheet } from "./nudge.css?lazy";

/** The last choice is the likely one. */
function Card({ text, choices }: { text: string; choices: [Key, () => void][] }): JSX.Element {
  const noticed = useNoticed();
  return (
    <p class="request nudge">
      {text}
      <span>
        {choices.map(([label, onClick], index) => (
          <button
            key={label}
            type="button"
            class={index === choices.length - 1 ? "button primary" : "button"}
            disabled={!noticed}
            onClick={onClick}
          >
            {t(label)}
          </button>
        ))}
      </span>
    </p>
  );
}

export function Page(props: ScreenProps): JSX.Element | null {
  const { session, view } = props;
  const { table } = view;
  const open = useContext(OpenDialog);
  // What the host has put off comes up again in the next phase.
  const [putOff, setPutOff] = useState<string[]>([]);
  const topic = (about: number | string): string =>
    [table.game, table.round, table.phase, about].join();
  const later = (...topics: string[]): [Key, () => void] => [
    "hosting.later",
    () => setPutOff([...putOff, ...topics]),
  ];
  const arrivals = unanswered(props).filter(
    ({ member, present }) => present && !putOff.includes(topic(member)),
  );
  const topics = arrivals.map(({ member }) => topic(member));
  const [first] = arrivals;
  if (arrivals.length > 1)
    return (
      <Card
        key={topic("arrivals")}
        text={t("hosting.arrivals.count", { count: arrivals.length })}
        choices={[later(...topics), ["hosting.look", () => open("hosting")]]}
      />
    );
  if (first)
    return (
      <Card
        key={topic(first.member)}
        text={t(first.returning ? "reclaim.question" : "hosting.arrival", {
          name: isolate(first.name),
        })}
        choices={[
          later(...topics),
          ["reclaim.refuse", () => answer(session, arrivals, false)],
          ["reclaim.admit", () => answer(session, arrivals, true)],
        ]}
      />
    );
  const count = awaitingApproval(view, drawersIn(view)).length;
  if (!table.result || count === 0 || putOff.includes(topic("drawings"))) return null;
  return (
    <Card
      key={topic("drawings")}
      text={t("hosting.approve.due", { count })}
      choices={[later(topic("drawings")), ["hosting.look", () => open("drawings")]]}
    />
  );
}
