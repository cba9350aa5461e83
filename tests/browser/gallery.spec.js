// A finished game's page: found again after a restart, hearted, saved, hidden and deleted.

import { readFileSync } from "node:fs";
import { playButton, upload } from "./screens/cards.js";
import { button, heading, host, unfold } from "./screens/lobby.js";
import { draw, finish, readyUp } from "./screens/play.js";
import { leaveResult, plain } from "./screens/result.js";
import { expect, SHAPES, test } from "./support/index.js";

test.use({ animated: true });

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./support/socket-player.js").SocketPlayer} SocketPlayer */

const MARKUP_NAME = '<b>"B&n"</b>';
const NAMES = ["Anna", MARKUP_NAME, "Cleo", "Dev", "Emil", "Fatima"];
const DECK = Array.from({ length: 12 }, (_, row) =>
  [..."abcdefä"].map((letter) => `<u>${letter}&${row}</u>`).join(";"),
).join("\n");

/** @param {SocketPlayer[]} players @param {string} phase @param {{type: string}} command */
async function allSend(players, phase, command) {
  for (const player of players) {
    await player.until(({ table, you }) => table.phase === phase && you.may.includes(command.type));
    await player.send(command);
  }
}

/** Everyone draws. Each socket player guesses the next one's drawing, and so do the guests the first's. */
async function playRound(page, others, guests, round) {
  await allSend(others, "preview", { type: "ready", on: true });
  await readyUp(page);
  await draw(page);
  for (const other of others) await other.draw(Object.values(SHAPES)[(other.seat + round) % 6]);
  for (const [index, other] of others.entries()) {
    const { seat, view } = others[(index + 1) % others.length];
    await other.send({ type: "guess", seat, number: view.you.secret.number });
    await other.send({ type: "guess", seat: 0, number: (view.you.secret.number % 7) + 1 });
  }
  const { number } = others[0].view.you.secret;
  await allSend(guests, "play", { type: "guess", seat: 1, number });
  await allSend(others, "play", { type: "finish", stars: 0 });
  await finish(page, 0);
  await button(page, "Skip for all").click();
  await allSend(others, "result", { type: "ready", on: true });
  await leaveResult([page]);
}

/** @param {Page} page @param {string} label @returns {Promise<{name: string, bytes: Buffer}>} */
async function save(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Decodes a picture in the browser: its size, and how many pixels have the second seat's ink. */
function inspect(page, { bytes }) {
  return page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const image = await createImageBitmap(new Blob([data]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    // The top square only: a card's caption lies below it.
    const { data: rgba } = context.getImageData(0, 0, width, Math.min(width, height));
    let blue = 0;
    for (let at = 0; at < rgba.length; at += 4) if (rgba[at + 2] - rgba[at] > 150) blue++;
    return { width, height, blue };
  }, bytes.toString("base64"));
}

/** Walks a GIF's blocks up to its trailer. @param {Buffer} gif @returns {string[]} each frame's data */
function framesOf(gif) {
  const paletteSize = (flags) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  const frames = [];
  for (let at = 13 + paletteSize(gif[10]); gif.readUInt8(at) !== 0x3b; at++) {
    const isFrame = gif[at] === 0x2c;
    at += isFrame ? 11 + paletteSize(gif[at + 9]) : 2;
    const start = at;
    while (gif.readUInt8(at)) at += gif[at] + 1;
    if (isFrame) frames.push(gif.toString("hex", start, at));
  }
  return frames;
}

/** @param {Page} page @param {string} term */
async function expectDrawingSaves(page, term) {
  const png = await save(page, "PNG");
  expect(png.name).toMatch(/^kritzel-u-[a-fä]-\d+-u-b-B-n-b\.png$/);
  const still = await inspect(page, png);
  expect(still).toMatchObject({ width: 1200, height: 1440 });
  expect(still.blue).toBeGreaterThan(5000);

  const svg = await page.evaluate(
    (text) => {
      const parts = [
        ...new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("*"),
      ];
      const texts = parts.filter((part) => part.tagName === "text").map((part) => part.textContent);
      return { tags: parts.map((part) => part.tagName).join(" "), texts };
    },
    `${(await save(page, "SVG")).bytes}`,
  );
  expect(svg).toEqual({ tags: "svg title rect g path path text text", texts: [term, MARKUP_NAME] });

  const gif = await save(page, "GIF");
  expect((await inspect(page, gif)).blue).toBeGreaterThan(800);
  expect(new Set(framesOf(gif.bytes)).size).toBeGreaterThan(5);
}

test("a game of six with an audience is kept, shared and deleted", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  const code = (await host(page, server.url, "Anna")).slice(-6);
  const others = [];
  for (const name of NAMES.slice(1)) others.push(await newSocketPlayer(code, name));
  const guests = [await newSocketPlayer(code, "Gran"), await newSocketPlayer(code, "Hugo")];
  await unfold(page);
  await button(page, "Change the cards").click();
  await upload(page, DECK);
  await playButton(page).click();
  await others[0].until(({ table }) => table.settings.deck === "own");

  await test.step("the start page leads back to the running game", async () => {
    await page.goto("/");
    await page.getByRole("link", { name: /Back to your table/ }).click();
    await button(page, "Start").click();
  });
  for (let round = 1; round <= 4; round++) await playRound(page, others, guests, round);
  const { table } = await others[0].until(({ table }) => table.phase === "over");
  const path = `r/${code}/g/${table.key}`;
  await expect(page.getByRole("link", { name: "Open the gallery" })).toHaveAttribute("href", path);

  await page.goto("/");
  await server.restart();
  await page.getByRole("navigation", { name: "Your games" }).getByRole("link").click();
  const frames = page.locator(".gallery-frame");
  const frame = frames.nth(1);
  await expect(frames.locator("canvas")).toHaveCount(24);
  expect(plain(await heading(page).textContent())).toContain(NAMES[table.winners[0]]);
  await expect(page.getByRole("table", { name: "Score sheet" }).locator("tbody tr")).toHaveCount(6);
  await expect(page.getByRole("list", { name: "Audience" })).toContainText("Gran 4Hugo 4");
  await expect(frame.locator("bdi")).toHaveText([MARKUP_NAME, "Fatima"]);
  await expect(page.locator("main :is(bdi, h1, h3, q, small) :is(b, u)")).toHaveCount(0);
  const term = await frame.getByRole("heading").textContent();
  expect(term).toMatch(/^<u>.&\d+<\/u>$/);

  const stranger = await newPlayer();
  await test.step("members give hearts, and a stranger only sees them", async () => {
    await expect(frames.first().getByRole("button", { name: /^Heart/ })).toHaveCount(0);
    await frame.getByRole("button", { name: /^Heart/ }).click();
    await expect(frame.getByRole("button", { pressed: true })).toHaveText("1");
    await stranger.goto(`/${path}`);
    await expect(stranger.getByRole("img", { name: `Heart for ${term}: 1` })).toBeVisible();
    await expect(stranger.getByRole("button", { name: /^(Heart|Delete)/ })).toHaveCount(0);
    expect(await stranger.evaluate(() => Object.keys(localStorage).join())).not.toContain("token");
  });

  await test.step("every download is what it says", async () => {
    const poster = await inspect(page, await save(page, "Save poster"));
    expect(poster.width).toBe(2400);
    expect(poster.height).toBeGreaterThan(2400);
    const record = JSON.parse((await save(page, "Save record (JSON)")).bytes);
    expect(record.seats).toMatchObject(table.seats.map(({ name, total }) => ({ name, total })));
    expect(record.rounds[0].piles[1].hearts).toBe(1);
    await frame.getByRole("button", { name: /drawn by/ }).click();
    await expectDrawingSaves(page, term);
  });

  await test.step("the host hides a drawing and shows it again", async () => {
    await button(page, "Hide drawing").click();
    await expect(frame).toContainText("Hidden by the host");
    await stranger.reload();
    await expect(stranger.locator(".gallery-frame canvas")).toHaveCount(23);
    await button(page, "Show drawing").click();
    await expect(frames.locator("canvas")).toHaveCount(24);
    await button(page, "Close").click();
  });

  await test.step("the host deletes the game", async () => {
    await button(page, "Delete game").click();
    await button(page, "Yes, delete").click();
    await expect(heading(page)).toHaveText("This gallery is not here");
    await stranger.reload();
    await expect(heading(stranger)).toHaveText("This gallery is not here");
    await page.getByRole("link", { name: "To the start page" }).click();
    await expect(button(page, "New game")).toBeVisible();
    await expect(page.getByRole("link", { name: /Anna/ })).toHaveCount(0);
  });
});

test("a paper game's gallery has terms and guesses but no ink, and its link can be copied", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const code = await server.createRoom();
  const players = [];
  for (const name of NAMES.slice(0, 3)) players.push(await newSocketPlayer(code, name));
  await players[0].send({ type: "configure", paper: true });
  await players[0].send({ type: "start" });
  await allSend(players, "preview", { type: "ready", on: true });
  await allSend(players.slice(0, 1), "play", { type: "guess", seat: 1, number: 1 });
  await allSend(players, "play", { type: "finish", stars: 0 });
  await players[0].until(({ table }) => table.phase === "result");
  const { table } = await players[0].send({ type: "end" });
  const page = await newPlayer();
  await page.goto(`/r/${code}/g/${table.key}`);
  await expect(page.getByText("This game was drawn on paper.")).toBeVisible();
  await expect(page.getByRole("heading", { level: 3 })).toHaveCount(3);
  await expect(page.locator(".gallery-guesses li")).toContainText(["Anna"]);
  await expect(page.locator(".gallery-paper")).toHaveCount(0);

  await button(page, "Copy link").click();
  await page.goto("/");
  await page.getByRole("textbox").press("ControlOrMeta+v");
  await expect(page.getByRole("textbox")).toHaveValue(`${server.url}/r/${code}/g/${table.key}`);
});

test("the start page does not offer a room that is gone", async ({ newPlayer }) => {
  const page = await newPlayer();
  await page.goto("/");
  await page.evaluate(() => {
    const game = { code: "BKDFTZ", names: ["Anna"], dateMs: Date.now(), key: null };
    localStorage.setItem("kritzel.recent", JSON.stringify([game]));
  });
  await page.reload();
  await expect.poll(() => page.evaluate(() => localStorage.getItem("kritzel.recent"))).toBe("[]");
  await expect(page.getByRole("link", { name: /Back to your table/ })).toHaveCount(0);
});
