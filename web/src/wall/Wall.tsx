// The TV of a room with several tables.
import type { JSX } from "preact";
import type { Overview } from "../protocol";
import type { ScreenProps } from "../table/screen";
import { Best } from "./Best";
import { Finale } from "./Finale";
import { Lobby } from "./Lobby";
import { Play, Preview } from "./Round";
import { useSounds } from "./sounds";

export { default as styleSheet } from "./wall.css?lazy";

const SCREENS = { lobby: Lobby, preview: Preview, play: Play, result: Best, over: Finale };

export function Page({
  session,
  view,
  overview,
}: ScreenProps & { overview: Overview }): JSX.Element {
  useSounds(overview);
  // A visitor's `table` is the first table, whose clocks and secrets are not the room's.
  const table = { ...view.table, result: null, countdown: null, timeLeftMs: overview.timeLeftMs };
  const people = overview.people.map((person) => ({
    ...person,
    avatar: session.avatars.get(person.member),
  }));
  const Screen = SCREENS[overview.phase];
  return <Screen session={session} view={{ ...view, table }} overview={overview} people={people} />;
}
