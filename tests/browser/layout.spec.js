// Every state of the preview and of play, at six sizes, in German with the longest terms and names.
import { readFileSync } from "node:fs";
import { button } from "./screens/lobby.js";
import { choose, finish, guess, putPencilDown, readSecret, readyUp } from "./screens/play.js";
import { expect, test } from "./support/index.js";
import { editViews } from "./support/views.js";

const SIZES = [
  [360, 640],
  [390, 664],
  [412, 380],
  [664, 390],
  [820, 1180],
  [1440, 900],
];

/** Two faces of the longest German terms, and one of those with the longest unbreakable parts. */
function hardestFaces() {
  const rows = readFileSync(new URL("../../decks/de.csv", import.meta.url), "utf8").split("\n");
  const terms = rows.flatMap((row) => row.split(",").slice(2));
  const longestPart = (term) => Math.max(...term.split(/[ \u00ad-]/).map((part) => part.length));
  const by = (size) => [...terms].sort((a, b) => size(b) - size(a));
  const longest = by((term) => term.length);
  longest[0] = "wer anderen eine Grube gräbt, der fällt am Ende selbst rein!";
  const faces = [longest.slice(0, 7), longest.slice(7, 14), by(longestPart).slice(0, 7)];
  return faces.map((de) => ({ level: 4, terms: { de } }));
}

/** The server shuffles, so the hardest cards are put into its views on their way to the page. */
function showHardestFaces(page) {
  const holder = hardestFaces();
  return editViews(page, ({ table }) => {
    if (table.holder) table.holder = holder;
  });
}

/** Runs in the page. @returns {string[]} whatever scrolls, overlaps, is cut off or is too small */
function findFaults() {
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const name = (element) => `${element.className} "${element.textContent.slice(0, 30)}"`;
  const box = (element) => element.getBoundingClientRect();
  const within = (a, b) =>
    a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  const parts = all(
    "main :is(button, .sheet, .fitted, .clock, .round, .black-tokens, h1, .briefing > *, .ready-who)",
  );
  for (const [index, part] of parts.entries()) {
    if (!within(box(part), new DOMRect(0, 0, innerWidth, innerHeight)))
      faults.push(`off screen: ${name(part)}`);
    for (const other of parts.slice(index + 1)) {
      const clash = part.contains(other)
        ? !within(box(other), box(part))
        : overlap(box(part), box(other));
      if (clash) faults.push(`overlap: ${name(part)} and ${name(other)}`);
    }
  }
  for (const text of all(".fitted > span")) {
    if (!within(box(text), box(text.parentElement))) faults.push(`clipped: ${name(text)}`);
    if (text.style.overflowWrap && text.closest(".holder"))
      faults.push(`broken mid-word: ${name(text)}`);
  }
  for (const term of innerHeight > innerWidth ? all("button.term") : []) {
    if (box(term).height < 43.9) faults.push(`under 44 px: ${name(term)}`);
  }
  return faults;
}

async function expectFit(page, state) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const message = `${state} at ${width}×${height}`;
    await expect.poll(() => page.evaluate(findFaults), { message }).toEqual([]);
  }
}

async function expectAllAtOnce(page, count) {
  for (const [width, height] of SIZES.slice(-2)) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(".term:visible")).toHaveCount(21);
    await expect(page.locator(".tile canvas:visible")).toHaveCount(count);
  }
}

for (const count of [3, 6]) {
  test(`nothing scrolls, overlaps or is cut off with ${count} players`, async ({
    server,
    newPlayer,
    newSocketPlayer,
  }) => {
    const nameOf = (seat) => `Maximiliane-Wilhelmine ${seat}`;
    const code = await server.createRoom();
    const others = [];
    while (others.length < count - 1)
      others.push(await newSocketPlayer(code, nameOf(others.length)));
    const page = await newPlayer({ locale: "de", reducedMotion: "reduce" });
    await showHardestFaces(page);
    await page.goto(`/r/${code}`);
    await page.getByRole("textbox").fill(nameOf(count - 1));
    await page.keyboard.press("Enter");
    await others[0].until(({ table }) => table.seats[count - 1]);
    await others[0].send({ type: "configure", timePressure: true, timeLimitS: 600 });
    await others[0].send({ type: "start" });

    await expect(page.getByText("Zeitdruck:")).toBeVisible();
    await expectFit(page, "preview");
    for (const other of others) {
      await other.until(({ table }) => table.phase === "preview");
      await other.send({ type: "ready", on: true });
    }
    await readyUp(page);
    const secret = await readSecret(page);
    await expectFit(page, "drawing");
    await expectAllAtOnce(page, count - 1);

    await page.setViewportSize({ width: 360, height: 640 });
    await button(page, "Begriffe").click();
    await expect(page.locator(".term:visible")).toHaveCount(21);
    await expectFit(page, "reading the cards");

    await putPencilDown(page);
    await expect(page.locator(".advice.hinting")).toBeVisible();
    await expectFit(page, "the first guess's hint");
    await choose(page, 0, secret.number);
    await expect(page.locator(".advice.warning")).toBeVisible();
    await expectFit(page, "guessing, with both warnings");
    await guess(page, 0, secret.number);
    await expectFit(page, "guessing");
    await expectAllAtOnce(page, count);

    await finish(page);
    await expectFit(page, "waiting");
  });
}
