// Plain lists and vocabularies in the Cards dialog, and the decks that a device keeps.
import { readFileSync } from "node:fs";
import {
  alert,
  cardsRow,
  field,
  hostCards,
  openCards,
  paste,
  playButton,
  shownWords,
  upload,
} from "./screens/cards.js";
import { openDesk } from "./screens/desk.js";
import { button } from "./screens/lobby.js";
import { finish, readSecret } from "./screens/play.js";
import { deal, named, wording } from "./screens/table.js";
import { audit } from "./support/axe.js";
import { expect, test } from "./support/index.js";

const words = (count) => Array.from({ length: count }, (_, index) => `thing${index + 1}`);
const VOCABULARY =
  "Deutsch\tEnglish\tFrançais\nHund\tdog\tchien\nKatze\tcat\tchat\nKuh\tcow\tvache";

test("a pasted list of 25 words is played through a round", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  const code = await hostCards(page, server);
  const sockets = [await newSocketPlayer(code, "Ben"), await newSocketPlayer(code, "Cleo")];
  const lines = [...words(25), "Thing3"].map((word, index) => `${index + 1}. ${word}`);
  await paste(page, `Our party:\n${lines.join("\n")}`);
  await expect(page.getByRole("list", { name: "Left out" }).getByRole("listitem")).toHaveText([
    /Our party.*heading/,
    /Numbers and bullets/,
    /Thing3.*counts once/,
  ]);
  await expect(field(page, "Name of these words")).toHaveValue("Our party");
  await audit(page, "a list", page.getByText("Each round deals 21 of them"));
  await button(page, "Play with these 25 words").click();
  await expect(cardsRow(page)).toHaveText("Cards25 own words");

  await deal({ page, sockets });
  const shown = await page.locator(".holder .term .fitted").allTextContents();
  expect(words(25).filter((word) => shown.includes(word))).toHaveLength(21);
  expect(shown).toContain((await readSecret(page)).term);
  for (const socket of sockets) await socket.send({ type: "finish", stars: 0 });
  await finish(page, 0);
  await sockets[0].until(({ table }) => table.phase === "result");
});

test("edits outlast a late answer, a reload and a failed upload", async ({ server, newPlayer }) => {
  const page = await newPlayer();
  await hostCards(page, server);
  await paste(page, "Dragon\n\ncat\ndog\ncow");
  await named(page, "Put back Dragon").click();
  await named(page, "Remove dog").click();
  await named(page, "Remove cow").press("Enter");
  await button(page, "Undo").click();
  await button(page, "Add a word").click();
  await page.keyboard.type("owl\n");
  await page.keyboard.insertText("bat, Cat, Owl");
  await expect(playButton(page)).toHaveText("Play with these 5 words");

  const held = new Promise((hold) => page.route("**/api/drafts?as=edited", hold, { times: 1 }));
  await field(page, "Word 2").fill("x".repeat(61));
  const late = await held;
  const checked = page.waitForResponse((response) => response.request() !== late.request());
  await field(page, "Word 2").fill("lion");
  await checked;
  await late.continue();
  await (await late.request().response()).finished();
  await page.waitForTimeout(200);
  await expect(field(page, "Word 2")).toHaveValue("lion");
  await expect(page.locator("[aria-invalid]")).toHaveCount(0);

  await field(page, "Word 5").fill("bee");
  await page.mouse.click(1, 1);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.reload();
  await openCards(page);
  await page.route("**/deck", (route) => route.abort(), { times: 1 });
  await playButton(page).click();
  await expect(alert(page)).toContainText("does not answer");
  expect(await shownWords(page)).toEqual(["Dragon", "lion", "cow", "owl", "bee", "Cat", "Owl"]);
  const uploads = [];
  page.on("request", (request) => request.url().endsWith("/deck") && uploads.push(request));
  await page.waitForFunction(() => !document.querySelector(".resting"));
  await playButton(page).dblclick();
  await expect(cardsRow(page)).toHaveText("Cards6 own words");
  expect(uploads).toHaveLength(1);
});

test("a doubtful text offers its other readings, also when typed", async ({
  server,
  newPlayer,
}) => {
  const page = await newPlayer();
  await hostCards(page, server);
  await field(page, "Your own words").pressSequentially("Hund, Hunde\nKuh, Kühe", { delay: 15 });
  await button(page, "Continue").click();
  await expect(page.getByRole("radio", { name: /a word and its translation/ })).toBeChecked();
  await page.getByRole("radio", { name: "Each whole line is one word" }).check();
  await expect.poll(() => shownWords(page)).toEqual(["Hund, Hunde", "Kuh, Kühe"]);
  await page.getByRole("radio", { name: "Each line has several words" }).check();
  await expect(playButton(page)).toHaveText("Play with these 4 words");
});

test("a vocabulary is set up in each of its three ways", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  const ben = await newSocketPlayer(await hostCards(page, server), "Ben");
  const expectSettings = (expected) =>
    expect
      .poll(() => {
        const { columns, columnChoice = false, guessInOther = false } = ben.view.table.settings;
        return [columns, columnChoice, guessInOther];
      })
      .toEqual(expected);
  await paste(page, VOCABULARY);
  await page.getByRole("combobox", { name: "First column" }).selectOption("Français");
  await page.getByRole("radio", { name: "Draw one, guess the other" }).check();
  await expect(page.getByText(wording("draw from Français and guess in English"))).toBeVisible();
  await audit(page, "a vocabulary", field(page, "Word 3, column 3"));
  await button(page, "Play with these 3 words").click();
  await expectSettings([[2, 1], false, true]);

  await openCards(page);
  await page.getByRole("radio", { name: /^Each player chooses/ }).check();
  await expectSettings([[2, 1], true, false]);
  await page.getByRole("radio", { name: /^Everyone plays the first/ }).check();
  await page.getByRole("combobox", { name: "First column" }).selectOption("English");
  await expectSettings([[1, 2], false, false]);
  await expect(cardsRow(page)).toHaveText(/3 own words · \W?English/);
  await audit(page, "the choice of decks", page.getByText("Kept on this device"));
});

test("a kept deck is used in a new room, saved as a file and forgotten", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  await hostCards(page, server);
  await upload(page, VOCABULARY, "Unit 3.tsv");
  await page.getByRole("radio", { name: /^Each player chooses/ }).check();
  await playButton(page).click();
  await expect(cardsRow(page)).toContainText("3 own words");
  await openCards(page);
  await page.getByRole("combobox", { name: "Second column" }).selectOption("Français");

  const ben = await newSocketPlayer(await hostCards(page, server), "Ben");
  await button(page, "Unit 3 3 words Play").click();
  const { table } = await ben.until(({ table }) => table.settings.columnChoice);
  expect(table.headings).toEqual(["Deutsch", "Français"]);

  await openCards(page);
  await named(page, "Edit or save Unit 3").click();
  await field(page, "Word 3, column 1").fill("Kühe");
  const saving = page.waitForEvent("download");
  await button(page, "Save as a file").click();
  const download = await saving;
  expect(download.suggestedFilename()).toBe("kritzel-Unit-3.csv");
  const saved = readFileSync(await download.path(), "utf8");
  expect(saved).toMatch(/^\ufeff.*Deutsch.*\nHund,dog,chien\n.*\nKühe,cow,vache\n$/);
  await button(page, "Back to all cards").click();
  await named(page, "Forget Unit 3").click();
  await button(page, "Yes, forget").click();
  await expect(page.getByText("Kept on this device")).toHaveCount(0);
  await upload(page, saved);
  await expect(field(page, "Heading of column 3")).toHaveValue("Français");
  await expect(field(page, "Word 3, column 1")).toHaveValue("Kühe");
});

test("a full storage is told, and forgetting a deck makes room", async ({ server, newPlayer }) => {
  const page = await newPlayer();
  await hostCards(page, server);
  await upload(page, words(900).join("\n"), "Old.txt");
  await playButton(page).click();
  await expect(cardsRow(page)).toContainText("900 own words");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; ) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await openCards(page);
  await upload(page, words(30).join("\n"), "New.txt");
  await expect(page.getByText("a reload would lose these words")).toBeVisible();
  await playButton(page).click();
  await expect(alert(page)).toContainText(/New.*is not kept for next time/);
  await expect(cardsRow(page)).toContainText("30 own words");
  await named(page, "Forget Old").click();
  await button(page, "Yes, forget").click();
  await page.reload();
  await openCards(page);
  await expect(page.locator(".deck-shelf .deck-option")).toHaveText(["New 30 words Play"]);
});

test("of 5,000 words a part is shown, with every problem and whatever is searched for", async ({
  server,
  newPlayer,
}) => {
  const page = await newPlayer();
  await hostCards(page, server);
  const long = "x".repeat(61);
  await paste(page, words(5000).with(4320, long).join("\n"));
  await expect.poll(() => shownWords(page)).toEqual([...words(60), long]);
  await field(page, "Word 4,321").fill("short");
  await page.getByRole("searchbox", { name: "Find a word" }).fill("thing4999");
  await named(page, "Remove thing4999").click();
  await button(page, "Play with these 4,999 words").click();
  await expect(cardsRow(page)).toHaveText("Cards4,999 own words");
});

test("a host without a seat brings words from the desk", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { page, pupils } = await openDesk({ server, newPlayer, newSocketPlayer }, 3);
  await openCards(page);
  await paste(page, VOCABULARY);
  await page.getByRole("radio", { name: "Draw one, guess the other" }).check();
  await playButton(page).click();
  const { table } = await pupils[0].until(({ table }) => table.settings.guessInOther);
  expect(table.headings).toEqual(["Deutsch", "English"]);
});

test("a kept deck is played with the way that was just chosen for it, and survives a look offline", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  const ben = await newSocketPlayer(await hostCards(page, server), "Ben");
  await paste(page, VOCABULARY);
  await playButton(page).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await openCards(page);
  await page.getByRole("radio", { name: "Draw one, guess the other" }).check();
  await ben.until(({ table }) => table.settings.guessInOther);
  await page.route("**/api/drafts*", (route) => route.abort());
  await page.getByRole("button", { name: /^Edit or save/ }).click();
  await button(page, "Back to all cards").click();
  const uploaded = page.waitForResponse("**/deck");
  await page.getByRole("button", { name: /3 words.*Play$/ }).click();
  await uploaded;
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.reload();
  await openCards(page);
  await expect(page.getByRole("radio", { name: "Draw one, guess the other" })).toBeChecked();
});

test("the longest list can be edited, also on a device whose storage is damaged", async ({
  server,
  newPlayer,
}) => {
  const page = await newPlayer();
  await page.addInitScript(() => {
    localStorage["kritzel.deck.kept"] = "{}";
    localStorage["kritzel.deck.work"] = "{}";
  });
  await hostCards(page, server);
  await upload(
    page,
    words(35_000)
      .map((word) => `a longer ${word}`)
      .join("\n"),
  );
  await field(page, "Word 2").fill("A longer thing1");
  await expect(playButton(page)).toHaveText("Play with these 34,999 words");
});
