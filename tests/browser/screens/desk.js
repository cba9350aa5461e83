// The desk of a host without a seat, as an English reader uses it.
import { joinCrowd, openClassroom } from "./crowd.js";
import { handOver } from "./full-table.js";

/** @typedef {import("@playwright/test").Page} Page */

export const LAPTOP = { viewport: { width: 1366, height: 768 }, hasTouch: false };

/** A room with `count` pupils on sockets, and its desk on a laptop. */
export async function openDesk(fixtures, count, settings = {}) {
  const room = await openClassroom(fixtures, settings);
  const pupils = await joinCrowd(fixtures.newSocketPlayer, room.code, count);
  const page = await fixtures.newPlayer(LAPTOP);
  await handOver(page, { ...room, players: [room.host] });
  return { ...room, pupils, page };
}

/** @param {Page} page @param {string} name such as "Here", "At the door" or "May need help" */
export function box(page, name) {
  return page.getByRole("region", { name, exact: true });
}

/** The button that opens someone's drawing. @param {Page} page @param {string} name */
export function tile(page, name) {
  return box(page, "Drawings").getByRole("button", {
    name: new RegExp(`^(Drawing|Hidden).*${name}`),
  });
}

/** Resolves once the room has no such member any more. */
export function isOut(player) {
  return player.until(({ you }) => you.member === null);
}
