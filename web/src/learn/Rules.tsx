import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { t } from "../i18n";
import { shortcutsOn } from "../play/shortcuts";
import { remember } from "../storage";
import { BotCredit } from "./BotCredit";
import { Variant } from "./variant";

const FAIR_RULES = ["meaning", "script", "hints", "quiet"] as const;
const CHAPTERS = [
  "goal",
  "preview",
  "draw",
  "guess",
  "finish",
  "score",
  "sheep",
  "fair",
  "wrong",
  "advice",
  "tokens",
  "online",
  "duet",
  "groups",
  "words",
  "children",
  "bots",
] as const;
/** R23 has no tokens and no black sheep, so some chapters go and others are told anew. */
const GENTLE_CHAPTERS = [
  "goal",
  "preview",
  "draw",
  "guess",
  "gentle.finish",
  "gentle.score",
  "fair",
  "gentle.wrong",
  "gentle.online",
  "duet",
  "groups",
  "words",
  "children",
  "bots",
] as const;

/** R24 has no rivals either, and so no fouls. */
const DUET_CHAPTERS = ["duet", "preview", "duet.fair", "duet.online", "words"] as const;

function Keys(): JSX.Element {
  const [on, setOn] = useState(shortcutsOn);
  const toggle = (): void => {
    remember("shortcuts", !on);
    setOn(!on);
  };
  const rows = t("rules.keys.text")
    .split("\n")
    .map((row) => row.split(/\s?[:：] ?/));
  return (
    <section>
      <h3>{t("rules.keys")}</h3>
      <dl>
        {rows.map(([keys, effect]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
      <label class="setting">
        {t("rules.keys.on")}
        <input type="checkbox" checked={on} onChange={toggle} />
      </label>
    </section>
  );
}

function Chapter({
  name,
}: {
  name: (typeof CHAPTERS | typeof GENTLE_CHAPTERS | typeof DUET_CHAPTERS)[number];
}): JSX.Element {
  const shared = name.endsWith("fair") ? FAIR_RULES.map((rule) => t(`fair.${rule}`)) : [];
  return (
    <section>
      <h3>{t(`rules.${name}`)}</h3>
      <ul>
        {[...shared, ...t(`rules.${name}.text`).split("\n")].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

/** docs/rules.md, retold for players. */
export function Rules(): JSX.Element {
  const { gentle, duet } = useContext(Variant);
  const credit = duet ? "rules.duet.credit" : gentle ? "rules.gentle.credit" : "rules.credit";
  const chapters = duet ? DUET_CHAPTERS : gentle ? GENTLE_CHAPTERS : CHAPTERS;
  return (
    <article class="rules">
      {chapters.map((name) => (
        <Chapter key={name} name={name} />
      ))}
      <BotCredit />
      <p class="hint">{t("rules.pictures.credit")}</p>
      <Keys />
      <p class="hint">{t(credit)}</p>
    </article>
  );
}
