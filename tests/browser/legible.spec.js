// Words and lines that can be read: with large text, in a small window, and on a thumbnail.
import config from "../../playwright.config.js";
import { handOver, seatSix } from "./screens/full-table.js";
import { choose, finish, putPencilDown, readSecret, readyUp, term, tile } from "./screens/play.js";
import { expect, inkShare, line, test } from "./support/index.js";
import { allReady, allSend } from "./support/moves.js";
import { editViews } from "./support/views.js";

const { launchOptions } = config.use;
const SMALL = { width: 360, height: 640 };
const USUAL_TERM_PX = 15;

async function openPreview(fixtures, page) {
  const party = await seatSix(fixtures);
  await allSend([party.players[0]], { type: "start" });
  await handOver(page, party);
  await allReady(party.players.slice(1), "preview");
  return party.players;
}

/** Runs in the page. @returns {string[]} whatever is cut off, out of reach or too small */
function findFaults(leastTermPx) {
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter((part) =>
      part.checkVisibility({ visibilityProperty: true }),
    );
  const faults = [];
  const frame = root.matches("dialog") ? root : document.documentElement;
  if (frame.scrollWidth > frame.clientWidth) faults.push("it scrolls sideways");
  for (const part of all("button, a, h1, h2, p:not(.visually-hidden *), .fitted")) {
    const name = `${part.className} "${part.textContent.slice(0, 30)}"`;
    if (part.clientWidth > 1 && part.scrollWidth > part.clientWidth + 8)
      faults.push(`cut off: ${name}`);
    if (!part.matches("button, a")) continue;
    part.scrollIntoView({ block: "center" });
    const { x, y, width, height } = part.getBoundingClientRect();
    if (!part.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.push(`out of reach: ${name}`);
  }
  for (const text of all(".term .fitted > span")) {
    if (Number.parseFloat(getComputedStyle(text).fontSize) < leastTermPx)
      faults.push(`too small: ${text.textContent}`);
  }
  return faults;
}

test("at 200% all text grows, and everything can be reached", async ({
  playwright,
  server,
  newSocketPlayer,
}) => {
  const args = [...launchOptions.args, "--blink-settings=defaultFontSize=32"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage({ locale: "de", reducedMotion: "reduce" });
  const check = async (state, sign) => {
    await page.locator(sign).waitFor();
    for (const size of [{ width: 1440, height: 900 }, { width: 664, height: 390 }, SMALL]) {
      await page.setViewportSize(size);
      const message = `${state} at ${size.width}×${size.height}`;
      const faults = () => page.evaluate(findFaults, 1.6 * USUAL_TERM_PX);
      await expect.poll(faults, { message, timeout: 5000 }).toEqual([]);
    }
  };
  try {
    await page.goto(server.url);
    await check("start", ".start");
    await openPreview({ server, newSocketPlayer }, page);
    await check("preview", ".preview");
    await readyUp(page);
    await check("drawing", ".ink-pad");
    const { number } = await readSecret(page);
    await putPencilDown(page);
    await choose(page, 1, number);
    await check("guessing one's own row", ".advice.warning");
    await choose(page, 2, (number % 7) + 1);
    await check("guessing", ".lay");
    await page.locator(".finish > .button").click();
    await check("finishing", "dialog");
    await page.keyboard.press("Escape");
    await finish(page);
    await check("waiting", ".waiting");
    await expect(page.locator(".waiting h1")).toBeFocused();
    await page.locator(".menu-button").click();
    await check("menu", ".menu");
  } finally {
    await browser.close();
  }
});

test("a long word is broken before it gets tiny", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer({ viewport: SMALL });
  const long = "Donaudampfschifffahrtskapitän";
  await editViews(page, ({ table }) => {
    if (table.holder) table.holder[0].terms["*"][0] = long;
  });
  await openPreview({ server, newSocketPlayer }, page);
  await expect(term(page, 1)).toHaveText(long);
  await expect.poll(() => page.evaluate(findFaults, 13)).toEqual([]);
});

test("a thumbnail's line is two pixels wide, and a small window keeps a sheet to draw on", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer({ viewport: SMALL });
  const [, ben] = await openPreview({ server, newSocketPlayer }, page);
  await readyUp(page);
  await ben.until(({ you }) => you.secret);
  await ben.draw([line([0.1, 0.5], [0.9, 0.5])]);
  const canvas = tile(page, 1).locator("canvas");
  const { width } = await canvas.boundingBox();
  expect(width).toBeGreaterThan(58);
  await expect.poll(async () => ((await inkShare(canvas)) * width) / 0.8).toBeGreaterThan(1.9);

  await page.setViewportSize({ width: 412, height: 380 });
  const sheetWidth = async () => (await page.locator(".ink-pad").boundingBox()).width;
  await expect.poll(sheetWidth).toBeGreaterThan(250);
});
