// axe-core on the screens that an ordinary evening never passes.
import { button, heading, join } from "./screens/lobby.js";
import { finish, guess, putPencilDown, readSecret, readyUp, tile } from "./screens/play.js";
import { deal, named, openControls, seatAll } from "./screens/table.js";
import { audit } from "./support/axe.js";
import { expect, pad, test } from "./support/index.js";
import { allSend } from "./support/moves.js";

// Text that is fading in has no contrast to measure.
const STILL = { reducedMotion: "reduce" };
const NAMES = ["Anna", "Ben", "Cleo"];

test.beforeEach(() => test.slow());

test("axe-core: a pause, a locked table, and getting a seat back", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const still = () => newPlayer(STILL);
  const table = await seatAll({ server, newPlayer: still, newSocketPlayer }, NAMES, "Anna");
  const { page: anna, link } = table;
  const [ben, cleo] = table.sockets;
  const [phone, tv] = [await still(), await newPlayer({ ...STILL, hasTouch: false })];
  await tv.setViewportSize({ width: 1280, height: 720 });
  await tv.goto(`${link}/tv`);
  await deal(table);
  await openControls(anna);
  await anna.getByRole("checkbox", { name: /^Lock/ }).click();
  await button(anna, "Pause").click();
  await expect(heading(anna)).toHaveText("The game is paused");
  await audit(anna, "pause", button(anna, "Resume"));
  await audit(tv, "TV pause", tv.getByText("Time to count sheep"));

  await phone.goto(link);
  await audit(phone, "locked", phone.getByText("This table is locked"));
  ben.close();
  await cleo.until((view) => view.table.seats[1].present === false);
  await audit(phone, "a seat that is away", named(phone, "I am Ben"));
  await named(phone, "I am Ben").click();
  await audit(phone, "asking for a seat", phone.getByText("Waiting for a player to let you in"));
  await audit(anna, "letting in", button(anna, "Let in"));
  await button(anna, "Let in").click();
  await audit(phone, "let in", phone.getByText("Your seat moves here"));
});

test("axe-core: a round on paper", async ({ server, newPlayer, newSocketPlayer }) => {
  const code = await server.createRoom();
  const sockets = [await newSocketPlayer(code, "Anna"), await newSocketPlayer(code, "Ben")];
  const page = await newPlayer(STILL);
  await join(page, `/r/${code}`, "Cleo");
  await sockets[0].send({ type: "configure", paper: true });
  await deal({ page, sockets });
  await readSecret(page);
  await audit(page, "drawing on paper", page.locator(".term"));
  await putPencilDown(page);
  await guess(page, 0, sockets[0].view.you.secret.number);
  await audit(page, "guessing on paper", page.locator(".stage"));
  await finish(page, 2);
  await audit(page, "waiting on paper", page.locator(".play"));
  await page.evaluate(() => Object.assign(performance, { now: () => 0 }) && null);
  await allSend(sockets, { type: "finish", stars: 0 });
  await audit(page, "reveal on paper", page.locator(".show .person"));
});

test("axe-core: playing now, against bots", async ({ newPlayer }) => {
  const page = await newPlayer(STILL);
  await page.goto("/");
  await button(page, "Play now").click();
  await audit(page, "preview with bots", page.locator(".preview"));
  await readyUp(page);
  await audit(page, "drawing with bots", pad(page));
  await putPencilDown(page);
  await audit(page, "guessing with bots", tile(page, 1));
  await finish(page);
  await page.locator(".skip").first().click({ timeout: 60_000 });
  await audit(page, "scores with bots", page.locator(".standings"));
});
