import { button, useMenu } from "./screens/lobby.js";
import {
  choose,
  draw,
  finish,
  guess,
  openPreview,
  putPencilDown,
  readSecret,
  readyUp,
  term,
  tile,
} from "./screens/play.js";
import { expect, test } from "./support/index.js";

const NAMES = ["Anna", "Ben", "Cleo"];

/** @returns the pages of Anna, Ben and Cleo in play, Anna's secret, and the other six numbers */
async function deal(fixtures) {
  const pages = await openPreview(fixtures, NAMES);
  for (const page of pages) await readyUp(page);
  const secret = await readSecret(pages[0]);
  return { pages, secret, numbers: [1, 2, 3, 4, 5, 6, 7].filter((n) => n !== secret.number) };
}

test("R4: a replaced card changes for all and clears readiness", async ({ server, newPlayer }) => {
  const [anna, ben] = await openPreview({ server, newPlayer }, NAMES);
  await expect(anna.locator(".briefing")).toContainText("no letters, numbers or hints");
  const card = (page, letter) => page.getByRole("list", { name: `Card ${letter}` });
  const [a, b] = [await card(anna, "A").textContent(), await card(anna, "B").textContent()];
  await readyUp(anna);
  await expect(ben.getByText("1 of 3 ready")).toBeVisible();
  await button(ben, "Swap card B").press("Enter");
  await expect(card(anna, "B")).not.toHaveText(b);
  await expect(card(ben, "B")).toHaveText(await card(anna, "B").textContent());
  await expect(button(ben, "Swap card B")).toBeFocused();
  await expect(card(anna, "A")).toHaveText(a);
  await expect(button(anna, "Ready")).toHaveAttribute("aria-pressed", "false");
});

test("R6: tools, and a pencil put down and picked up", async ({ server, newPlayer }) => {
  const {
    pages: [anna, ben],
    secret,
  } = await deal({ server, newPlayer });
  await expect(term(anna, secret.number, secret.letter)).toHaveText(secret.term);
  await expect(anna.locator(".neighbours")).toContainText(
    await term(anna, (secret.number % 7) + 1, secret.letter).textContent(),
  );
  await draw(anna);
  await expect(button(anna, "Undo")).toBeEnabled();
  await anna.keyboard.press("Control+z");
  await expect(button(anna, "Undo")).toBeDisabled();
  await anna.keyboard.press("Control+Shift+z");
  await button(anna, "Clear the sheet").click();
  await expect(button(anna, "Clear the sheet")).toBeDisabled();

  await putPencilDown(anna);
  await expect(tile(ben, 0)).toHaveAccessibleName(/pencil down/);
  await tile(anna, 0).click();
  await anna.locator(".pick-up").click();
  await expect(tile(ben, 0)).toHaveAccessibleName(/drawing/);
  await draw(anna);
  await expect(button(anna, "Clear the sheet")).toBeEnabled();
});

test("R7: warnings, the next drawing and spent numbers", async ({ server, newPlayer }) => {
  const {
    pages: [anna, ben],
    secret,
    numbers,
  } = await deal({ server, newPlayer });
  const advice = anna.locator(".advice");
  await choose(anna, 1, numbers[0]);
  await expect(advice).toHaveText("Guesses are final, and end your drawing.");
  const word = await term(anna, numbers[0]).textContent();
  await expect(anna.locator(".lay")).toHaveText(`It’s “${word}”!`);
  await anna.locator(".lay").click();
  await expect(tile(anna, 1).locator(".tile-term")).toHaveText(word);
  await expect(anna.locator(".holder .guessed")).toHaveText(word);
  await expect(tile(anna, 2)).toHaveAttribute("aria-pressed", "true");
  await expect(ben.locator(".stage .tile-pile > *")).toHaveCount(1);
  for (const letter of [0, 1, 2]) await expect(term(anna, numbers[0], letter)).toBeDisabled();

  await term(anna, secret.number).click();
  await expect(advice).toHaveText("That row is yours. Try another!");
  await anna.locator(".lay").click();
  await expect(tile(ben, 2)).toHaveAccessibleName(/Guessed by .Anna.$/);
  await expect(advice).toContainText("All guessed");
  await tile(anna, 0).click();
  await expect(tile(anna, 0)).toHaveAttribute("aria-pressed", "true");
  await expect(anna.locator(".pick-up, .ink-pad")).toHaveCount(0);
});

test("R8: any black token or none", async ({ server, newPlayer }) => {
  const {
    pages: [anna, ben, cleo],
  } = await deal({ server, newPlayer });
  await putPencilDown(cleo);
  await cleo.locator(".finish > .button").click();
  await expect(cleo.getByRole("dialog")).toContainText(/No guess yet for .Anna., .Ben./);
  await cleo.getByRole("radio", { name: "1 star" }).check();

  await finish(anna, 1);
  await expect(button(cleo, "Finish and take 1 star")).toHaveCount(0);
  await expect(cleo.getByRole("dialog")).toContainText("Someone was quicker");
  await expect(tile(cleo, 0).locator(".token")).toHaveAttribute("aria-label", "1 star");
  await finish(ben, 0);
  await expect(tile(anna, 1)).toHaveAccessibleName(/finished/);
  await expect(anna.locator(".waiting")).toContainText(/Waiting for .Cleo./);
  await expect(anna.locator(".waiting").getByRole("img", { name: "2 stars" })).toHaveCount(2);
});

test("R14: a wrong term closes the pile and returns its cards", async ({ server, newPlayer }) => {
  const {
    pages: [anna, ben],
    numbers,
  } = await deal({ server, newPlayer });
  await guess(anna, 1, numbers[0]);
  await useMenu(ben, "I drew the wrong word");
  await expect(tile(anna, 1)).toHaveAccessibleName(/wrong word$/);
  await tile(anna, 1).click();
  await expect(anna.locator(".advice")).toContainText("The guesses go back");
  await guess(anna, 2, numbers[0]);

  await ben.locator(".finish > .button").click();
  await expect(ben.getByRole("radio")).toHaveCount(1);
  await button(ben, "Finish without a bonus").click();
  await expect(ben.locator(".waiting")).toBeVisible();
});

test.describe(() => {
  test.use({ serverFlags: ["--clock-rate", "6"] });

  test("R18: a countdown is extended once and ends the round", async ({ server, newPlayer }) => {
    test.slow();
    const {
      pages: [anna, ben, cleo],
    } = await deal({ server, newPlayer });
    await finish(anna);
    await finish(ben);
    // Cleo has only seconds of real time, so she is already reaching for her button.
    await Promise.all([
      button(cleo, "Add 60 seconds").click({ timeout: 60_000 }),
      button(anna, "Start countdown").click({ timeout: 60_000 }),
    ]);
    await expect(anna.getByRole("timer")).toHaveText(/^(1:|0:[45])/);
    await expect(button(cleo, "Add 60 seconds")).toHaveCount(0);
    await expect(cleo.locator(".play")).toHaveCount(0, { timeout: 60_000 });
  });
});
