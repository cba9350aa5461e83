// A whole game in Firefox, and a picture saved from it.
import { button, heading, host } from "./screens/lobby.js";
import { finish, guess, putPencilDown, readSecret, readyUp } from "./screens/play.js";
import { expectScores, leaveResult } from "./screens/result.js";
import { test } from "./support/firefox.js";
import { drawingOf, expect, inkShare, pad, SHAPES } from "./support/index.js";
import { allReady, allSend } from "./support/moves.js";

/** @param {import("@playwright/test").Page} page @param {import("./support/shapes.js").Stroke[]} shape */
async function drawWithMouse(page, shape) {
  await expect(pad(page)).toHaveAttribute("data-tool", /^(?!none)/);
  await pad(page).hover();
  const box = await pad(page).boundingBox();
  const moveTo = ([x, y]) => page.mouse.move(box.x + x * box.width, box.y + y * box.height);
  for (const [first, ...rest] of shape) {
    await moveTo(first);
    await page.mouse.down();
    for (const place of rest) await moveTo(place);
    await page.mouse.up();
  }
}

async function playRound(page, [ben, cleo]) {
  await allReady([ben, cleo], "preview");
  await readyUp(page);
  const { number } = await readSecret(page);
  await ben.draw(SHAPES.fish);
  await drawWithMouse(page, SHAPES.house.slice(1));
  await expect.poll(() => ben.sheets[0].strokes.length).toBe(2);
  await putPencilDown(page);
  await expect.poll(() => inkShare(drawingOf(page, ben.seat))).toBeGreaterThan(0.005);
  await guess(page, ben.seat, ben.view.you.secret.number);
  await allSend([ben, cleo], { type: "guess", seat: 0, number });
  await finish(page, 2);
  await allSend([ben, cleo], { type: "finish", stars: 0 });
}

test("a game is played through in Firefox", async ({
  server,
  newPlayer,
  newSocketPlayer,
  savedFiles,
}) => {
  const page = await newPlayer({ viewport: { width: 1024, height: 700 }, hasTouch: false });
  const code = (await host(page, server.url, "Anna")).slice(-6);
  expect(await page.evaluate(() => navigator.userAgent)).toContain("Firefox");
  const others = [await newSocketPlayer(code, "Ben"), await newSocketPlayer(code, "Cleo")];
  await button(page, "Start").click();
  for (let round = 1; round <= 4; round++) {
    await playRound(page, others);
    await expect.poll(() => inkShare(page.locator(".show canvas"))).toBeGreaterThan(0);
    await button(page, "Skip for all").click();
    // Won, left over and black: 2-0+2, 2-1+0, 1-3+0.
    await expectScores(page, [4, 1, -2]);
    await allReady(others, "result");
    await leaveResult([page]);
  }
  await expect(heading(page)).toHaveText("Anna wins!");
  await page.goto(`${server.url}/r/${code}/g/${others[0].view.table.key}`);
  await button(page, "Save poster").click();
  await expect.poll(savedFiles).toEqual([expect.stringMatching(/\.png$/)]);
});
