import { button, heading } from "./screens/lobby.js";
import { guess } from "./screens/play.js";
import { plain, sumOf } from "./screens/result.js";
import { expect, inkShare, SHAPES, test } from "./support/index.js";
import { overhear } from "./support/views.js";

test.use({ animated: true });

const MARKUP = "<img src=x><b>Eve";
const NAMES = ["Anna", "Ben", "Cleo", "Maximiliane Wilhelmine", MARKUP, "Finn"];
const SCREEN = { viewport: { width: 1920, height: 1080 }, hasTouch: false };

/** Nothing on the TV is cut off, at either size. @param {import("@playwright/test").Page} tv */
async function expectFits(tv) {
  const parts = tv.locator(".tv :is(h1, li, tr, .panel, .button):not(.confetti *)");
  const outside = (all) =>
    all
      .filter((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map((part) => part.outerHTML);
  for (const size of [{ width: 1280, height: 720 }, SCREEN.viewport]) {
    await tv.setViewportSize(size);
    await expect.poll(() => parts.evaluateAll(outside)).toEqual([]);
  }
  await expect(tv.locator(".tv img")).toHaveCount(0);
}

/** Sends a command for each in turn, once their view has caught up. */
async function everyone(people, phase, command) {
  for (const person of people) {
    await person.until(({ table }) => table.phase === phase);
    await person.send(command);
  }
}

/** All guess right, but for Finn, who swaps two numbers. */
async function guessAll(players) {
  const numbers = players.map((player) => player.view.you.secret.number);
  for (const player of players) {
    for (const seat of numbers.keys()) {
      const number = numbers[player.seat === 5 && seat < 2 ? 1 - seat : seat];
      if (seat !== player.seat) await player.send({ type: "guess", seat, number });
    }
  }
}

async function finishAll(players) {
  for (const player of players) {
    if (player.view.table.phase !== "play") return;
    const { table } = await player.send({
      type: "finish",
      stars: player.view.table.tokens.black[0] ?? 0,
    });
    await Promise.all(
      players.map((each) => each.until((view) => view.table.version >= table.version)),
    );
  }
}

test.use({ serverFlags: ["--clock-rate", "2"] });

test("six players, two guests and a TV that knows no secret", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const code = await server.createRoom();
  const tv = await newPlayer(SCREEN);
  const [heard, said] = [overhear(tv, "framereceived"), overhear(tv, "framesent")];
  await tv.goto(`r/${code}/tv`);
  await expect(tv.getByText(code, { exact: true })).toBeVisible();
  await expect(tv.getByRole("img", { name: "QR code" })).toBeVisible();

  const players = [];
  for (const name of NAMES) players.push(await newSocketPlayer(code, name));
  const [anna, ben] = players;
  const guests = [await newSocketPlayer(code, "Oma"), await newSocketPlayer(code, "Opa")];
  await expect(tv.locator(".taken .fitted")).toHaveText(NAMES);
  await expect(tv.getByText("In the audience: 2")).toBeVisible();
  await expectFits(tv);
  await anna.send({ type: "hideCode", on: true });
  await expect(tv.locator("body")).not.toContainText(code);
  await expect(tv.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await anna.send({ type: "hideCode", on: false });

  await anna.send({ type: "configure", learning: false, timePressure: false });
  await anna.send({ type: "start" });
  await expect(tv.locator(".term")).toHaveCount(21);
  await expectFits(tv);
  await everyone(players, "preview", { type: "ready", on: true });
  for (const [seat, shape] of Object.values(SHAPES).entries()) await players[seat].draw(shape);
  await expect.poll(() => inkShare(tv.locator("canvas").last())).toBeGreaterThan(0);
  await guessAll(players);
  const { number } = anna.view.you.secret;
  await everyone([guests[0]], "play", { type: "guess", seat: 0, number });
  await everyone([guests[1]], "play", { type: "guess", seat: 1, number });
  await expect(tv.locator(".tv-pile span")).toHaveCount(30);
  await anna.send({ type: "hide", seat: 2, on: true });
  await expect(tv.locator("canvas")).toHaveCount(5);
  await expectFits(tv);
  await anna.send({ type: "pause", on: true });
  await expect(tv.getByText("The game is paused.")).toBeVisible();
  await anna.send({ type: "pause", on: false });
  await Promise.all(players.map((player) => player.until(({ table }) => !table.paused)));

  expect(heard.some((message) => message.table?.phase === "play")).toBe(true);
  expect(JSON.stringify(heard)).not.toMatch(/"(letter|number)"/);
  await finishAll(players);
  await expect(heading(tv)).toHaveText("The reveal");
  await expect(tv.locator(".tv-strip li > b").nth(1)).not.toHaveText("0");
  await anna.send({ type: "skip" });
  const { piles, blackSheep } = anna.view.table.result;
  expect(blackSheep).toBe(5);
  await expect(tv.locator(".tv-score")).toHaveText(
    piles.map(({ score }) => new RegExp(`${Math.abs(score)}$`)),
  );
  await expect(tv.getByText("Hidden")).toBeVisible();
  await expect(tv.locator(".leaderboard li").first()).toHaveText("Oma 1");
  await expectFits(tv);
  await ben.send({ type: "react", reaction: 7 });
  await expect(tv.locator(".tv-reactions p")).toHaveText("🐑Ben");

  await anna.send({ type: "end" });
  const { key, winners } = anna.view.table;
  await expect.poll(async () => plain(await heading(tv).innerText())).toContain(NAMES[winners[0]]);
  await expect(tv.getByRole("link")).toHaveAttribute("href", new RegExp(`g/${key}$`));
  await expectFits(tv);
  expect(said.filter(({ type }) => type !== "ping").map(({ type }) => type)).toEqual(["hello"]);
  expect(heard.filter(({ you }) => you && you.member !== null)).toEqual([]);
});

test("a guest sees their verdicts, and a TV in the same browser does not oust them", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const code = await server.createRoom();
  const players = [];
  for (const name of NAMES.slice(0, 3)) players.push(await newSocketPlayer(code, name));
  const [anna] = players;
  await anna.send({ type: "configure", paper: true, timePressure: false });
  await anna.send({ type: "start" });
  await everyone(players, "preview", { type: "ready", on: true });
  await anna.until(({ you }) => you.secret);

  const guest = await newPlayer();
  await guest.goto(`r/${code}`);
  await guest.getByRole("textbox", { name: "Your name" }).fill("Oma");
  await guest.keyboard.press("Enter");
  await guess(guest, 0, anna.view.you.secret.number);
  await guess(guest, 1, players[2].view.you.secret.number);
  const tv = await guest.context().newPage();
  await tv.setViewportSize(SCREEN.viewport);
  await tv.goto(`r/${code}/tv`);
  await expect(tv.locator(".person")).toHaveCount(3);
  await expect(tv.getByText(/^Look at .*Anna.*’s sheet$/)).toBeVisible();

  await finishAll(players);
  await anna.send({ type: "skip" });
  const verdicts = [];
  for (const name of ["Anna", "Ben", "Cleo"]) {
    await sumOf(guest, name).getByRole("button").click();
    await expect(guest.getByRole("dialog")).toBeVisible();
    verdicts.push(...(await guest.locator(".guess-along").allTextContents()));
    await guest.keyboard.press("Escape");
  }
  expect(verdicts.map((words) => words.split(" ").at(-1))).toEqual(["right", "wrong"]);
  await expect(guest.getByText("Your points: 1")).toBeVisible();
  await expect(button(guest, "Next round")).toHaveCount(0);
});
