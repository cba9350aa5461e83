// The ways to play, the winner's screen, the TV's podium and the tally of wins.
import { inkOf } from "./screens/avatar.js";
import { handOver, playRound, seatSix } from "./screens/full-table.js";
import { button, host, join, setting } from "./screens/lobby.js";
import { audit } from "./support/axe.js";
import { expect, SHAPES, test } from "./support/index.js";

async function finishedGame(fixtures, settings) {
  const party = await seatSix(fixtures, settings);
  const { players } = party;
  for (const player of players) await player.send({ type: "avatar", ink: inkOf(SHAPES.fish) });
  await playRound(players);
  await players[0].until(({ table }) => table.phase === "result");
  await players[0].send({ type: "heart", seat: 4, on: true });
  return { ...party, table: (await players[0].send({ type: "end" })).table };
}

test("a way to play sets the settings, and the settings name the way", async ({
  server,
  newPlayer,
}) => {
  const [anna, ben] = [await newPlayer(), await newPlayer()];
  await join(ben, await host(anna, server.url, "Anna"), "Ben");
  await expect(anna.getByRole("radio", { name: /^Classic/ })).toBeChecked();
  await expect(anna.getByRole("checkbox")).toHaveAccessibleName(/^Big group/);
  await anna.getByRole("radio", { name: /^Quick/ }).click();
  await expect(ben.locator(".way")).toHaveText("Quick 2 rounds about 8 minutes");
  await setting(anna, "Short reveal").uncheck();
  await expect(ben.locator(".way")).toHaveText("House rules 2 rounds about 10 minutes");
  await expect(anna.getByRole("radio", { checked: true })).toHaveCount(0);
});

test("the winner stands there with avatar and drawing, and the room keeps the tally", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const party = await finishedGame({ server, newSocketPlayer });
  const { winners, awards, seats } = party.table;
  const [page, tv] = [
    await newPlayer(),
    await newPlayer({ viewport: { width: 1280, height: 720 } }),
  ];
  await tv.goto(`${party.link}/tv`);
  await expect(tv.getByRole("img", { name: /^QR code/ }).locator("path")).toHaveAttribute("d", /M/);
  await party.players[0].send({ type: "hideCode", on: true });
  await expect(tv.locator(".qr")).toHaveCount(0);
  await handOver(page, party);
  for (const screen of [page, tv]) {
    await expect(screen.locator(".portrait:has(.portrait-crown) .avatar")).toHaveCount(
      winners.length,
    );
    await expect(screen.locator(".masterpieces canvas")).toHaveCount(winners.length);
    const given = screen.getByRole("list", { name: "Awards" }).getByRole("listitem");
    await expect(given).toHaveCount(awards.length);
    await expect(given.filter({ hasText: "Heart-throb" }).getByRole("img")).toHaveAccessibleName(
      /Emre/,
    );
  }
  await audit(page, "winner", page.locator(".awards"));
  await audit(tv, "podium", tv.locator(".awards"));
  await party.players[0].post(`g/${party.table.key}/hide?round=1&seat=${winners[0]}&on=1`);
  await expect(tv.locator(".masterpieces canvas")).toHaveCount(winners.length - 1);
  await tv.goto(`${party.link}/g/${party.table.key}`);
  await audit(tv, "gallery", tv.locator(".awards"));
  await button(page, "Rematch").click();
  await expect(button(page, "Start")).toBeVisible();
  await expect(page.locator(".tally bdi")).toHaveText(winners.map((seat) => seats[seat].name));
});

test("with large text, the score sheet of eight rounds keeps its names", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const party = await finishedGame({ server, newSocketPlayer }, { rounds: 8 });
  const page = await newPlayer({ viewport: { width: 360, height: 640 } });
  await handOver(page, party);
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  const names = page.locator(".score-sheet bdi");
  await expect(names).toHaveCount(6);
  const isCut = (box) => box.clientWidth < 40 || box.scrollWidth > box.clientWidth;
  for (const name of await names.all()) expect(await name.evaluate(isCut)).toBe(false);
});

test("a phone's lobby names the way to play above the fold, and leads to it", async ({
  server,
  newPlayer,
}) => {
  const page = await newPlayer({ viewport: { width: 360, height: 520 } });
  await host(page, server.url, "Anna");
  const cue = page.locator(".way-cue");
  await expect(cue).toHaveText("Classic · about 20 minutes");
  await expect(cue).toBeInViewport({ ratio: 0.9 });
  const { x, y } = await cue.boundingBox();
  await page.touchscreen.tap(x + 40, y + 20);
  await expect(page.getByRole("radio", { name: /^Quick/ })).toBeInViewport({ ratio: 1 });
});
