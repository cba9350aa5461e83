// "With children" and its gentle scoring. The expected stars are worked out from R23.

import { dealt, joinCrowd, openClassroom } from "./screens/crowd.js";
import { button, heading, host, join, setting, unfold } from "./screens/lobby.js";
import { draw, guess, putPencilDown, readyUp } from "./screens/play.js";
import { expectScores, expectSheet, expectStandings, leaveResult } from "./screens/result.js";
import { finishWith, moveOn, openWall } from "./screens/wall.js";
import { audit } from "./support/axe.js";
import { expect, test } from "./support/index.js";
import { overhear } from "./support/views.js";

const NAMES = ["Anna", "Ben", "Cleo"];
const TV = { viewport: { width: 1280, height: 720 }, hasTouch: false };
const HARSH = /bonus|token|black sheep|minus|−|Place [2-9]/i;

// Players are letters in seat order. "A+B" is A guessing B's drawing right, and "A-B" wrong.
// Beside each score: right guesses, and times recognised.
const ROUNDS = [
  // 2+1, 2+1, 0+2. Elsewhere C would be the black sheep.
  { script: "A+B A+C B+A B+C C-A C-B", scores: [3, 3, 2] },
  // 1+1, 0+2, 2+0. B skips a drawing, and nobody gets C's.
  { script: "A+B A-C B-A C+A C+B", scores: [2, 2, 2] },
];

test.use({ serverFlags: ["--clock-rate", "2"] });

function way(page, name) {
  return page.getByRole("radio", { name: new RegExp(`^${name}`) });
}

/** From now on notes all that the page ever shows of the usual scoring, however briefly. */
function watchForHarshness(page) {
  return page.evaluate((source) => {
    window.harsh = new Set();
    const look = () => {
      const labels = [...document.querySelectorAll("[aria-label]")].map((part) => part.ariaLabel);
      const word = new RegExp(source, "i").exec(`${document.body.textContent} ${labels}`);
      const sign = document.querySelector(".token, .sheep-stage, .crosses, .minus, .sum .sheep");
      if (word || sign) window.harsh.add(word?.[0] ?? sign.outerHTML);
    };
    new MutationObserver(look).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  }, HARSH.source);
}

/** @returns {() => object} the latest view that the page was sent */
function followViews(page) {
  const heard = overhear(page);
  return () => heard.findLast(({ type }) => type === "view");
}

async function play(pages, views, script) {
  for (const page of pages) await readyUp(page);
  for (const page of pages) {
    const pencil = page.locator(".cue-draw .icon:visible, .secret-picture > .icon");
    await expect(pencil).toHaveCount(1);
    await draw(page);
    await expect(pencil).toHaveCount(0);
    await putPencilDown(page);
    await expect(page.locator(".cue-guess .icon")).toBeVisible({
      visible: views[0]().table.round === 1,
    });
  }
  const numbers = views.map((view) => view().you.secret.number);
  const undealt = [1, 2, 3, 4, 5, 6, 7].filter((number) => !numbers.includes(number));
  for (const [actor, action, target] of script.split(" ")) {
    const seat = "ABC".indexOf(target);
    await guess(pages["ABC".indexOf(actor)], seat, (action === "+" ? numbers : undealt)[seat]);
  }
}

async function expectChart(page, stars) {
  const lines = page.getByRole("list", { name: "Everyone’s stars" }).getByRole("listitem");
  await expect(lines).toHaveText(
    NAMES.map((name, seat) => `${name}${stars[seat]}`),
    { timeout: 20_000 },
  );
  const drawn = (items) => items.map((item) => item.querySelectorAll(".stars .icon").length);
  expect(await lines.evaluateAll(drawn)).toEqual(stars);
}

test("children play the picture game to its end, and only ever win stars", async ({
  server,
  newPlayer,
}) => {
  test.setTimeout(150_000);
  const pages = [await newPlayer(), await newPlayer(), await newPlayer()];
  const views = pages.map(followViews);
  const [anna, ben, cleo] = pages;
  const link = await host(anna, server.url, "Anna");
  await join(ben, link, "Ben");
  await join(cleo, link, "Cleo");
  const tv = await newPlayer(TV);
  await tv.goto(`${link}/tv`);
  await way(anna, "With children").click();
  await expect(ben.locator(".way")).toContainText("With children");
  for (const page of [...pages, tv]) await watchForHarshness(page);
  await button(anna, "Start").click();
  await expect(button(cleo, "Ready").locator(".icon")).toBeVisible();
  expect(views[2]().table.holder.map(({ pictures }) => pictures.length)).toEqual([7, 7, 7]);

  await button(anna, "Words").click();
  await play(pages, views, ROUNDS[0].script);
  // With every guess made, it is one tap.
  for (const page of pages) await button(page, "Finish").click();
  await Promise.all([cleo, tv].map((page) => expectChart(page, ROUNDS[0].scores)));
  await expect(tv.locator(".tv-strip li > b")).toHaveText(["3", "3", "2"]);
  for (const page of pages) await expectScores(page, ROUNDS[0].scores);
  await expect(cleo.locator(".own-sum .reasons li")).toHaveText([
    "Drawings you guessed 0",
    "Friends who guessed yours +2",
  ]);
  await expect(cleo.locator(".own-sum .portrait")).toHaveCount(2);
  await expect(button(cleo, "Next round").locator(".icon")).toBeVisible();
  await audit(cleo, "gentle sums", cleo.locator(".own-sum"));
  await leaveResult(pages);

  await play(pages, views, ROUNDS[1].script);
  await button(ben, "Finish").click();
  await audit(ben, "gentle finish", ben.getByRole("dialog"));
  await button(ben, "Keep guessing").click();
  await button(cleo, "Menu").click();
  await button(cleo, "I drew the wrong word").click();
  await expect(cleo.getByRole("dialog")).toContainText("it brings nobody a star");
  await cleo.keyboard.press("Escape");
  for (const page of pages) await button(page, "Finish").click();
  await ben.getByRole("dialog").getByRole("button", { name: "Finish" }).click();
  await expect(tv.getByText("That was a tricky one!")).toBeVisible({ timeout: 20_000 });
  await button(anna, "Skip for all").click();
  await expectScores(ben, ROUNDS[1].scores);
  await expectStandings(ben, ["Anna 5", "Ben 5", "Cleo 4"]);
  await leaveResult(pages);

  for (const page of [...pages, tv]) {
    await expect(heading(page)).toHaveText("Anna and Ben share the win!");
    await expectSheet(page, ["Anna 3 2 5", "Ben 3 2 5", "Cleo 2 2 4"]);
  }
  await expectChart(cleo, [5, 5, 4]);
  await expect(tv.locator(".tv-podium p > b")).toHaveText(["★", "★", "★"]);
  await audit(cleo, "gentle finale", cleo.locator(".star-chart"));
  for (const page of [...pages, tv]) {
    const seen = await page.evaluate(() => [...window.harsh]);
    expect(seen).toEqual([]);
  }
  await cleo.goto(`${link}/g/${views[2]().table.key}`);
  await expectSheet(cleo, ["Anna 3 2 5", "Ben 3 2 5", "Cleo 2 2 4"]);
  await expect(cleo.locator("body")).not.toContainText(HARSH);
});

test("leaving “With children” puts back what it set, also in a big group", async ({
  server,
  newPlayer,
}) => {
  const anna = await newPlayer();
  const view = followViews(anna);
  const expectSettings = (settings) =>
    expect.poll(() => view().table.settings).toMatchObject(settings);
  await host(anna, server.url, "Anna");
  const usual = view().table.settings;
  const children = { deck: "pictures", gentle: true, rounds: 2, timeLimitS: 0, countdowns: false };

  await setting(anna, "Time pressure").check();
  await anna.getByLabel("Time limit").selectOption("90");
  await way(anna, "With children").click();
  await expectSettings({ ...children, timePressure: false });
  await expect(setting(anna, "Gentle scoring")).toBeChecked();
  await expect(setting(anna, "Time pressure")).toHaveCount(0);
  await audit(anna, "with children", way(anna, "With children"));
  await way(anna, "Classic").click();
  await expectSettings({ ...usual, timePressure: true, timeLimitS: 90 });

  await way(anna, "With children").click();
  await setting(anna, "Big group").click();
  await expectSettings({ ...children, tables: true, smallTables: true });
  await anna.reload();
  await expect(way(anna, "With children")).toBeChecked();
  await way(anna, "Quick").click();
  await expectSettings({ deck: "", gentle: false, countdowns: true, timeLimitS: 150 });
  expect(view().table.settings.smallTables).toBeFalsy();

  await unfold(anna);
  await setting(anna, "Gentle scoring").check();
  await expectSettings({ deck: "", gentle: true });
  await expect(anna.locator(".ways > .hint")).toContainText("Gentle scoring");
});

test("with a bot at the table, “With children” says why it cannot be chosen", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const code = await server.createRoom();
  const first = await newSocketPlayer(code, "Ben");
  await first.send({ type: "addBot", strength: 1 });
  const anna = await newPlayer();
  await join(anna, `${server.url}/r/${code}`, "Anna");
  await first.send({ type: "leave" });
  await expect(way(anna, "With children")).toBeDisabled();
  await expect(way(anna, "With children")).toHaveAccessibleName(/Not with bots/);
});

test("a big group of children needs no clock, and nobody is told a last place", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const settings = { deck: "pictures", gentle: true, rounds: 1, timeLimitS: 0, smallTables: true };
  const room = await openClassroom({ server, newSocketPlayer }, { ...settings, shortShow: true });
  const pupils = await joinCrowd(newSocketPlayer, room.code, 5);
  const [page, wall] = [await newPlayer(), await openWall(newPlayer, room.code)];
  await page.goto(room.link);
  await page.getByRole("textbox", { name: "Your name" }).fill("Zoe");
  await page.keyboard.press("Enter");
  await expect(page.getByText("You are in!")).toBeVisible();
  await watchForHarshness(page);
  await room.host.send({ type: "start" });
  await room.host.send({ type: "advance" });
  await finishWith(await dealt(pupils), pupils);
  await room.host.send({ type: "lastCall" });
  await expect(page.locator(".own-place")).toContainText("Stars in all: 0", { timeout: 25_000 });
  await moveOn(room.host);
  // At the full table, each has two right guesses and is recognised twice.
  await expect(page.getByRole("list", { name: "Podium" })).toContainText("4 ★");
  await expect(page.locator(".own-place")).toHaveText("Thanks for doodling! Stars in all: 0");
  await expect(wall.getByText("1 4 stars")).toBeVisible();
  await expect(wall.locator("body")).not.toContainText(HARSH);
  expect(await page.evaluate(() => [...window.harsh])).toEqual([]);
});

test("a parent goes on without a child who has wandered off", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const anna = await newPlayer();
  const code = (await host(anna, server.url, "Anna")).slice(-6);
  const [ben] = [await newSocketPlayer(code, "Ben"), await newSocketPlayer(code, "Cleo")];
  await way(anna, "With children").click();
  await button(anna, "Start").click();
  await button(anna, "Ready").click();
  await button(anna, "Go on").click();
  await expect(anna.locator(".pencil-down")).toBeDisabled();
  await draw(anna);
  await putPencilDown(anna);
  await button(anna, "Finish").click();
  await anna.getByRole("dialog").getByRole("button", { name: "Finish" }).click();
  await button(anna, "Last call").click();
  await ben.until(({ table }) => table.phase === "result");
});
