// What the two players of a game for two do. Anna has seats 0 and 2, and Ben 1 and 3.
import { expect } from "../support/index.js";
import { button } from "./lobby.js";
import { draw, readSecret, readyUp, term } from "./play.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{letter: number, number: number}} Place */

/** From the preview to the deal. @param {Page[]} pages */
export async function dealTo(pages) {
  for (const page of pages) await readyUp(page);
}

/** Follows the main button up to guessing. @param {Page} page @returns {Promise<Place[]>} the secrets */
export async function drawBoth(page) {
  const secrets = [];
  for (const onward of ["Next drawing", "Done, now guess"]) {
    await expect(button(page, onward)).toBeVisible();
    secrets.push(await readSecret(page));
    await draw(page);
    await button(page, onward).click();
  }
  return secrets;
}

/** Guesses the drawings as they come up. @param {Page} page @param {Place[]} places */
export async function guessInTurn(page, places) {
  for (const { number, letter } of places) {
    await term(page, number, letter).click();
    await page.locator(".lay").click();
  }
}

/** The reveal's figures. @param {Page} page */
export function sums(page) {
  return page.locator(".duet-sum dd");
}
