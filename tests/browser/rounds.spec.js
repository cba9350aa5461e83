// R20: the host chooses how long a game is.
import { button, heading, unfold } from "./screens/lobby.js";
import { finish } from "./screens/play.js";
import { seatAll } from "./screens/table.js";
import { expect, test } from "./support/index.js";
import { allReady, allSend } from "./support/moves.js";

test("R20: eight rounds fit a small phone, and the last leads to the winner", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const names = ["Anna", "Benjamin", "Cleo"];
  const { page, sockets } = await seatAll({ server, newPlayer, newSocketPlayer }, names, "Anna");
  await page.setViewportSize({ width: 360, height: 640 });
  await unfold(page);
  await page.getByRole("combobox", { name: /^Rounds/ }).selectOption("8");
  await expect(page.locator(".levels select")).toHaveCount(8);
  await page.getByLabel("Round 7").selectOption("2");
  // Chosen levels survive a change of length.
  await expect(page.locator(".levels > div").nth(6)).toHaveAttribute("style", /level-2/);
  for (const rounds of [7, 8]) {
    await page.getByRole("combobox", { name: /^Rounds/ }).selectOption(`${rounds}`);
    await expect(page.locator(".levels select")).toHaveCount(rounds);
  }
  await button(page, "Start").click();
  for (let round = 1; round <= 8; round++) {
    await expect(heading(page)).toHaveText(`Round ${round} of 8`);
    await allReady(sockets, "preview");
    await button(page, "Ready").press("Enter");
    await sockets[0].until(({ table }) => table.phase === "play");
    await allSend(sockets, { type: "finish", stars: 0 });
    await finish(page);
    await button(page, "Skip for all").press("Enter");
    await allReady(sockets, "result");
    await button(page, round < 8 ? "Next round" : "See the winner").press("Enter");
  }
  expect(sockets[0].view.table.settings.levels).toEqual([1, 1, 2, 2, 3, 3, 2, 2]);
  const sheet = page.locator(".winner .score-sheet");
  await expect(sheet.getByRole("row").nth(1).getByRole("cell")).toHaveCount(9);
  await sheet.scrollIntoViewIfNeeded();
  expect(await sheet.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  const name = sheet.getByText("Benjamin");
  expect(await name.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});
