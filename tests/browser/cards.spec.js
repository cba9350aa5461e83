// The built-in cards, as players of each language read them.
import { readFileSync } from "node:fs";
import { finish, putPencilDown, readyUp } from "./screens/play.js";
import { expect, test } from "./support/index.js";
import { editViews } from "./support/views.js";

const READABLE_PX = 11;

/** @returns {{card: string, level: number, terms: string[]}[]} the faces, in the file's order */
function readDeck(language) {
  const text = readFileSync(new URL(`../../decks/${language}.csv`, import.meta.url), "utf8");
  const rows = text.trim().split("\n").slice(1);
  return rows.map((row) => {
    const cells = row.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/);
    const [card, level, ...terms] = cells.map((cell) => cell.replace(/^"|"$/g, ""));
    return { card, level: Number(level), terms };
  });
}

async function sitDown(page, code, name) {
  await page.goto(`/r/${code}`);
  await page.getByRole("textbox").fill(name);
  await page.keyboard.press("Enter");
}

/** Looks up the three faces on screen in a deck. @returns {Promise<object[]>} card, side and level */
async function facesOnScreen(page, deck) {
  await expect(page.locator(".preview .term")).toHaveCount(21);
  const shown = await page.locator(".term").allTextContents();
  return [0, 7, 14].map((start) => {
    const terms = shown.slice(start, start + 7);
    const face = deck.find((candidate) => `${candidate.terms}` === `${terms}`);
    expect(face, `${terms} is in the deck`).toBeDefined();
    const side = deck.filter(({ card }) => card === face.card).indexOf(face);
    return { card: face.card, side, level: face.level };
  });
}

test("a German and an English reader play the same cards", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  test.slow();
  const code = await server.createRoom();
  const host = await newSocketPlayer(code, "Anna");
  const pages = [await newPlayer({ locale: "de" }), await newPlayer()];
  for (const [index, page] of pages.entries()) await sitDown(page, code, `Reader ${index}`);
  await host.until(({ table }) => table.seats[2]);
  await host.send({ type: "start" });

  for (const round of [1, 2, 3, 4]) {
    await host.until(({ table }) => table.phase === "preview" && table.round === round);
    const german = await facesOnScreen(pages[0], readDeck("de"));
    expect(await facesOnScreen(pages[1], readDeck("en"))).toEqual(german);
    expect(german.map(({ level }) => level)).toEqual([round, round, round]);
    await host.send({ type: "ready", on: true });
    for (const page of pages) await readyUp(page);
    for (const page of pages) await finish(page, 0);
    await host.until(({ table }) => table.phase === "play");
    await host.send({ type: "finish", stars: 0 });
    await host.until(({ table }) => table.phase === "result");
    await host.send({ type: "skip" });
    await host.send({ type: "ready", on: true });
    for (const page of pages) await page.locator(".ready-toggle").click();
  }
  await host.until(({ table }) => table.phase === "over");
});

/** Lets the test put any faces into the page's latest view. */
async function interceptHolder(page) {
  let show;
  await editViews(page, (view, socket) => {
    show = (holder) => socket.send(JSON.stringify({ ...view, table: { ...view.table, holder } }));
  });
  return (holder) => show(holder);
}

/** Runs in the page, once `terms` are laid out. @returns {Promise<string[]>} those that do not fit */
async function findMisfits({ terms, readablePx }) {
  const frame = () => new Promise(requestAnimationFrame);
  const texts = () => [...document.querySelectorAll(".term .fitted > span")];
  while (`${texts().map((text) => text.textContent)}` !== `${terms}`) await frame();
  await frame();
  await frame();
  return texts().flatMap((text) => {
    const { clientWidth, clientHeight } = text.parentElement;
    const size = Number.parseFloat(getComputedStyle(text).fontSize);
    if (text.style.overflowWrap) return `${text.textContent}: broken mid-syllable`;
    if (text.offsetWidth > clientWidth || text.offsetHeight > clientHeight)
      return `${text.textContent}: clipped`;
    return size < readablePx ? `${text.textContent}: ${size.toFixed(1)} px` : [];
  });
}

for (const language of ["de", "en"]) {
  test(`every term of ${language}.csv fits its cell at 360×640`, async ({
    server,
    newPlayer,
    newSocketPlayer,
  }) => {
    const code = await server.createRoom();
    const others = [await newSocketPlayer(code, "Anna"), await newSocketPlayer(code, "Ben")];
    const page = await newPlayer({ locale: language, viewport: { width: 360, height: 640 } });
    const show = await interceptHolder(page);
    await sitDown(page, code, "Cleo");
    await others[0].until(({ table }) => table.seats[2]);
    await others[0].send({ type: "start" });
    for (const other of others) {
      await other.until(({ table }) => table.phase === "preview");
      await other.send({ type: "ready", on: true });
    }
    await readyUp(page);
    // The holder is smallest while guessing, and any term may be one's own, which is set bolder.
    await putPencilDown(page);
    await others[0].until(({ table }) => table.seats[2].pencilDown);
    await page
      .locator(".holder")
      .evaluate((holder) => holder.style.setProperty("font-weight", "900"));
    await page.evaluate(() => document.fonts.ready);

    const deck = readDeck(language);
    const misfits = [];
    for (let start = 0; start < deck.length; start += 3) {
      const faces = [0, 1, 2].map((offset) => deck[(start + offset) % deck.length]);
      show(faces.map(({ level, terms }) => ({ level, terms: { [language]: terms } })));
      const terms = faces.flatMap((face) => face.terms);
      misfits.push(...(await page.evaluate(findMisfits, { terms, readablePx: READABLE_PX })));
    }
    expect(misfits).toEqual([]);
  });
}
