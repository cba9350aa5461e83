// A finished game's rounds, guessed alone by whoever has its link.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isolate, language, list, t } from "../i18n";
import { Languages } from "../language/Languages";
import type { Challenge } from "../protocol";
import { errorText } from "../table/errors";
import { Seated, type Sitter } from "../ui/BotMark";
import { Message } from "../ui/Message";
import { fetchChallenge } from "./api";
import { End } from "./End";
import { type RoundProgress, useProgress } from "./progress";
import { Round } from "./Round";

export { default as styleSheet } from "./challenge.css?lazy";

const NAMES_SHOWN = 6;
const GONE = "no_such_game";

function Missing({ error, retry }: { error: string; retry: () => void }): JSX.Element {
  const isGone = error === GONE;
  return (
    <Message
      mood="sheepish"
      title={isGone ? t("challenge.gone") : errorText(error)}
      text={isGone ? t("challenge.gone.why") : undefined}
    >
      {!isGone && (
        <button type="button" class="button big" onClick={retry}>
          {t("gallery.retry")}
        </button>
      )}
      <a class="button primary big" href=".">
        {t("challenge.own")}
      </a>
    </Message>
  );
}

function Welcome({ challenge, begin }: { challenge: Challenge; begin: () => void }): JSX.Element {
  const drawings = challenge.rounds.flatMap((round) => round.drawings);
  const names = [...new Set(drawings.map(({ name }) => isolate(name)))];
  const shown =
    names.length > NAMES_SHOWN
      ? [...names.slice(0, NAMES_SHOWN - 1), t("challenge.others")]
      : names;
  const text = t("challenge.lead", { names: list(shown) });
  return (
    <Message mood="happy" title={t("challenge.title")} text={text} corner={<Languages />}>
      <button type="button" class="button primary big" onClick={begin}>
        {t("challenge.begin")}
      </button>
    </Message>
  );
}

export function Page({ id }: { id: string }): JSX.Element | null {
  const [challenge, setChallenge] = useState<Challenge>();
  const [error, setError] = useState("");
  const [tries, setTries] = useState(0);
  const [progress, change] = useProgress(id);
  useEffect(() => {
    let isWanted = true;
    fetchChallenge(id).then(
      (fresh) => isWanted && setChallenge(fresh),
      (code) => isWanted && setError(code),
    );
    return () => {
      isWanted = false;
    };
  }, [language(), tries]);
  const retry = (): void => {
    setError("");
    setTries(tries + 1);
  };
  if (error === GONE || (error && !challenge)) return <Missing error={error} retry={retry} />;
  if (!challenge) return null;
  if (!progress.isBegun)
    return (
      <Welcome challenge={challenge} begin={() => change((old) => ({ ...old, isBegun: true }))} />
    );
  const at = challenge.rounds.findIndex(({ round }) => !progress.rounds[round]?.isDone);
  const round = challenge.rounds[at];
  if (!round) return <End challenge={challenge} progress={progress} />;
  const changeRound = (changes: Partial<RoundProgress>): void =>
    change((old) => {
      const next = { seen: [], laid: [], watchedMs: 0, ...old.rounds[round.round], ...changes };
      return { ...old, rounds: { ...old.rounds, [round.round]: next } };
    });
  const seated: Sitter[] = [];
  for (const drawing of round.drawings)
    seated[drawing.seat] = { ...drawing, bot: Number(drawing.bot) };
  return (
    <Seated.Provider value={seated}>
      <Round
        key={round.round}
        {...{ id, challenge, round }}
        title={t("preview.round", { round: at + 1, rounds: challenge.rounds.length })}
        progress={progress.rounds[round.round]}
        change={changeRound}
        onOutdated={retry}
      />
    </Seated.Provider>
  );
}
