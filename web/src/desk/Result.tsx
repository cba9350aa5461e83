import type { JSX } from "preact";
import { Tables } from "../hosting/Tables";
import { t } from "../i18n";
import { useRoomElapsed } from "../link/hooks";
import type { Face, Person } from "../protocol";
import { showsOver } from "../result/timeline";
import { termAt } from "../terms/words";
import type { DeskProps } from "./desk-props";
import { Box, SittingOut, Split } from "./parts";
import { Ranking, ranked } from "./Ranking";

const TICK_MS = 1000;
const LEADERS = 5;
const MIX_UPS = 3;

/** Each wrong guess in words, with how often it was made, the most frequent first. */
function mixUpsAmong(people: Person[], faces: Face[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const { outcome, wrongTerm } of people) {
    if (!outcome || wrongTerm) continue;
    for (const guess of outcome.guesses) {
      const pair = { term: termAt(faces, outcome), guess: termAt(faces, guess) };
      if (guess.right || pair.term === pair.guess) continue;
      const words = t("desk.mixUp", pair);
      counts.set(words, (counts.get(words) ?? 0) + 1);
    }
  }
  return [...counts].sort(([, a], [, b]) => b - a);
}

function Summary({ view, overview }: DeskProps): JSX.Element {
  const guesses = overview.people.flatMap(({ outcome }) => outcome?.guesses ?? []);
  const count = guesses.filter(({ right }) => right).length;
  const mixUps = mixUpsAmong(overview.people, view.table.holder ?? []).slice(0, MIX_UPS);
  return (
    <Box title={t("desk.summary")}>
      <p>{t("desk.rightGuesses", { count, all: guesses.length })}</p>
      <ul class="desk-mix-ups">
        {mixUps.map(([words, times]) => (
          <li key={words}>
            <b>{times}×</b> {words}
          </li>
        ))}
      </ul>
    </Box>
  );
}

/** The wall holds back a table's answers while its phones may still be telling them. */
function SkipReveal({ session, view, overview }: DeskProps): JSX.Element | null {
  const elapsedMs = useRoomElapsed(session, TICK_MS);
  const { shortShow } = view.table.settings;
  if (!view.you.may.includes("skip") || showsOver(overview, shortShow, elapsedMs).every(Boolean))
    return null;
  return (
    <button type="button" class="button" onClick={() => session.send({ type: "skip" })}>
      {t("desk.skip")}
    </button>
  );
}

export function Result(props: DeskProps): JSX.Element {
  const side = (
    <>
      <SkipReveal {...props} />
      <Box title={t("sum.standings")}>
        <Ranking people={ranked(props.overview).slice(0, LEADERS)} />
      </Box>
      <Summary {...props} />
      <SittingOut {...props} />
    </>
  );
  return (
    <Split {...props} side={side}>
      <Tables session={props.session} view={props.view} />
    </Split>
  );
}
