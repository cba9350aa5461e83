// The print page, measured in the PDF that the browser makes of it.
import { execFileSync } from "node:child_process";
import { expect, test } from "./support/index.js";

const MM = 72 / 25.4;
const PAPERS = { A4: [210 * MM, 297 * MM], Letter: [612, 792] };
const SERIAL_HEIGHT = 10;

/** Cards whose terms say where they belong, such as back5x7. Every fifth card has one face. */
function deckFile(count) {
  const rows = ["card,level,1,2,3,4,5,6,7"];
  for (let card = 1; card <= count; card++) {
    for (const side of card % 5 ? ["front", "back"] : ["front"]) {
      const terms = [1, 2, 3, 4, 5, 6, 7].map((number) => `${side}${card}x${number}`);
      rows.push([card, (card % 4) + 1, ...terms].join());
    }
  }
  return rows.join("\n");
}

/** @param {import("@playwright/test").Page} page @param {string} text */
function chooseFile(page, text) {
  const file = { name: "ours.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
  return page.getByLabel("Choose a file").setInputFiles(file);
}

/** @returns the PDF's pages, each with its size and its words' centres, in points */
async function printed(page, how = { preferCSSPageSize: true }) {
  await page.evaluate(() => document.fonts.ready);
  const input = await page.pdf(how);
  const boxes = execFileSync("pdftotext", ["-bbox", "-", "-"], { input, encoding: "utf8" });
  const numbers = (tag) => [...tag.matchAll(/"(-?[\d.]+)"/g)].map((match) => Number(match[1]));
  return [...boxes.matchAll(/<page (.*?)>(.*?)<\/page>/gs)].map(([, size, body]) => ({
    size: numbers(size),
    words: [...body.matchAll(/<word (.*?)>(.*?)</g)].map(([, box, text]) => {
      const [left, top, right, bottom] = numbers(box);
      return { text, x: (left + right) / 2, y: (top + bottom) / 2, height: bottom - top };
    }),
  }));
}

/** A card's side: where its serial number stands, centred at its foot, and the words above that. */
function cardOn({ words }, card) {
  const { x, y } = words.find(({ text, height }) => text === `${card}` && height < SERIAL_HEIGHT);
  const inside = (word) => Math.abs(word.x - x) < 27 * MM && word.y < y && word.y > y - 78 * MM;
  return { x, y, texts: words.filter(inside).map(({ text }) => text) };
}

for (const [paper, [width, height]] of Object.entries(PAPERS)) {
  test(`on ${paper} every back lies behind its front`, async ({ newPlayer }) => {
    const page = await newPlayer();
    await page.goto("/print");
    await chooseFile(page, deckFile(13));
    await page.getByRole("combobox", { name: "Paper" }).selectOption(paper);
    await expect(page.getByText("Cards: 13 · Sheets: 2")).toBeVisible();
    const pages = await printed(page);
    expect(pages).toHaveLength(4);
    for (const { size } of pages) {
      expect(Math.hypot(size[0] - width, size[1] - height)).toBeLessThan(1.5);
    }
    for (let card = 1; card <= 13; card++) {
      const [front, back] = pages
        .slice(card > 9 ? 2 : 0, card > 9 ? 4 : 2)
        .map((side) => cardOn(side, card));
      expect(Math.hypot(width - back.x - front.x, back.y - front.y)).toBeLessThan(0.5 * MM);
      expect(front.texts).toContain(`front${card}x7`);
      if (card % 5) expect(back.texts).toContain(`back${card}x7`);
      else expect(back.texts.join("")).not.toMatch(/front|back/);
    }
    await expect(page.locator(".print-card .sheep")).toHaveCount(2);
  });
}

for (const [paper, [width]] of Object.entries(PAPERS)) {
  test(`on ${paper} nothing spills where @page is ignored, as in Safari`, async ({ newPlayer }) => {
    const page = await newPlayer();
    await page.goto("/print");
    await chooseFile(page, deckFile(9));
    await page.getByRole("combobox", { name: "Paper" }).selectOption(paper);
    await expect(page.getByText("Cards: 9 · Sheets: 1")).toBeVisible();
    await page.evaluate(() => {
      for (const sheet of document.styleSheets) {
        while (sheet.cssRules[0] instanceof CSSPageRule) sheet.deleteRule(0);
      }
    });
    const margin = { top: "15mm", right: "15mm", bottom: "15mm", left: "15mm" };
    const pages = await printed(page, { format: paper, margin });
    expect(pages).toHaveLength(2);
    const [front, back] = pages.map((side) => cardOn(side, 9));
    expect(Math.hypot(width - back.x - front.x, back.y - front.y)).toBeLessThan(MM);
  });
}

test("the start page leads to the built-in cards, which all fit", async ({ newPlayer }) => {
  const page = await newPlayer({ locale: "de-DE" });
  await page.goto("/");
  const link = page.getByRole("link", { name: "Karten drucken" });
  await expect(link).toBeVisible();
  const rules = () =>
    [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText))
      .join();
  expect(await page.evaluate(rules)).not.toContain(".print-card");
  await link.click();
  await expect(page.getByLabel("Kartensatz")).toHaveValue("de");
  await expect(page.locator(".print-card").first()).toBeVisible();
  expect(await page.evaluate(rules)).toContain(".print-card");
  const spilling = (terms) =>
    terms
      .filter((term) => {
        const box = term.parentElement;
        return term.offsetWidth > box.clientWidth || term.offsetHeight > box.clientHeight;
      })
      .map((term) => term.textContent);
  await expect.poll(() => page.locator(".fitted > span").evaluateAll(spilling)).toEqual([]);
  const deck = await page.evaluate(async () => (await fetch("api/decks/de")).json());
  expect(await printed(page)).toHaveLength(2 * Math.ceil(deck.cardCount / 9));
});

test("a bad file is explained and the cards stay", async ({ newPlayer }) => {
  const page = await newPlayer();
  await page.goto("/print?deck=de");
  await expect(page.getByRole("combobox", { name: "Deck" })).toHaveValue("de");
  await chooseFile(page, deckFile(2));
  await expect(page.locator(".print-card")).toHaveCount(4);
  await chooseFile(page, "a,b,c,d,e,f,g\nh,i,j,k,l,m");
  await expect(page.getByRole("alert")).toContainText(/line 2/i);
  await expect(page.locator(".print-card")).toHaveCount(4);
});

test("only its host prints a room's own deck", async ({ newPlayer, server }) => {
  const code = await server.createRoom();
  const [host, stranger] = [await newPlayer(), await newPlayer()];
  await host.goto(`/r/${code}`);
  await host.getByRole("textbox").fill("Ada");
  await host.keyboard.press("Enter");
  const upload = async ([room, body]) => {
    const headers = { Authorization: `Bearer ${history.state[`token.${room}`]}` };
    return (await fetch(`r/${room}/deck`, { method: "POST", headers, body })).status;
  };
  await expect.poll(() => host.evaluate(upload, [code, deckFile(40)])).toBe(201);
  for (const page of [host, stranger]) await page.goto(`/print?deck=own&room=${code}`);
  await expect(host.getByText("back39x7")).toBeVisible();
  await expect(stranger.getByRole("alert")).toBeVisible();
  await expect(stranger.locator(".print-card")).toHaveCount(0);
});

test("a list is printed seven to a card, and picture cards with pictures", async ({
  newPlayer,
}) => {
  const page = await newPlayer();
  await page.goto("/print?deck=pictures:de");
  const pear = page.getByRole("listitem").filter({ hasText: /^2Birne$/ });
  await expect(pear.locator("img")).toHaveAttribute("src", "pictures/pear.svg");
  const deck = await page.evaluate(async () => (await fetch("api/decks/pictures:de")).json());
  const loaded = (all) => all.filter((image) => image.naturalWidth).length;
  await expect
    .poll(() => page.locator(".print-card img").evaluateAll(loaded))
    .toBe(deck.faceCount * 7);
  await expect(page.locator(".print-card").first()).toContainText("Fluent Emoji by Microsoft");
  const words = [..."abcdefghijklmn"];
  await chooseFile(page, words.join("\n"));
  await expect(page.locator(".print-card .fitted")).toHaveText(words);
  await expect(page.getByText("Cards: 2 · Sheets: 1")).toBeVisible();
});
