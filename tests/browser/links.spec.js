// Codes and links as people really type and paste them.
import { button } from "./screens/lobby.js";
import { expect, test } from "./support/index.js";
import { allReady, allSend } from "./support/moves.js";

/** @param {string} text */
function fullWidth(text) {
  return text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
}

test("the code field finds the code in whatever is pasted", async ({ server, newPlayer }) => {
  const code = await server.createRoom();
  const link = `${server.url}/r/${code}`;
  const page = await newPlayer();
  const offer = async (text) => {
    await page.goto("/");
    await page.getByRole("textbox").fill(text);
    await page.keyboard.press("Enter");
  };
  for (const text of [
    link,
    `${link}/tv`,
    `https://example.org/r/winter/r/${code.toLowerCase()}?from=chat`,
    `Come and play (${link}). At eight!`,
    fullWidth(code.toLowerCase()),
    `“${code.slice(0, 3)}\u3000–\u200b${code.slice(3)}”.`,
  ]) {
    await offer(text);
    await expect(page, text).toHaveURL(link);
  }
  for (const text of [`${link}X`, `${code}X`, server.url]) {
    await offer(text);
    await expect(page.getByRole("alert"), text).toContainText("six letters");
  }
});

test("a link opens with a sentence's punctuation on its end", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const code = await server.createRoom();
  const players = [];
  for (const name of ["Anna", "Ben", "Cleo"]) players.push(await newSocketPlayer(code, name));
  await players[0].send({ type: "start" });
  await allReady(players, "preview");
  await allSend(players, { type: "finish", stars: 0 });
  await players[0].until(({ table }) => table.phase === "result");
  const { table } = await players[0].send({ type: "end" });
  const page = await newPlayer();
  for (const [path, sign] of [
    [`/r/${code}`, page.getByRole("textbox", { name: "Your name" })],
    [`/r/${code}/g/${table.key}`, button(page, "Save poster")],
  ]) {
    for (const tail of [".", ").", "!", "”,", "。"]) {
      await page.goto(path + tail);
      await expect(sign, path + tail).toBeVisible();
      await expect(page).toHaveURL(path);
    }
  }
});
