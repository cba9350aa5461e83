import type { JSX } from "preact";
import { byTable, isSeated } from "../hosting/people";
import { tableName } from "../hosting/Tables";
import { t } from "../i18n";
import type { Face } from "../protocol";

import { Term } from "../terms/Term";
import { LETTERS, NUMBERS } from "../terms/words";
import { CHECK, Icon } from "../ui/Icon";
import type { DeskProps } from "./desk-props";
import { PersonButton, SittingOut, Split } from "./parts";

function Card(props: DeskProps & { face: Face; letter: number }): JSX.Element {
  const { session, view, overview, face, letter } = props;
  const name = { letter: LETTERS.charAt(letter) };
  const swapping = (): boolean => session.pending.some(({ type }) => type === "replace");
  const unknownTo = (number: number): number =>
    overview.unknown.find((term) => term.letter === letter && term.number === number)?.count ?? 0;
  return (
    <div class="desk-card" style={{ background: `var(--level-${face.level})` }}>
      <header>
        <h2>{t("holder.card", name)}</h2>
        <button
          type="button"
          class="button"
          aria-label={t("preview.replace.label", name)}
          disabled={!view.you.may.includes("replace")}
          onClick={() => swapping() || session.send({ type: "replace", letter })}
        >
          {t("preview.replace")}
        </button>
      </header>
      <ol key={face.id} aria-label={t("holder.card", name)}>
        {NUMBERS.map((number) => {
          const count = unknownTo(number);
          return (
            <li key={number} class={count > 0 ? "unknown" : undefined}>
              <Term faces={view.table.holder ?? []} place={{ letter, number }} column="both" />{" "}
              {count > 0 && <b>{t("desk.unknown", { count })}</b>}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function Seating({ view, overview }: DeskProps): JSX.Element {
  const tables = byTable(overview.people.filter(isSeated).filter(({ gone }) => !gone));
  return (
    <ul class="desk-seating" aria-label={t("desk.tables")}>
      {tables.map(([number, people]) => {
        const count = people.filter(({ ready }) => ready).length;
        return (
          <li key={number} class={count === people.length ? "host-table done" : "host-table"}>
            <header>
              <h3>{tableName(view, number)}</h3>
              <small>{t("ready.count", { count, all: people.length })}</small>
            </header>
            {people.map((person) => (
              <PersonButton key={person.member} person={person}>
                {person.away && <small>{t("lobby.away")}</small>}
                {person.ready && (
                  <span role="img" aria-label={t("preview.ready")}>
                    <Icon path={CHECK} />
                  </span>
                )}
              </PersonButton>
            ))}
          </li>
        );
      })}
    </ul>
  );
}

export function Preview(props: DeskProps): JSX.Element {
  const side = (
    <>
      <SittingOut {...props} />
      <p class="panel hint">{t("desk.preview.help")}</p>
    </>
  );
  return (
    <Split {...props} side={side}>
      <section class="desk-cards" aria-label={t("holder.label")}>
        {props.view.table.holder?.map((face, letter) => (
          <Card key={letter} {...props} face={face} letter={letter} />
        ))}
      </section>
      <Seating {...props} />
    </Split>
  );
}
