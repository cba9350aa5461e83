// What the player did is what the table gets, or they are told. tests/link/ tries far more orders of
// events; these show that the screens do their part.
import { openEasel } from "./screens/easel.js";
import { button, heading, host, join } from "./screens/lobby.js";
import { finish, guess, putPencilDown, readyUp, tile } from "./screens/play.js";
import { audit } from "./support/axe.js";
import { draw, expect, line, test } from "./support/index.js";
import { allReady } from "./support/moves.js";
import { Wire } from "./support/wire.js";

const across = (y) => [line([0.2, y], [0.8, y])];
/** Without the marks that isolate a name. */
const told = async (place) =>
  (await place.getByRole("alert").innerText()).replace(/[\u2068\u2069]/g, "").split(/\s*\n+/);

/** Anna draws in a browser, on a wire. Ben and Cleo are sockets, and Ben is the host. */
async function bensTable({ server, newPlayer, newSocketPlayer }) {
  const code = await server.createRoom();
  const others = [await newSocketPlayer(code, "Ben"), await newSocketPlayer(code, "Cleo")];
  const [ben] = others;
  const anna = await newPlayer();
  const wire = await Wire.into(anna);
  await join(anna, `/r/${code}`, "Anna");
  await ben.send({ type: "start" });
  await allReady(others, "preview");
  await readyUp(anna);
  await ben.until(({ table }) => table.phase === "play");
  await expect(anna.locator(".play")).toBeVisible();
  const cutOff = async () => {
    await wire.cut();
    await ben.until(({ table }) => !table.seats[2].present);
  };
  return { anna, ben, wire, cutOff, code };
}

async function openChat(page) {
  await page.getByRole("button", { name: /^Chat/ }).click();
  return page.getByRole("dialog");
}

async function say(chat, text) {
  await chat.getByRole("textbox").fill(text);
  await chat.getByRole("textbox").press("Enter");
  await expect(chat.getByRole("textbox")).toHaveValue("");
}

test("guesses laid offline outlast the host's pause and a reload", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { anna, ben, wire, cutOff } = await bensTable({ server, newPlayer, newSocketPlayer });
  await cutOff();
  await draw(anna, across(0.3));
  await putPencilDown(anna);
  await guess(anna, 0, 4);
  await guess(anna, 1, 5);
  await expect(anna.getByText("All guessed!")).toBeVisible();
  await expect.soft(anna.locator(".reconnecting")).toContainText("Your moves will follow.");
  await ben.send({ type: "pause", on: true });
  wire.mend();
  await expect(heading(anna).last()).toHaveText("The game is paused");
  await anna.reload();
  await expect(heading(anna).last()).toHaveText("The game is paused");
  await ben.send({ type: "pause", on: false });
  await expect
    .poll(() => ben.view.table.seats.slice(0, 2).map(({ pile }) => pile))
    .toEqual([[2], [2]]);
  await expect.poll(() => ben.sheets[2].strokes.length).toBe(1);
  await expect(anna.getByRole("alert")).toBeEmpty();
});

test("a host's waiting move neither blocks the resume nor is swallowed by it", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { anna, ben, wire, cutOff } = await bensTable({ server, newPlayer, newSocketPlayer });
  await cutOff();
  await putPencilDown(anna);
  await guess(anna, 0, 4);
  await ben.send({ type: "pause", on: true });
  wire.mend();
  const { table } = await ben.until((view) => view.table.seats[2].present);
  await ben.send({ type: "promote", member: table.seats[2].member });
  await button(anna, "Resume").click();
  await expect.poll(() => ben.view.table.seats[0].pile).toEqual([2]);
});

for (const trouble of ["offline", "at 800 ms round trip"]) {
  test(`strokes after "Keep drawing" arrive, ${trouble}`, async ({
    server,
    newPlayer,
    newSocketPlayer,
  }) => {
    const page = await newPlayer();
    const wire = await Wire.into(page);
    const { strokes, hand } = await openEasel(page, server, newSocketPlayer);
    if (trouble === "offline") await wire.cut();
    else wire.lagMs = 400;
    await hand.stroke(across(0.2)[0]);
    await putPencilDown(page);
    await tile(page, 0).click();
    await button(page, "Keep drawing").click();
    await expect(page.locator('.play[data-mode="draw"]')).toBeVisible();
    // Unlike `draw`, the hand does not wait until the sheet is willing.
    await hand.stroke(across(0.6)[0]);
    wire.mend();
    await expect
      .poll(() => strokes().map(({ points }) => points.at(-1).x > 1600))
      .toEqual([true, true]);
  });
}

test("what came too late for the round is named, also over a dialog", async ({
  server,
  newPlayer,
  newSocketPlayer,
}, testInfo) => {
  const { anna, ben, wire, cutOff } = await bensTable({ server, newPlayer, newSocketPlayer });
  await cutOff();
  await draw(anna, across(0.3));
  await putPencilDown(anna);
  await guess(anna, 0, 4);
  await guess(anna, 1, 5);
  await finish(anna);
  await ben.send({ type: "end" });
  // The message stays for as long as the page is out of sight.
  await anna.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  wire.mend();
  const news = [
    "Your last strokes did not reach the table.",
    "Your guess for Ben did not count.",
    "Your guess for Cleo did not count.",
    "Your finish did not count.",
    "Too late: the table has moved on.",
  ];
  await expect.poll(() => told(anna)).toEqual(news);
  await anna.screenshot({ path: testInfo.outputPath("losses.png") });
  await audit(anna, "losses", anna.getByRole("alert"));
  await button(anna, "Menu").click();
  await expect.poll(() => told(anna.getByRole("dialog"))).toEqual(news);
  await anna.screenshot({ path: testInfo.outputPath("dialog.png") });
  // Other news is in reach there too, and is back on the page once the dialog has closed.
  await expect(anna.getByRole("dialog").locator(".happening")).toBeVisible();
  await anna.keyboard.press("Escape");
  await expect(anna.getByRole("dialog")).toHaveCount(0);
  await expect(anna.locator(".happening")).toBeVisible();
  await anna.reload();
  await expect.poll(() => told(anna)).toEqual(news);
  await expect(anna.getByRole("alert")).toBeEmpty({ timeout: 60_000 });
});

test("a banned player learns what did not arrive", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { anna, ben, wire, cutOff } = await bensTable({ server, newPlayer, newSocketPlayer });
  await cutOff();
  await guess(anna, 0, 4);
  await ben.send({ type: "ban", member: ben.view.table.seats[2].member });
  wire.mend();
  await expect.poll(() => told(anna)).toContain("Your guess for Ben did not count.");
});

test("a guest's guess shows at once, and follows when the line is back", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { code } = await bensTable({ server, newPlayer, newSocketPlayer });
  const dora = await newPlayer();
  const wire = await Wire.into(dora);
  await dora.goto(`/r/${code}`);
  await dora.getByRole("textbox", { name: "Your name" }).fill("Dora");
  await dora.keyboard.press("Enter");
  await expect(dora.locator(".along")).toBeVisible();
  await wire.cut();
  await guess(dora, 1, 6);
  wire.mend();
  await expect(dora.locator(".reconnecting")).toHaveCount(0);
  await dora.reload();
  await expect(tile(dora, 1).locator(".tile-laid")).toHaveText("6");
});

test("lines typed faster than the chat takes them all arrive, in order", async ({
  server,
  newPlayer,
}) => {
  const page = await newPlayer();
  const wire = await Wire.into(page);
  await host(page, server.url, "Anna");
  const chat = await openChat(page);
  const lines = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
  await wire.cut();
  for (const text of lines) await say(chat, text);
  await expect.soft(chat.locator(".unsent")).toHaveText(lines);
  wire.mend();
  await expect(chat.locator(".said")).toHaveText(lines);
  await expect(chat.locator(".unsent")).toHaveCount(0);
});

test.describe("on a fast clock", () => {
  test.use({ serverFlags: ["--clock-rate", "20"] });

  test("a line that the deal has overtaken is named, and kept for later", async ({
    server,
    newPlayer,
    newSocketPlayer,
  }, testInfo) => {
    const page = await newPlayer();
    const wire = await Wire.into(page);
    const code = await server.createRoom();
    const others = [await newSocketPlayer(code, "Ben"), await newSocketPlayer(code, "Cleo")];
    const [ben] = others;
    await join(page, `/r/${code}`, "Anna");
    const chat = await openChat(page);
    await ben.send({ type: "start" });
    await wire.cut();
    await say(chat, "Wait for me");
    await allReady(others, "preview");
    await ben.until(({ table }) => table.phase === "play");
    wire.mend();
    await expect
      .poll(() => told(page))
      .toEqual(["Not sent: “Wait for me”", "No chat while the table is drawing."]);
    await ben.send({ type: "end" });
    await openChat(page);
    await audit(page, "an unsent line", chat.locator(".unsent"));
    await page.screenshot({ path: testInfo.outputPath("chat.png") });
    await chat.getByRole("button", { name: /Wait for me/ }).click();
    await chat.getByRole("textbox").press("Enter");
    await expect(chat.locator(".said")).toHaveText(["Wait for me"]);
  });
});

test("moves that version 0.1.0 has stored are sent, each once", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { anna, ben, code } = await bensTable({ server, newPlayer, newSocketPlayer });
  const { step, inkTag, seats } = (await ben.send({ type: "pause", on: true })).table;
  // Her join and her "ready" have had the numbers 1 and 2.
  const queue = [
    { type: "rename", name: "Applied before" },
    { type: "guess", seat: 0, number: 4 },
    { type: "language", language: "en" },
  ].map((command, at) => ({ command, n: 2 + at, step, inkTag, inkLength: 5 }));
  const ink = { tag: inkTag, seat: 2, log: [0xd8, 0, 0x10, 0x01, 0x00] };
  await anna.addInitScript(
    ([key, outbox]) => {
      const token = JSON.parse(localStorage.getItem(key));
      localStorage.setItem("kritzel.outbox", JSON.stringify({ token, ...outbox }));
    },
    [`kritzel.token.${code}`, { member: seats[2].member, lastN: 4, queue, ink }],
  );
  await anna.reload();
  await expect(heading(anna).last()).toHaveText("The game is paused");
  await ben.send({ type: "pause", on: false });
  await expect.poll(() => ben.view.table.seats[0].pile).toEqual([2]);
  await expect.poll(() => ben.sheets[2].log).toEqual(ink.log);
  expect(ben.view.table.seats[2].name).toBe("Anna");
});

test("a visitor who is turned away for now reads why, and gets in later", async ({
  server,
  newPlayer,
}) => {
  const page = await newPlayer();
  const wire = await Wire.into(page);
  await wire.cut({ code: 1013, reason: "too_many_wrong_codes" });
  await page.goto(`/r/${await server.createRoom()}`);
  await expect(heading(page)).toHaveText(/^Too many wrong codes/);
  // A refused upgrade looks like any failure; only HTTP has the reason.
  const json = { code: "server_full" };
  await page.route("**/api/rooms/*", (route) => route.fulfill({ status: 503, json }));
  await wire.cut();
  await expect(heading(page)).toHaveText("The server is full. Try again later.");
  wire.mend();
  await expect(heading(page)).toHaveText("Who is drawing?");
});
