import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import type { View } from "../protocol";
import { nameOf, playersOf } from "../table/screen";
import { aboutSheet, ownSheets } from "../table/sheets";
import { secretColumn } from "../terms/reading";
import { LETTERS, termAt } from "../terms/words";
import { starsInWords } from "../ui/Token";

function newsOf(view: View): string[] {
  const { table, you } = view;
  // On paper the others sit within earshot.
  const secrets = (table.settings.paper ? [] : [you.secret, you.secondSecret]).flatMap((secret) =>
    secret
      ? t("news.secret", {
          place: `${LETTERS[secret.letter]}${secret.number}`,
          term: termAt(table.holder ?? [], secret, secretColumn(table)),
        })
      : [],
  );
  const guesses = ownSheets(view).flatMap((sheet) =>
    (table.seats[sheet]?.pile ?? []).map((seat) =>
      aboutSheet(table, sheet, t("news.guess", { name: isolate(nameOf(table, seat)) })),
    ),
  );
  const finishes = playersOf(table)
    .filter((player) => player.finished)
    .map(({ name, black }) =>
      t(black ? "news.token" : "news.finished", {
        name: isolate(name),
        stars: starsInWords(black),
      }),
    );
  return [...secrets, ...guesses, ...finishes];
}

/** Screen readers speak the lines added to a log, so it starts empty and lines never move. */
export function News({ view }: { view: View }): JSX.Element {
  const [lines, setLines] = useState<string[]>([]);
  useEffect(() => {
    const fresh = newsOf(view).filter((line) => !lines.includes(line));
    if (fresh.length > 0) setLines([...lines, ...fresh]);
  });
  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
