import type { JSX } from "preact";
import { isolate, t } from "../i18n";
import { Door, Status, Steps } from "../tv/Arrivals";
import { Logo } from "../ui/Logo";
import { Sentence } from "../ui/Sentence";
import { Sheep } from "../ui/Sheep";
import type { Member, WallProps } from "./crowd";
import { Names } from "./Names";

/** Among more, a newcomer's name is too small to be found from the back of the room. */
const MOST_LEGIBLE = 40;

function Welcome({ people }: { people: Member[] }): JSX.Element {
  const newest = people.reduce((a, b) => (a.member > b.member ? a : b));
  return (
    <p key={newest.member} class="wall-welcome">
      <Sentence text={t("wall.welcome", { name: isolate(newest.name) })} />
    </p>
  );
}

export function Lobby({ view: { table }, people: everyone }: WallProps): JSX.Element {
  const people = everyone.filter(({ away }) => !away);
  return (
    <div class="tv-arrivals wall-lobby">
      <Door table={table} />
      <header>
        <Sheep />
        <Logo />
        <p class="wall-count">
          <b key={people.length}>{people.length}</b> {t("wall.here", { count: people.length })}
        </p>
      </header>
      {people.length > MOST_LEGIBLE ? <Welcome people={people} /> : <Steps />}
      {people.length > 0 ? (
        <Names people={people} label={t("wall.arrivals")} />
      ) : (
        <p class="wall-note">{t("wall.nobody")}</p>
      )}
      <Status table={table} playerCount={people.length} />
    </div>
  );
}
