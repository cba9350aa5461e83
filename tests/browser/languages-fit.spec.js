// Every language on a small phone: no label or term is cut off, and no letter lacks its font.
import { allTextOf } from "../../web/fonts.mjs";
import { CODES } from "../../web/strings.mjs";
import { cutTextInAnyLanguage, findCutText, setBrowserLanguage } from "./screens/languages.js";
import { button } from "./screens/lobby.js";
import { choose, putPencilDown, readyUp } from "./screens/play.js";
import { deal, seatAll } from "./screens/table.js";
import { previewWith } from "./screens/terms.js";
import { tour } from "./screens/tour.js";
import { expect, test } from "./support/index.js";
import { allReady } from "./support/moves.js";
import { editViews } from "./support/views.js";

const SMALL = { viewport: { width: 360, height: 640 } };
const LEAST_TERM_PX = 9;

test("no label is cut off on any screen of an evening", async ({ newPlayer, newSocketPlayer }) => {
  test.slow();
  const page = await newPlayer(SMALL);
  const faults = [];
  await tour(page, newSocketPlayer, async (screen) => {
    // Each language would lay out its whole deck there.
    if (screen !== "print") faults.push(...(await cutTextInAnyLanguage(page, screen)));
  });
  expect(faults).toEqual([]);
});

test("nor in a round of pictures", async ({ server, newPlayer, newSocketPlayer }) => {
  const options = { settings: { deck: "pictures", gentle: true }, device: SMALL };
  const page = await newPlayer(SMALL);
  // One of the longest names of a picture, which few deals hold.
  await editViews(page, ({ table }) => {
    const greek = table.holder?.[0].terms.el;
    if (greek) greek[0] = "χριστου\u00adγεννιάτικο δέντρο";
  });
  const room = await previewWith({ server, newPlayer: () => page, newSocketPlayer }, options);
  await allReady(room.sockets, "preview");
  await expect(room.page.locator(".ready-who .ready")).toHaveCount(2);
  const faults = await cutTextInAnyLanguage(room.page, "the last to be ready");
  await readyUp(room.page);
  await expect(room.page.locator(".secret-picture")).toBeVisible();
  expect([...faults, ...(await cutTextInAnyLanguage(room.page, "a secret picture"))]).toEqual([]);
});

test("the check sees a label that is cut off", async ({ newPlayer }) => {
  const page = await newPlayer(SMALL);
  await page.goto("/");
  await button(page, "Join").evaluate((it) => it.append("w".repeat(40)));
  expect(await page.evaluate(findCutText)).not.toEqual([]);
});

/** Runs in the page. The widest terms, and those with the widest part that cannot break. */
function hardestOf(terms) {
  const context = document.createElement("canvas").getContext("2d");
  context.font = `700 16px ${getComputedStyle(document.body).fontFamily}`;
  const width = (text) => context.measureText(text).width;
  const widestPart = (term) => Math.max(...term.split(/[ \u00ad-]/).map(width));
  const by = (size) =>
    terms
      .map((term) => [size(term), term])
      .sort(([a], [b]) => b - a)
      .map(([, term]) => term);
  return [by(width).slice(0, 7), by(widestPart).slice(0, 7), by(widestPart).slice(7, 14)];
}

test("the hardest terms fit the holder, and every letter has its font", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer(SMALL);
  let hardest = {};
  await editViews(page, ({ table }) => {
    for (const [letter, face] of table.holder?.entries() ?? [])
      for (const code of Object.keys(face.terms))
        face.terms[code] = hardest[code]?.[letter] ?? face.terms[code];
  });
  const fixtures = { server, newPlayer: () => page, newSocketPlayer };
  await deal(await seatAll(fixtures, ["Anna", "Ben", "Cleo"], "Anna"));
  await putPencilDown(page);
  await choose(page, 1, 1);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("DOM.enable");
  await devtools.send("CSS.enable");
  const faults = [];
  for (const code of CODES) {
    const letters = [...new Set(allTextOf(code).match(/[\p{L}\p{M}]/gu))];
    await page.evaluate(
      async ([lang, textContent]) => {
        document.querySelector("#letters")?.remove();
        const all = Object.assign(document.createElement("p"), {
          id: "letters",
          lang,
          textContent,
        });
        document.body.append(all);
        await document.fonts.load(`700 1em ${getComputedStyle(all).fontFamily}`, textContent);
        all.getBoundingClientRect();
      },
      [code, letters.filter((letter) => /\p{L}/u.test(letter)).join(" ")],
    );
    const { root } = await devtools.send("DOM.getDocument", { depth: 0 });
    const all = await devtools.send("DOM.querySelector", {
      nodeId: root.nodeId,
      selector: "#letters",
    });
    const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", all);
    for (const { familyName, glyphCount } of fonts.filter((font) => !font.isCustomFont))
      faults.push(`${code}: ${glyphCount} letters fall back to ${familyName}`);
    await page.locator("#letters").evaluate((it) => it.remove());

    const decks = [code, `pictures:${code}`].map((id) => `${server.directUrl}/api/decks/${id}`);
    const cards = (await Promise.all(decks.map(async (url) => (await fetch(url)).json()))).flatMap(
      (deck) => deck.cards,
    );
    hardest = {
      [code]: await page.evaluate(
        hardestOf,
        cards.flatMap(({ faces }) => faces.flat()),
      ),
    };
    await setBrowserLanguage(page, code);
    await expect(page.locator(".holder .term").first()).toHaveText(hardest[code][0][0]);
    await expect.soft
      .poll(() => page.evaluate(findCutText), { message: code, timeout: 2000 })
      .toEqual([]);
    const sizes = await page
      .locator(".holder .fitted > span")
      .evaluateAll((all) =>
        all.map((it) => [Number.parseFloat(getComputedStyle(it).fontSize), it.textContent]),
      );
    for (const [px, term] of sizes)
      if (px < LEAST_TERM_PX) faults.push(`${code}: ${term} is ${px} px`);
  }
  expect(faults).toEqual([]);
});
