// The reveal's show, and the screen after it.
import { buildSync } from "esbuild";
import { handOver, playRound, seatSix } from "./screens/full-table.js";
import { button } from "./screens/lobby.js";
import { expectShowFits, plain } from "./screens/result.js";
import { expect, test } from "./support/index.js";

const SMALL = { viewport: { width: 360, height: 640 } };

/** Runs the page's clock until it shows that. @param {import("@playwright/test").Locator} sign */
async function runUntil(sign) {
  for (let ms = 0; !(await sign.first().isVisible()); ms += 400) {
    expect(ms).toBeLessThan(46_000);
    await sign.page().clock.runFor(400);
  }
}

async function watch(fixtures, settings, options = SMALL) {
  const page = await fixtures.newPlayer(options);
  const party = await seatSix(fixtures, settings);
  await playRound(party.players);
  await page.clock.install();
  await handOver(page, party);
  await expect(page.locator(".show .reactions")).toBeVisible();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 200);
  const { table } = await party.players[1].until((view) => view.table.result);
  const termOf = ({ letter, number }) => plain(table.holder[letter].terms["*"][number - 1]);
  return { page, party, piles: table.result.piles, termOf };
}

test("wrong guesses are told in words, then the answer with its lucky hit, and hearts fly", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { page, party, piles, termOf } = await watch({ server, newPlayer, newSocketPlayer });
  const [, ben] = party.players;
  const guessBy = (pile, seat) => piles[pile].guesses.find((guess) => guess.seat === seat);
  const latest = page.locator(".mix-up.new");
  await runUntil(latest.filter({ hasText: "Fatou" }));
  await expect(latest).toContainText(`${termOf(guessBy(0, 5))}?`);
  await expect(page.locator(".pile-secret")).toContainText("What did");

  await runUntil(page.locator(".pile-secret.turned"));
  await expect(page.locator(".pile-secret")).toHaveText(termOf(piles[0]));
  await expect(page.locator(".hit .player-tag")).toHaveText(["Cleo", "Maximiliane Ortega", "Emre"]);
  await expect(page.locator(".hit > b")).toHaveText(["+3★", "+2★", "+1★"]);
  await expect(page.locator(".hit.lucky")).toContainText(termOf(guessBy(0, 4)));
  await expectShowFits(page);
  await page.setViewportSize(SMALL.viewport);

  await runUntil(latest.filter({ hasText: "Anna" }));
  await expect(latest.locator(".player-tag")).toHaveCount(3);
  await page.getByRole("button", { name: /^Give a heart/ }).click();
  await runUntil(page.locator('.heart-count[aria-pressed="true"]', { hasText: "1" }));
  await ben.until(({ table }) => table.seats[2].hearts === 1);

  await runUntil(page.locator(".tallies .caught"));
  await expect(page.locator(".tallies .caught")).toContainText("Benjamin");
});

test("with large text, the joke and the menu stay in view", async ({
  launchOptions,
  playwright,
  server,
  newSocketPlayer,
}) => {
  const args = [...launchOptions.args, "--blink-settings=defaultFontSize=32"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const newPlayer = (options) =>
    browser.newPage({ ...options, locale: "de", reducedMotion: "reduce" });
  const { page } = await watch({ server, newPlayer, newSocketPlayer });
  await runUntil(page.locator(".mix-up.new"));
  await expect(page.locator(".mix-up.new q")).toBeInViewport({ ratio: 0.95 });
  await runUntil(page.locator(".pile-secret.turned"));
  await expect(page.locator(".pile-secret")).toBeInViewport({ ratio: 0.95 });
  expect((await page.locator(".pile-secret").boundingBox()).height).toBeGreaterThan(32);
  await runUntil(page.locator(".standings"));
  await expect(button(page, "Menü")).toBeInViewport({ ratio: 1 });
  await browser.close();
});

for (const locale of ["en-GB", "de-DE"]) {
  test(`one small screen says who leads, what I gained and why (${locale})`, async ({
    server,
    newPlayer,
    newSocketPlayer,
  }) => {
    const fixtures = { server, newPlayer, newSocketPlayer };
    const { page } = await watch(fixtures, { shortShow: true }, { ...SMALL, locale });
    await expect(page.locator(".pile-secret.turned")).toBeVisible();
    await page.clock.resume();
    await page.locator(".skip").first().click();
    await expect(page.locator(".sum")).toHaveCount(6);
    await expect(page.locator(".talk-bar")).toBeVisible();
    expect(
      await page.locator(".scroller").evaluate((box) => box.scrollHeight - box.clientHeight),
    ).toBe(0);
    if (locale !== "en-GB") return;
    await expect(page.locator(".own-sum .reasons li")).toHaveText([
      "You guessed 4 drawings right +12",
      "2 friends did not guess yours −2",
      "Bonus for finishing +3",
    ]);
    await expect(page.locator(".sum").first()).toContainText("Anna");
    await page.getByRole("button", { name: /^Look at the drawing by .Cleo/ }).click();
    await expect(page.locator("dialog .mix-up .player-tag")).toHaveCount(3);
    await button(page, "Close").click();
    await page.setViewportSize({ width: 1440, height: 900 });
  });
}

test("no show of six lasts over 45 seconds, nor a short one over 20", async () => {
  const [{ text }] = buildSync({
    entryPoints: ["web/src/result/timeline.ts"],
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles;
  const { timeline } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  const seats = [0, 1, 2, 3, 4, 5];
  for (let wrong = 0; wrong <= 5; wrong++) {
    const guesses = seats
      .slice(1)
      .map((seat) => ({ seat, letter: 1, number: seat > wrong ? 7 : seat }));
    const result = { piles: seats.map((seat) => ({ seat, letter: 0, number: 7, guesses })) };
    const length = (short) => timeline(result, short).reduce((sum, [, ms]) => sum + ms, 0);
    expect(length(false)).toBeLessThanOrEqual(45_000);
    expect(length(true)).toBeLessThanOrEqual(20_000);
    const beats = (kind) => timeline(result, false).filter(([beat]) => beat.kind === kind);
    expect(beats("mixUp").filter(([{ told }]) => told === wrong)).toHaveLength(wrong ? 6 : 0);
    for (const [kind, leastMs] of Object.entries({ drawing: 1100, mixUp: 1600, answer: 1800 }))
      for (const [, ms] of beats(kind)) expect(ms, kind).toBeGreaterThanOrEqual(leastMs);
  }
});
