// The gallery of a game with several tables. It names the leaders, and nobody's rank besides.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Sheep } from "../ui/Sheep";
import { Honour } from "../wall/Honour";
import { Leaders } from "../wall/Leaders";
import { crowdHeadline, leadingPlaces, winnersOf } from "../wall/ranking";
import { Face } from "../wall/Who";
import { Browser } from "./Browser";
import { roundNumbers } from "./copy";
import type { GameProps } from "./Frames";
import { Share } from "./Keep";
import { crowdPosterOf } from "./poster";
import { playersIn } from "./record";
import { Top } from "./Top";

const LOWEST_RANK = 5;
const MOST_CROWNED = 6;
/** More would be too small to enjoy, so a larger game has a poster for each round. */
const MOST_ON_POSTER = 120;

export function Crowd(props: GameProps): JSX.Element {
  const { game, record } = props;
  const [round, setRound] = useState(1);
  const players = playersIn(record);
  const crowned = winnersOf(players).slice(0, MOST_CROWNED);
  const isLarge = record.rounds.flatMap(({ piles }) => piles).length > MOST_ON_POSTER;
  const poster = async (): Promise<Blob> => {
    const rounds = isLarge ? [round] : roundNumbers(record);
    const inked = await game.loadInk(rounds);
    return inked ? crowdPosterOf(inked, rounds) : Promise.reject();
  };
  return (
    <>
      <Top record={record} headline={crowdHeadline(players)}>
        <div class="champions" style={{ "--count": `${crowned.length || 1}` }}>
          {crowned.map((person) => (
            <Face key={person.member} person={person} crowned />
          ))}
          {crowned.length === 0 && <Sheep />}
        </div>
      </Top>
      {record.rounds.length > 0 && <Browser {...props} round={round} onRound={setRound} />}
      <div class="awards">
        {record.awards.map((award) => {
          const holder = record.seats[award.seat];
          return (
            holder &&
            !holder.banned && (
              <Honour key={award.kind} award={award} holder={holder} record={record} />
            )
          );
        })}
      </div>
      <div class="gallery-end">
        <Leaders places={leadingPlaces(players, LOWEST_RANK)} most={players.length} />
        <Share record={record} poster={poster} posterRound={isLarge ? round : undefined} />
      </div>
    </>
  );
}
