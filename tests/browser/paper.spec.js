// Paper mode: the phones deal the secrets, take the guesses and keep the score.
import { button, join } from "./screens/lobby.js";
import { finish, guess, putPencilDown, readSecret, readyUp, term, tile } from "./screens/play.js";
import { expectScores, expectShowFits } from "./screens/result.js";
import { expect, test } from "./support/index.js";

const GIVEAWAYS = '.secret, .term.mine, [data-row="own"]';

/** Anna and Ben sit on sockets, and Cleo in the page. Plays up to the deal. */
async function dealOnPaper({ server, newSocketPlayer }, page) {
  const code = await server.createRoom();
  const others = [await newSocketPlayer(code, "Anna"), await newSocketPlayer(code, "Ben")];
  await page.clock.install();
  await join(page, `/r/${code}`, "Cleo");
  await others[0].send({ type: "configure", paper: true });
  await others[0].send({ type: "start" });
  for (const other of others) {
    await other.until(({ table }) => table.phase === "preview");
    await other.send({ type: "ready", on: true });
  }
  await readyUp(page);
  for (const other of others) await other.until(({ you }) => you.secret);
  return others;
}

async function expectNoCanvasOrScrolling(page, state) {
  await expect(page.locator("canvas")).toHaveCount(0);
  for (const [width, height] of [
    [1440, 900],
    [664, 390],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    const scrolled = () => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth, scrollHeight];
    };
    await expect.poll(() => page.evaluate(scrolled), { message: state }).toEqual([width, height]);
  }
}

test("a round on paper is dealt, guessed and scored", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer({ reducedMotion: "reduce" });
  const [anna, ben] = await dealOnPaper({ server, newSocketPlayer }, page);
  const { number } = await readSecret(page);
  const numbers = [anna.view.you.secret.number, ben.view.you.secret.number, number];
  await expect(page.locator(".term:visible")).toHaveCount(21);
  await expectNoCanvasOrScrolling(page, "drawing");

  await putPencilDown(page);
  await expect(page.locator(".stage")).toHaveText(/Look at .Anna.’s sheet/);
  await expect(page.locator(GIVEAWAYS)).toHaveCount(0);
  await expectNoCanvasOrScrolling(page, "guessing");
  await guess(page, 0, numbers[0]);
  await guess(page, 1, numbers[1]);
  await anna.until(({ table }) => table.seats[1].pile.length === 1);
  await anna.send({ type: "guess", seat: 2, number });
  await ben.send({ type: "guess", seat: 0, number: numbers[0] });
  await finish(page, 2);
  await expect(page.locator(GIVEAWAYS)).toHaveCount(0);
  await expectNoCanvasOrScrolling(page, "waiting");
  await anna.send({ type: "finish", stars: 2 });
  await ben.send({ type: "finish", stars: 1 });

  await expect(page.locator(".show .person")).toHaveText(/, hold up your sheet!/);
  await expectNoCanvasOrScrolling(page, "reveal");
  await expectShowFits(page);
  await button(page, "Skip").click();
  // Won, left over, black: 2-0+2, 1-1+1, 4-1+2.
  await expectScores(page, [4, 1, 5]);
  await expect(page.locator("canvas")).toHaveCount(0);
});

test("the secret does not lie open on the table", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  await dealOnPaper({ server, newSocketPlayer }, page);
  const secret = await readSecret(page);
  const card = page.locator(".secret-card");
  await expect(page.locator(".term.mine")).toHaveText(secret.term);

  await page.clock.fastForward(8000);
  await expect(page.locator(GIVEAWAYS)).toHaveCount(0);
  await expectNoCanvasOrScrolling(page, "covered");
  await card.click();
  expect(await readSecret(page)).toEqual(secret);
  await card.click();
  await expect(card).toHaveAttribute("aria-expanded", "false", { timeout: 4000 });

  await putPencilDown(page);
  await tile(page, 2).click();
  await expect(card).toBeVisible();
  await expect(page.locator(GIVEAWAYS)).toHaveCount(0);
  await expect(page.locator(".advice")).not.toContainText(secret.term);
  await card.click();
  expect(await readSecret(page)).toEqual(secret);
  await expectNoCanvasOrScrolling(page, "peeking");
});

test("neither a reload nor a guess shows the neighbours anything", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  await dealOnPaper({ server, newSocketPlayer }, page);
  const number = ((await readSecret(page)).number % 7) + 1;
  await page.reload();
  await page.locator(".secret-card").waitFor();
  expect(await page.locator(GIVEAWAYS).count()).toBe(0);

  const marks = page.locator('[data-row="spent"], .tile-term, .tile[title*="Your guess"]');
  await guess(page, 0, number);
  await expect(tile(page, 0).locator(".tile-laid")).toHaveText("✓");
  await expect(marks).toHaveCount(0);
  await term(page, number, 1).click();
  await expect(page.locator(".advice")).toContainText("You have used that row");
  await expect(page.locator(".lay")).toHaveCount(0);
  await tile(page, 0).click();
  await expect(page.locator(".advice")).toHaveText("You have guessed this one.");

  await tile(page, 2).click();
  await page.locator(".secret-card").click();
  await expect(tile(page, 0).locator(".tile-laid")).toHaveText(`${number}`);
  await finish(page);
  await expect(marks).toHaveCount(0);
});
