// A table at which some play in browsers and the rest on sockets.
import { allReady } from "../support/moves.js";
import { button, join } from "./lobby.js";
import { readyUp } from "./play.js";

/** @typedef {import("@playwright/test").Page} Page */

/** A pattern for text that holds names, which are wrapped in direction marks. @param {string} text */
export function wording(text) {
  return new RegExp(text.replace(/[.+?]/g, "\\$&").replaceAll(" ", "\\W+"));
}

/** A button whose label begins so, and holds a name. @param {Page} page @param {string} label */
export function named(page, label) {
  return page.getByRole("button", { name: new RegExp(`^${wording(label).source}`) });
}

/** A message at the top of the screen. @param {Page} page @param {string} text */
export function toast(page, text) {
  return page.locator(".toasts").getByText(wording(text));
}

/** @param {Page} page */
export async function openControls(page) {
  await button(page, "Menu").click();
  await button(page, "Host’s controls").click();
}

/** @param {Page} page @param {string} name @param {string} action */
export async function manage(page, name, action) {
  await named(page, `Manage ${name}`).last().click();
  await button(page, action).click();
  await button(page, "Yes, do it").click();
}

/**
 * Seats them in order, so the first is host. `browser` names the one who has a page.
 * @param {string[]} names @param {string} browser
 */
export async function seatAll({ server, newPlayer, newSocketPlayer }, names, browser) {
  const code = await server.createRoom();
  const link = `${server.url}/r/${code}`;
  const page = await newPlayer();
  const sockets = [];
  for (const name of names) {
    if (name === browser) await join(page, link, name);
    else sockets.push(await newSocketPlayer(code, name));
  }
  return { code, link, page, sockets };
}

/** From the lobby to the deal. */
export async function deal({ page, sockets }) {
  const host = sockets.find(({ view }) => view.table.seats[view.you.seat].host);
  if (host) {
    await host.until(({ you }) => you.may.includes("start"));
    await host.send({ type: "start" });
  } else await button(page, "Start").click();
  await allReady(sockets, "preview");
  await readyUp(page);
  for (const socket of sockets) await socket.until(({ you }) => you.secret);
}
