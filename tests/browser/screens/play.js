// What a player does in the preview and in play, in any language and at any size.
import { draw as drawShape, expect, line } from "../support/index.js";
import { button, host, join } from "./lobby.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page @param {number} seat */
export function tile(page, seat) {
  return page.locator(`.tile[data-seat="${seat}"]`);
}

/** @param {Page} page @param {number} number @param {number} letter */
export function term(page, number, letter = 0) {
  return page
    .locator(".holder .face")
    .nth(letter)
    .locator(".term")
    .nth(number - 1);
}

/** @param {Page} page */
export async function readyUp(page) {
  await page.locator(".preview .ready-toggle").click();
}

/** @param {Page} page @returns {Promise<{letter: number, number: number, term: string}>} */
export async function readSecret(page) {
  const place = await page.locator(".secret b").textContent();
  const text = await page.locator(".secret .fitted").textContent();
  return { letter: "ABC".indexOf(place[0]), number: Number(place[1]), term: text };
}

/** Draws with the mouse. @param {Page} page */
export function draw(page, shape = [line([0.25, 0.7], [0.75, 0.3])]) {
  return drawShape(page, shape);
}

/** @param {Page} page */
export async function putPencilDown(page) {
  await page.locator(".pencil-down").click();
  await expect(page.locator('.play[data-mode="guess"]')).toBeVisible();
}

/** Chooses a term, unconfirmed. @param {Page} page @param {number} seat @param {number} number */
export async function choose(page, seat, number) {
  await tile(page, seat).click();
  await expect(tile(page, seat)).toHaveAttribute("aria-pressed", "true");
  await term(page, number).click();
}

/** @param {Page} page @param {number} seat @param {number} number */
export async function guess(page, seat, number) {
  await choose(page, seat, number);
  await page.locator(".lay").click();
  await expect(tile(page, seat).locator(".tile-laid")).toHaveText(new RegExp(`^[${number}✓]$`));
}

/** @param {Page} page @param {number} [stars] 0 for no token; the best one if left out */
export async function finish(page, stars) {
  await expect(page.locator(".play")).toBeVisible();
  if (await page.locator(".pencil-down").isVisible()) await putPencilDown(page);
  await page.locator(".finish > .button").click();
  if (stars !== undefined) await page.locator(`.token-choice input[value="${stars}"]`).check();
  await page.locator(".finish dialog .primary").click();
  await expect(page.locator(".finish")).toHaveCount(0);
}

/**
 * Seats one page for each name, in seat order, and opens the first preview.
 * @param {{server: {url: string}, newPlayer: () => Promise<Page>}} fixtures @param {string[]} names
 */
export async function openPreview({ server, newPlayer }, [first, ...others]) {
  const pages = [await newPlayer()];
  const link = await host(pages[0], server.url, first);
  for (const name of others) {
    pages.push(await newPlayer());
    await join(pages.at(-1), link, name);
  }
  await button(pages[0], "Start").click();
  return pages;
}
