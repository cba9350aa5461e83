import { button } from "./screens/lobby.js";
import { finish, putPencilDown, readSecret, term, tile } from "./screens/play.js";
import { entryAt, previewWith, startPlay, vocabulary } from "./screens/terms.js";
import { openWall } from "./screens/wall.js";
import { audit } from "./support/axe.js";
import { expect, test } from "./support/index.js";
import { allSend } from "./support/moves.js";

test.use({ serverFlags: ["--clock-rate", "3"] });

const word = (page, text) => page.locator(".holder .term").getByText(text, { exact: true });

const MODES = [
  { name: "everyone reads the first column", settings: {}, secret: "word", holder: "word" },
  { name: "a player chooses", settings: { columnChoice: true }, secret: "other", holder: "other" },
  {
    name: "guessing in the other",
    settings: { guessInOther: true },
    secret: "word",
    holder: "other",
  },
];

for (const mode of MODES) {
  test(`a vocabulary: ${mode.name}, and the reveal shows both`, async ({
    server,
    newPlayer,
    newSocketPlayer,
  }) => {
    const room = await previewWith(
      { server, newPlayer, newSocketPlayer },
      { list: vocabulary(), settings: mode.settings },
    );
    const { page, sockets, code } = room;
    const [anna] = sockets;
    const { columnChoice } = mode.settings;
    await expect(button(page, "French")).toHaveCount(columnChoice ? 1 : 0);
    if (columnChoice) await button(page, "French").click();
    const [shown, hidden] = mode.holder === "word" ? ["dog", "le chien"] : ["le chien", "dog"];
    await expect(word(page, shown)).toBeVisible();
    await expect(page.locator(".holder")).not.toContainText(hidden);
    const tv = await openWall(newPlayer, code);
    await expect(tv.locator(".term", { hasText: shown })).toHaveText(
      columnChoice ? "dog le chien" : shown,
    );
    await expect(tv.locator(".term", { hasText: "taxi" })).toHaveText("taxi");

    await startPlay(room);
    const secret = await readSecret(page);
    expect(secret.term).toBe(entryAt(anna, secret)[mode.secret]);
    await putPencilDown(page);
    const answer = anna.view.you.secret;
    const entry = entryAt(anna, answer);
    await tile(page, anna.seat).click();
    await term(page, answer.number, answer.letter).click();
    await button(page, `It’s “${entry[mode.holder]}”!`).click();
    await expect(tile(page, anna.seat).locator(".tile-term")).toHaveText(entry[mode.holder]);
    await allSend(sockets, { type: "finish", stars: 0 });
    await finish(page);

    const both = [...new Set([entry.word, entry.other])].join(" ");
    await expect(
      page.getByText(both, { exact: true }).and(page.locator(".pile-secret *")),
    ).toBeVisible();
    await anna.send({ type: "end" });
    const { table } = await anna.until((view) => view.table.key);
    await tv.goto(`r/${code}/g/${table.key}`);
    await expect(tv.getByRole("heading", { name: both, exact: true })).toBeVisible();
  });
}

test("columns without headings are named by a word, and the choice can be changed and is kept", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const room = await previewWith(
    { server, newPlayer, newSocketPlayer },
    { list: vocabulary([]), settings: { columnChoice: true } },
  );
  const { page, sockets } = room;
  const columns = (within) => within.getByRole("group", { name: "Your words" }).getByRole("button");
  const entries = [1, 2].map((number) => entryAt(sockets[0], { letter: 0, number }));
  const sample = entries.find(({ word, other }) => word !== other);
  await expect(columns(page)).toHaveText([`“${sample.word}” …`, `“${sample.other}” …`]);
  await audit(page, "a choice of columns", columns(page));
  await startPlay(room);
  const entry = entryAt(sockets[0], await readSecret(page));
  await button(page, "Menu").click();
  await columns(page.getByRole("dialog")).last().click();
  await expect(page.locator(".secret .fitted")).toHaveText(entry.other);
  await page.reload();
  await expect(page.locator(".secret .fitted")).toHaveText(entry.other);
  await expect(word(page, "le chien")).toHaveCount(1);
});

test("built-in cards that fill up a short vocabulary read the same in either column", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const list = vocabulary().split("\n").slice(0, 8).join("\n");
  const { page, sockets } = await previewWith(
    { server, newPlayer, newSocketPlayer },
    { list, settings: { guessInOther: true } },
  );
  const { holder } = sockets[0].view.table;
  const letter = holder.findIndex((face) => !face.other);
  await expect(word(page, "le chien")).toBeVisible();
  await expect(term(page, 1, letter)).toHaveText(holder[letter].terms.en[0]);
});
