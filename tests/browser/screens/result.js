// The reveal, the sums and the score sheet, as an English reader uses them.
import { expect } from "@playwright/test";
import { button } from "./lobby.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Text without the marks that isolate names. @param {string} text */
export function plain(text) {
  return text.replace(/[\u2068\u2069\u00ad]/g, "");
}

/** @param {Page} page @param {string} name */
export function sumOf(page, name) {
  return page
    .getByRole("listitem")
    .filter({ has: page.getByRole("heading", { name, exact: true }) });
}

/** Each player's score for the round, in seat order. @param {Page} page @param {number[]} scores */
export async function expectScores(page, scores) {
  const written = scores.map((score) => (score > 0 ? `+${score}` : `${score}`.replace("-", "−")));
  const inSeatOrder = (cells) =>
    cells.sort((a, b) => a.dataset.seat - b.dataset.seat).flatMap((cell) => cell.textContent || []);
  await expect.poll(() => page.locator(".sum-score").evaluateAll(inSeatOrder)).toEqual(written);
}

/** @param {Page} page @param {string[]} rows as they read, such as "Anna 6 −2 4" */
export async function expectSheet(page, rows) {
  const shown = page.getByRole("table", { name: "Score sheet" }).locator("tbody tr");
  await expect(shown).toHaveText(rows, { useInnerText: true });
}

/** After a round. @param {Page} page @param {string[]} rows names and totals, such as "Anna 6" */
export async function expectStandings(page, rows) {
  await expect(page.locator(".sum :is(h2, .sum-total)")).toHaveText(
    rows.flatMap((row) => row.split(" ")),
  );
}

/** Opens a drawing, objects to it, and confirms. @param {Page} page @param {string} name @param {string} objection */
export async function object(page, name, objection) {
  await sumOf(page, name).getByRole("button", { name: "Look at the drawing" }).click();
  await button(page, objection).click();
  await page.getByRole("button", { name: /^Yes, / }).click();
}

/** @param {Page[]} pages */
export async function leaveResult(pages) {
  for (const page of pages)
    await page.getByRole("button", { name: /^(Next round|See the winner)$/ }).click();
}

/** At every size, all that is on stage lies inside the window. @param {Page} page */
export async function expectShowFits(page) {
  for (const [width, height] of [
    [360, 640],
    [390, 664],
    [664, 390],
    [820, 1180],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    const outside = await page.locator(".show *").evaluateAll((parts) =>
      parts
        .filter((part) => {
          const box = part.getBoundingClientRect();
          return (
            box.left < -1 || box.top < -1 || box.right > innerWidth || box.bottom > innerHeight
          );
        })
        .map((part) => part.outerHTML),
    );
    expect(outside, `${width}×${height}`).toEqual([]);
  }
}
