// A second tap never acts on what the first one brought up, and nothing closes under a reader.
import { openEasel } from "./screens/easel.js";
import { button, heading, seated } from "./screens/lobby.js";
import { finish, term, tile } from "./screens/play.js";
import { deal, named, seatAll } from "./screens/table.js";
import { expect, test } from "./support/index.js";
import { allReady, allSend } from "./support/moves.js";

/** @typedef {import("@playwright/test").Page} Page */

const NAMES = ["Anna", "Ben", "Cleo"];

/**
 * Taps a control, and the same spot again as soon as `changed` says that the screen has answered.
 * The page's timers stand still meanwhile, so that a busy machine cannot make the second tap late.
 * @param {import("@playwright/test").Locator} control @param {import("@playwright/test").Locator} changed
 */
async function tapTwice(control, changed) {
  const page = control.page();
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await tap();
  await expect(async () => {
    await page.clock.runFor(20);
    expect(await changed.isVisible()).toBe(true);
  }).toPass({ intervals: [50] });
  await page.clock.runFor(200);
  await tap();
  await page.clock.resume();
}

/** The commands that the page sends, by type. @param {Page} page */
function listen(page) {
  const sent = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const type = typeof payload === "string" ? JSON.parse(payload).type : "ink";
      if (type !== "hello" && type !== "ping") sent.push(type);
    }),
  );
  return sent;
}

test("a whole game is played with double taps", async ({ server, newPlayer, newSocketPlayer }) => {
  const page = await newPlayer();
  const sent = listen(page);
  await page.clock.install();
  const code = await server.createRoom();
  await page.goto(`r/${code}`);
  await page.getByRole("textbox", { name: "Your name" }).fill("Anna");
  await tapTwice(button(page, "Take a seat"), seated(page));
  const others = [await newSocketPlayer(code, "Ben"), await newSocketPlayer(code, "Cleo")];
  const dialog = page.getByRole("dialog");
  await tapTwice(button(page, "Start"), page.locator(".preview"));
  const expected = ["join", "start"];

  for (let round = 1; round <= 4; round++) {
    const word = await term(page, 1).textContent();
    await tapTwice(button(page, "Swap card A"), term(page, 1).filter({ hasNotText: word }));
    await allReady(others, "preview");
    await tapTwice(button(page, "Ready"), page.locator(".pencil-down"));
    await tapTwice(page.locator(".pencil-down"), page.locator(".advice"));
    for (const seat of [1, 2]) {
      await term(page, seat).click();
      await tapTwice(page.locator(".lay"), tile(page, seat).locator(".tile-laid"));
    }
    await allSend(others, { type: "finish", stars: 0 });
    await tapTwice(page.locator(".finish > .button"), dialog);
    await tapTwice(dialog.locator(".primary"), page.locator(".show"));
    await tapTwice(button(page, "Skip for all"), page.locator(".sums"));
    await allReady(others, "result");
    await tapTwice(page.locator(".ready-toggle"), page.locator(".preview, .winner"));
    expected.push("replace", "ready", "pencil", "guess", "guess", "finish", "skip", "ready");
  }
  await expect(heading(page)).toContainText("win");
  await tapTwice(button(page, "Menu"), dialog);
  await tapTwice(button(page, "Close"), page.locator("body:not(:has(dialog))"));
  await tapTwice(button(page, "Rematch"), seated(page).first());
  await button(page, "Start").click({ trial: true });
  await expect(dialog).toHaveCount(0);
  expect(sent).toEqual([...expected, "rematch"]);
});

test("on a slow line the spot rests again when the answer comes", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  let held = null;
  await page.routeWebSocket(/ws$/, (socket) => {
    const line = socket.connectToServer();
    line.onMessage((message) =>
      held ? held.push(() => socket.send(message)) : socket.send(message),
    );
  });
  await page.clock.install();
  const table = await seatAll({ server, newSocketPlayer, newPlayer: () => page }, NAMES, "Anna");
  await button(page, "Start").click();
  await allReady(table.sockets, "preview");
  await expect(page.getByText("Tap when ready")).toBeVisible();
  await button(page, "Ready").click({ trial: true });
  const { x, y } = await button(page, "Ready").boundingBox();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  held = [];
  await page.touchscreen.tap(x + 60, y + 20);
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await page.clock.runFor(1500);
  for (const deliver of held) deliver();
  held = null;
  await expect(async () => {
    await page.clock.runFor(20);
    expect(await page.locator(".pencil-down").isVisible()).toBe(true);
  }).toPass({ intervals: [50] });
  await page.clock.runFor(100);
  await page.touchscreen.tap(x + 60, y + 20);
  await page.clock.runFor(1000);
  await expect(page.locator('.play[data-mode="draw"]')).toBeVisible();
  await page.touchscreen.tap(x + 60, y + 20);
  await page.clock.resume();
  await expect(page.locator('.play[data-mode="guess"]')).toBeVisible();
});

test("chat, menu and rules stay open while the table moves on", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const table = await seatAll({ server, newPlayer, newSocketPlayer }, NAMES, "Cleo");
  const { page, sockets } = table;
  const [anna] = sockets;
  await deal(table);
  await allSend(sockets, { type: "finish", stars: 0 });
  await finish(page);
  await page.locator(".show .talk-toggle").click();
  await named(page, "Chat").click();
  await page.getByRole("textbox").fill("Half a thou");
  await anna.send({ type: "skip" });
  await expect(page.locator(".sums")).toBeAttached();
  await expect(page.getByRole("textbox")).toHaveValue("Half a thou");
  await expect(page.getByRole("textbox")).toBeFocused();
  await button(page, "Close").click();

  await button(page, "Menu").click();
  await button(page, "Rules").click();
  await anna.send({ type: "end" });
  await expect(page.locator(".winner")).toBeAttached();
  await anna.send({ type: "rematch" });
  await expect(page.locator(".lobby")).toBeAttached();
  await expect(page.getByRole("dialog", { name: "Rules" })).toBeVisible();
});

test("the lobby links the last game, also for someone who missed its end", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const table = await seatAll({ server, newPlayer, newSocketPlayer }, NAMES, "Cleo");
  const { page, link, sockets } = table;
  await deal(table);
  await allSend(sockets, { type: "finish", stars: 0 });
  await finish(page);
  await page.goto("about:blank");
  const { key } = (await sockets[0].send({ type: "end" })).table;
  await sockets[0].send({ type: "rematch" });
  await page.goto(link);
  await expect(page.getByRole("link", { name: "Last game" })).toHaveJSProperty(
    "href",
    `${link}/g/${key}`,
  );
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Gallery" })).toHaveJSProperty(
    "href",
    `${link}/g/${key}`,
  );
});

test("quick mouse strokes on one spot all count", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer({ hasTouch: false });
  const { hand, strokes } = await openEasel(page, server, newSocketPlayer);
  for (const x of [0.4, 0.42, 0.44, 0.46])
    await hand.stroke([
      [x, 0.4],
      [x, 0.43],
    ]);
  await expect.poll(() => strokes().length).toBe(4);
});
