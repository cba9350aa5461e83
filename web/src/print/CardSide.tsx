import type { JSX } from "preact";
import { isKey, runsLeftwards, t } from "../i18n";
import { Fitted } from "../play/Fitted";
import { pictureUrl } from "../terms/reading";
import { Logo } from "../ui/Logo";
import { Sheep } from "../ui/Sheep";

interface Props {
  level: number;
  lang: string | undefined;
  /** Missing on the back of a one-faced card. */
  terms: string[] | undefined;
  /** The names of the terms' pictures, on a picture card. */
  pictures: string[] | undefined;
  /** The same on both sides, to check a printer's duplex by. */
  serial: number;
}

/** The name and one to four filled dots, for printers without colour. */
function LevelMark({ level }: { level: number }): JSX.Element {
  const name = `level.${level}`;
  if (!isKey(name)) return <b>Kritzel</b>;
  return (
    <>
      <b>{t(name)}</b>
      <svg viewBox="0 0 40 10" aria-hidden="true">
        {[1, 2, 3, 4].map((dot) => (
          <circle key={dot} cx={dot * 10 - 5} cy="5" r="3.6" class={dot > level ? "" : "filled"} />
        ))}
      </svg>
    </>
  );
}

export function CardSide({ level, lang, terms, pictures, serial }: Props): JSX.Element {
  return (
    <article class="print-card" style={level ? { "--level": `var(--level-${level})` } : {}}>
      <header>
        <LevelMark level={level} />
      </header>
      {terms ? (
        <ol dir={runsLeftwards(terms[0] ?? "") ? "rtl" : "ltr"}>
          {terms.map((term, index) => (
            <li key={term}>
              <b>{index + 1}</b>
              {pictures && <img src={pictureUrl(pictures[index] ?? "")} alt="" />}
              <Fitted text={term} lang={lang} />
            </li>
          ))}
        </ol>
      ) : (
        <div class="print-mascot">
          <Sheep />
          <Logo />
        </div>
      )}
      <small>
        {serial}
        {pictures && ` · ${t("deck.pictures.credit")}`}
      </small>
    </article>
  );
}
