// One player in a browser, drawing, at a table with two on sockets.
import { drawingOf, expect, Hand, inkShare } from "../support/index.js";
import { button, host } from "./lobby.js";
import { readyUp } from "./play.js";

/** Seats `page` first, and plays up to the drawing. @param {import("@playwright/test").Page} page */
export async function openEasel(page, server, newSocketPlayer) {
  const code = (await host(page, server.url, "Anna")).slice(-6);
  const others = [await newSocketPlayer(code, "Ben"), await newSocketPlayer(code, "Cleo")];
  await button(page, "Start").click();
  for (const other of others) {
    await other.until(({ table }) => table.phase === "preview");
    await other.send({ type: "ready", on: true });
  }
  await readyUp(page);
  const [ben, cleo] = others;
  /** The first player's strokes, as the server has relayed them. */
  const strokes = () => ben.sheets[0].strokes.filter(({ visible }) => visible);
  return { ben, cleo, strokes, hand: await Hand.over(page) };
}

/** Waits until the page shows ink, or none, at a place of a seat's drawing. */
export async function expectInk(page, seat, at, inked = true) {
  await expect.poll(async () => (await inkShare(drawingOf(page, seat), at, 0.03)) > 0).toBe(inked);
}
