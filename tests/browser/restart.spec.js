import { expectInk, openEasel } from "./screens/easel.js";
import { finish, openPreview, putPencilDown, readyUp } from "./screens/play.js";
import { draw, expect, Hand, line, test } from "./support/index.js";

const across = (y) => [line([0.2, y], [0.8, y])];

test("killed mid-stroke, the server comes back and every screen has the whole drawing", async ({
  newPlayer,
  server,
}) => {
  const pages = await openPreview({ server, newPlayer }, ["Anna", "Ben", "Cleo"]);
  for (const page of pages) await readyUp(page);
  const [anna, ...others] = pages;
  for (const page of others) await putPencilDown(page);
  const hand = await Hand.over(anna);
  const moveTo = async (...places) => {
    for (const at of places) await hand.point("mouseMoved", at);
  };
  await hand.point("mousePressed", [0.1, 0.2]);
  await moveTo([0.12, 0.2], [0.5, 0.2], [0.9, 0.2], [0.9, 0.22]);
  await expectInk(others[0], 0, [0.3, 0.2]);

  await server.stop("SIGKILL");
  for (const page of pages) await expect(page.locator(".reconnecting")).toBeAttached();
  await moveTo([0.9, 0.5], [0.9, 0.78], [0.9, 0.8]);
  await server.start();
  for (const page of pages) await expect(page.locator(".reconnecting")).toHaveCount(0);
  await moveTo([0.88, 0.8], [0.5, 0.8], [0.1, 0.8]);
  await hand.point("mouseReleased", [0.1, 0.8]);

  await putPencilDown(anna);
  for (const page of pages) {
    await expectInk(page, 0, [0.3, 0.8]);
    await expectInk(page, 0, [0.9, 0.5]);
    await expectInk(page, 0, [0.3, 0.2]);
    await expectInk(page, 0, [0.5, 0.5], false);
  }
  for (const page of pages) await finish(page);
  for (const page of pages) await expect(page.locator(".play")).toHaveCount(0);
});

test("on a full disk the table waits, and what was done meanwhile arrives", async ({
  newPlayer,
  server,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  const { ben, strokes } = await openEasel(page, server, newSocketPlayer);
  const note = page.getByText("Nothing is lost. The game will go on by itself.");
  server.setDiskFull(true);
  await draw(page, across(0.2));
  await expect(note).toBeVisible();
  await draw(page, across(0.5));
  await putPencilDown(page);
  expect(strokes().length).toBeLessThan(2);

  server.setDiskFull(false);
  await ben.until(({ table }) => table.seats[0].pencilDown);
  await expect
    .poll(() => strokes().map(({ points }) => points.at(-1).x > 1600))
    .toEqual([true, true]);
  await expect(note).toHaveCount(0);
});

test("a move that crosses the news of a full disk is sent again", async ({
  newPlayer,
  server,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  /** While a list, it keeps the server's messages from the page. */
  let delayed = null;
  let deliver;
  await page.routeWebSocket(/\/ws$/, (socket) => {
    deliver = (message) => (delayed ? delayed.push(message) : socket.send(message));
    socket.connectToServer().onMessage(deliver);
  });
  const { ben } = await openEasel(page, server, newSocketPlayer);
  delayed = [];
  server.setDiskFull(true);
  const written = ben.send({ type: "language", language: "de" });
  await expect.poll(() => delayed.join()).toContain('"failing":true');
  await page.locator(".pencil-down").click();
  await expect.poll(() => delayed.join()).toMatch(/"code":"paused"[^}]*"n":/);
  const messages = delayed;
  delayed = null;
  messages.forEach(deliver);
  await expect(page.locator(".stalled")).toBeVisible();
  await expect(page.locator(".toasts .problem")).toHaveCount(0);

  server.setDiskFull(false);
  await written;
  await ben.until(({ table }) => table.seats[0].pencilDown);
});
