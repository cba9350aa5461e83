// The wall, and rounds of a crowd whose results a test can choose.
import { expect } from "../support/index.js";
import { dealt, drawTerms } from "./crowd.js";

const SIZES = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

export async function openWall(newPlayer, code) {
  const wall = await newPlayer({ viewport: SIZES[1], hasTouch: false });
  await wall.goto(`r/${code}/tv`);
  return wall;
}

/**
 * Runs in the page: what leaves the screen, or the room that it was given.
 * It finds and measures in one step, since the wall changes its slides by itself.
 */
function strays() {
  return [...document.querySelectorAll(".tv :is(h1, h2, li, .panel, .qr, .tv-code, footer)")]
    .filter((part) => {
      const own = part.getBoundingClientRect();
      const room = part.closest(".wall-packed, .wall-finale, .tv").getBoundingClientRect();
      const beyond = [room.left - own.left, room.top - own.top];
      beyond.push(own.right - room.right, own.bottom - room.bottom);
      // Drawings hang askew.
      return own.height > 0 && Math.max(...beyond) > 0.02 * own.height + 1;
    })
    .map((part) => part.outerHTML.slice(0, 200));
}

/** Nothing is cut off, on any projector. @param {import("@playwright/test").Page} wall */
export async function expectFits(wall) {
  for (const size of SIZES) {
    await wall.setViewportSize(size);
    await expect.poll(() => wall.evaluate(strays)).toEqual([]);
  }
}

/** From a preview to play, with every drawing done. */
export async function beginPlay(host, pupils) {
  await host.until(({ table }) => table.phase === "preview");
  await host.send({ type: "advance" });
  await drawTerms(pupils);
}

/** Everyone finishes without a token, and only `sharp` have guessed: all of their table, rightly. */
export async function finishWith(pupils, sharp) {
  for (const pupil of sharp) {
    for (const { view } of pupils) {
      const { table, seat, secret } = view.you;
      if (table === pupil.view.you.table && seat !== pupil.seat)
        await pupil.send({ type: "guess", seat, ...secret });
    }
  }
  for (const pupil of await dealt(pupils)) await pupil.send({ type: "finish", stars: 0 });
}

/** Once all tables have finished, on to the next preview or the end. */
export async function moveOn(host) {
  await host.until(({ table, you }) => table.phase === "result" && you.may.includes("advance"));
  return host.send({ type: "advance" });
}

/** The term that a socket player has to draw. */
export function termOf({ view: { table, you } }) {
  const terms = Object.values(table.holder[you.secret.letter].terms)[0];
  return terms[you.secret.number - 1].replaceAll("\u00ad", "");
}
