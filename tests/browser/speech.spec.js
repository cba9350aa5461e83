import { joinCrowd, openClassroom } from "./screens/crowd.js";
import { handOver } from "./screens/full-table.js";
import { button } from "./screens/lobby.js";
import { draw, finish, putPencilDown, term, tile } from "./screens/play.js";
import {
  entryAt,
  giveVoices,
  heard,
  previewWith,
  standInForSpeech,
  startPlay,
  vocabulary,
} from "./screens/terms.js";
import { audit } from "./support/axe.js";
import { expect, test } from "./support/index.js";
import { allSend } from "./support/moves.js";

test.use({ serverFlags: ["--clock-rate", "2"] });

const before = standInForSpeech;
const plain = (text) => text.replaceAll("\u00ad", "");

async function flip(page, name) {
  await page.locator(".menu-button").click();
  await page.getByRole("switch", { name }).click();
  await page.keyboard.press("Escape");
}

test("a picture game speaks on a tap, and the secret only by its own button", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const room = await previewWith(
    { server, newPlayer, newSocketPlayer },
    { settings: { deck: "pictures" }, before },
  );
  const { page, sockets } = room;
  const [anna] = sockets;
  const inVoice = (place) => `en-US: ${plain(entryAt(anna, place).word)}`;
  await giveVoices(page, ["de-DE"]);
  await expect(page.locator("span.term")).toHaveCount(21);
  await giveVoices(page, ["de-DE", "en-GB remote", "en-US"]);
  await page.getByRole("button", { name: /^Say B3 / }).click();
  expect(await heard(page)).toEqual([inVoice({ letter: 1, number: 3 })]);

  await startPlay(room);
  const secret = plain(await page.locator("h1").textContent());
  const ownPlace = page.locator(".holder .term", {
    has: page.getByAltText(secret, { exact: true }),
  });
  await draw(page);
  await button(page, "Peek at your picture").click();
  await page.locator(".sheet img").waitFor();
  await button(page, "Words").click();
  await ownPlace.click();
  expect(await heard(page)).toEqual([]);
  await button(page, "Say my word aloud").click();
  expect(await heard(page)).toEqual([`en-US: ${secret}`]);

  await putPencilDown(page);
  await tile(page, anna.seat).click();
  await ownPlace.click();
  const answer = anna.view.you.secret;
  await term(page, answer.number, answer.letter).click();
  expect(await heard(page)).toEqual([]);
  await button(page, "Say it").click();
  expect(await heard(page)).toEqual([inVoice(answer)]);
  await flip(page, "Sound");
  await expect(button(page, "Say it")).toHaveCount(0);
  await flip(page, "Sound");
  await page.locator(".lay").click();
  await allSend(sockets, { type: "finish", stars: 0 });
  await finish(page);
  await button(page, "Say it").waitFor();
  expect(await heard(page)).toEqual([]);
  await button(page, "Say it").click();
  expect(await heard(page)).toHaveLength(1);
});

test("other games are silent until asked, and then speak without soft hyphens", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const words = vocabulary([]).replace(/\t.*/g, "").replace("window", "win\u00addow");
  const { page } = await previewWith(
    { server, newPlayer, newSocketPlayer },
    { list: words, before },
  );
  await button(page, "Menu").click();
  await expect(page.getByRole("switch")).toHaveText(["Sound", "Dark"]);
  await giveVoices(page, ["en-GB"]);
  const aloud = page.getByRole("switch", { name: "Read aloud" });
  await expect(aloud).not.toBeChecked();
  await expect(page.locator("button.term")).toHaveCount(0);
  await aloud.click();
  await page.keyboard.press("Escape");
  const word = page.locator("button.term", { hasText: /^win/ });
  expect(await word.textContent()).toContain("\u00ad");
  await word.click();
  expect(await heard(page)).toEqual(["en-GB: window"]);
});

test("a column is spoken in the language that its heading names, or not at all", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const list = vocabulary(["Englisch", "Français"]);
  const { page } = await previewWith(
    { server, newPlayer, newSocketPlayer },
    { list, settings: { columnChoice: true }, before },
  );
  await giveVoices(page, ["en-GB"]);
  await flip(page, "Read aloud");
  await page.locator("button.term", { hasText: "dog" }).click();
  await button(page, "Français").click();
  await expect(page.locator("span.term")).toHaveCount(21);
  await giveVoices(page, ["en-GB", "fr_FR"]);
  await page.locator("button.term", { hasText: "le chien" }).click();
  expect(await heard(page)).toEqual(["en-GB: dog", "fr_FR: le chien"]);
});

test("a column whose heading names no language is not spoken in the reader's", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const list = vocabulary(["English", "Back"]);
  const { page } = await previewWith(
    { server, newPlayer, newSocketPlayer },
    { list, settings: { columnChoice: true }, before },
  );
  await giveVoices(page, ["en-GB", "fr_FR"]);
  await flip(page, "Read aloud");
  await expect(page.locator("button.term")).toHaveCount(21);
  await button(page, "Back").click();
  await expect(page.locator("span.term")).toHaveCount(21);
});

test("with several tables, hearing a word and marking it are different taps", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const room = await openClassroom({ server, newSocketPlayer }, { deck: "pictures" });
  const pupils = await joinCrowd(newSocketPlayer, room.code, 4);
  await room.host.send({ type: "start" });
  const page = await newPlayer();
  await standInForSpeech(page);
  await handOver(page, { ...room, players: pupils });
  await giveVoices(page, ["en-GB"]);
  await page.getByRole("button", { name: /^Say A1 / }).click();
  const mark = page.getByRole("button", { name: /^I don’t know B2 / });
  await mark.click();
  await expect(mark).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator('.holder [aria-pressed="true"]')).toHaveCount(1);
  expect(await heard(page)).toEqual([
    `en-GB: ${plain(entryAt(room.host, { letter: 0, number: 1 }).word)}`,
  ]);
  await audit(page, "words to hear and to mark", mark);
});
