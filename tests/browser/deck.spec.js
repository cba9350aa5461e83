// Choosing the cards, and the host's own rows of seven: uploaded, mended, refused and played.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import {
  alert,
  cardsRow,
  cells,
  faces,
  field,
  hostCards,
  openCards,
  paste,
  playButton,
  shownWords,
  upload,
} from "./screens/cards.js";
import { button, join, setting } from "./screens/lobby.js";
import { finish, readSecret, readyUp } from "./screens/play.js";
import { leaveResult } from "./screens/result.js";
import { named, wording } from "./screens/table.js";
import { audit } from "./support/axe.js";
import { expect, test } from "./support/index.js";

test("a whole game is played on an uploaded deck", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  const code = await hostCards(page, server);
  const others = [await newSocketPlayer(code, "Ben"), await newSocketPlayer(code, "Cleo", "de")];
  const unseen = new Set(faces(12).map(String));
  await upload(page, `\ufeff${cells(faces(12), ";")}`);
  await expect.poll(() => shownWords(page)).toEqual(faces(9).flat());
  await button(page, "Show more (3 hidden)").click();
  await expect.poll(() => shownWords(page)).toEqual(faces(12).flat());
  await expect(cardsRow(page)).toContainText("Kritzel’s cards");
  await button(page, "Play with these 12 rows").click();
  await expect(cardsRow(page)).toContainText("Own cards · 12 rows of seven");
  await openCards(page);
  await expect(page.getByRole("link", { name: "Print" })).toHaveAttribute(
    "href",
    `print?deck=own&room=${code}`,
  );
  await button(page, "Done").click();
  await button(page, "Start").click();

  const othersSend = async (phase, command) => {
    for (const other of others) {
      await other.until(
        ({ table, you }) => table.phase === phase && you.may.includes(command.type),
      );
      await other.send(command);
    }
  };
  for (let round = 1; round <= 4; round++) {
    await othersSend("preview", { type: "ready", on: true });
    await readyUp(page);
    const { letter, number, term } = await readSecret(page);
    const shown = await page.locator(".holder .term .fitted").allTextContents();
    for (const first of [0, 7, 14])
      expect(unseen.delete(String(shown.slice(first, first + 7)))).toBe(true);
    expect(term).toBe(shown[letter * 7 + number - 1]);
    await expect(page.locator("u")).toHaveCount(0);
    await othersSend("play", { type: "finish", stars: 0 });
    await finish(page, 0);
    await button(page, "Skip for all").click();
    await expect(page.locator("u")).toHaveCount(0);
    await othersSend("result", { type: "ready", on: true });
    await leaveResult([page]);
  }
  await others[0].until(({ table }) => table.phase === "over");
});

test("three different problems are marked at once, and mended in place", async ({
  server,
  newPlayer,
}) => {
  const page = await newPlayer();
  await hostCards(page, server);
  const rows = faces(30).map((face) => ["", "", ...face]);
  rows[1][1] = "tricky";
  rows[4][8] = rows[4][2];
  rows[27][5] = "";
  await paste(page, `card\tlevel\t1\t2\t3\t4\t5\t6\t7\n${cells(rows, "\t")}`);
  const level = page.getByRole("combobox", { name: "Level of row 2", exact: true });
  const [twice, empty] = [field(page, "Row 5, word 7"), field(page, "Row 28, word 4")];
  await expect(level).toHaveAccessibleDescription(/tricky\W+is no level/);
  await expect(twice).toHaveAccessibleDescription(/in this row twice/);
  await expect(empty).toHaveAccessibleDescription(/only \W?6\W? of its seven/);
  await expect(page.locator("[aria-invalid]")).toHaveCount(3);
  await expect(playButton(page)).toHaveCount(0);
  await audit(page, "rows with problems", page.getByText("3 problems to mend"));
  for (const place of [level, twice, empty, level]) {
    await button(page, "Next problem").press("Enter");
    await expect(place).toBeFocused();
    await expect(place).toBeInViewport();
  }
  await level.selectOption("Easy");
  await twice.fill("kite");
  await expect(page.getByText("1 problem to mend")).toBeVisible();
  await empty.fill("yo-yo");
  await expect(playButton(page)).toHaveText("Play with these 30 rows");
  await expect(empty).toBeFocused();
  await playButton(page).click();
  await expect(cardsRow(page)).toContainText("30 rows of seven");

  await page.evaluate(() => localStorage.removeItem("kritzel.deck.kept"));
  await openCards(page);
  await button(page, "See and edit this table’s words").click();
  await expect(twice).toHaveValue("kite");
  await expect(level).toHaveValue("1");
});

test("too few rows are mixed, and faulty ones played as a list", async ({ server, newPlayer }) => {
  const page = await newPlayer();
  await hostCards(page, server);
  await paste(page, cells(faces(3), "\t"));
  await button(page, "Play with these 3 rows and Kritzel’s cards").click();
  await expect(cardsRow(page)).toContainText("Own cards · 3 rows of seven · mixed");
  await openCards(page);
  await setting(page, "Mix with").uncheck();
  await expect(cardsRow(page)).toContainText("9 cards are missing");

  await paste(page, cells([...faces(3), [..."uvwxyz"]], "\t"));
  await button(page, "Play as a plain list instead").click();
  await button(page, "Play with these 27 words").click();
  await expect(cardsRow(page)).toHaveText("Cards27 own words");
});

test("rows that lack a level are refused once, and then mixed", async ({ server, newPlayer }) => {
  const page = await newPlayer();
  await hostCards(page, server);
  const green = faces(12).map((face) => ["green", ...face]);
  await paste(page, `level,1,2,3,4,5,6,7\n${cells(green, ",")}`);
  await button(page, "Play with these 12 rows").click();
  await expect(alert(page)).toContainText(/your levels need \W?9\W? more/);
  await button(page, "Play with these 12 rows and Kritzel’s cards").click();
  await expect(cardsRow(page)).toContainText("12 rows of seven · mixed");
});

test("problems without a place are said plainly", async ({ server, newPlayer }) => {
  const page = await newPlayer();
  await hostCards(page, server);
  for (const [content, message] of [
    [Buffer.from(cells(faces(12), ","), "latin1"), "not UTF-8"],
    ["", "There are no words"],
    [Buffer.alloc(1024 * 1024 + 1, "a"), "at most 1 MiB"],
    [
      `German,English,${[..."abcdefg"].map((x) => `Language ${x}`)}\n${[..."abcdefghi"]}`,
      "more than eight columns",
    ],
  ]) {
    await upload(page, content);
    await expect(alert(page)).toContainText(message);
  }
  await expect(playButton(page)).toBeDisabled();
  await field(page, "The original text").fill(`${cells(faces(2), ",")}\n"a,b,c,d,e,f,g`);
  await expect(alert(page)).toContainText("Line 3: A quotation mark is never closed");
  await field(page, "The original text").fill(cells(faces(2), ","));
  await expect.poll(() => shownWords(page)).toEqual(faces(2).flat());
});

test("each language's template is a deck", async ({ server, newPlayer }) => {
  const page = await newPlayer();
  await hostCards(page, server);
  const german = await fetch(`${server.directUrl}/kritzel-vorlage.csv`);
  await upload(page, Buffer.from(await german.arrayBuffer()));
  await expect.poll(() => shownWords(page)).toContain("Mülltonne");
  await expect(playButton(page)).toContainText("these 4 rows");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download a template" }).click();
  await named(page, "Back to all").click();
  await page.getByLabel("Choose a file").setInputFiles(await (await download).path());
  await expect.poll(() => shownWords(page)).toContain("flowerpot");
  await expect(playButton(page)).toContainText("these 4 rows");
});

test.describe("with installed decks", () => {
  const folder = `${tmpdir()}/kritzel-decks-${process.pid}`;
  test.use({ serverFlags: ["--decks", folder] });
  test.beforeAll(() => {
    mkdirSync(folder);
    writeFileSync(`${folder}/Biology & art.csv`, cells(faces(14), ","));
    writeFileSync(`${folder}/Unit 3.tsv`, "Hund\tdog\nKatze\tcat\nKuh\tcow");
  });
  test.afterAll(() => rmSync(folder, { recursive: true }));

  test("everybody sees the host's choice", async ({ server, newPlayer }) => {
    const page = await newPlayer();
    await hostCards(page, server);
    const other = await newPlayer();
    await join(other, page.url(), "Ben");
    await page.getByRole("radio", { name: /Biology & art/ }).check();
    await page.getByText("Show the words").click();
    await expect(page.locator(".deck-terms li")).toHaveCount(14);
    await expect(cardsRow(other)).toContainText(/Biology & art.* · 14 rows/);
    await expect(button(other, "Change the cards")).toHaveCount(0);

    await page.getByRole("radio", { name: /Unit 3/ }).check();
    await page.getByRole("combobox", { name: "First column" }).selectOption("dog, cat\u00a0…");
    await page.getByRole("radio", { name: "Draw one, guess the other" }).check();
    await expect(page.getByText(wording("draw from dog, cat and guess in Hund"))).toBeVisible();
    await expect(cardsRow(other)).toContainText("3 words · draw from one column");

    const pictures = page.getByRole("radio", { name: /^Pictures.*Fluent Emoji by Microsoft, MIT/ });
    await pictures.check();
    await expect(cardsRow(other)).toHaveText("CardsPictures");
    const loaded = (all) => all.filter((image) => image.naturalWidth).length;
    await expect.poll(() => page.locator(".deck-glimpse img").evaluateAll(loaded)).toBe(6);
  });
});
