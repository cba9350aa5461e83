// A table of six that draws for real and guesses as people do: mostly right, sometimes gloriously wrong.
import { readFileSync } from "node:fs";
import { doodleOf } from "../support/doodles.js";
import { allReady, allSend } from "../support/moves.js";

export const NAMES = ["Anna", "Benjamin", "Cleo", "Maximiliane Ortega", "Emre", "Fatou"];

/**
 * Everyone plays on a socket, and `page` then takes over Anna's, the host's, with `handOver`.
 * @param {object} settings for `configure`
 */
export async function seatSix({ server, newSocketPlayer }, settings = {}) {
  const code = await server.createRoom();
  const players = [];
  for (const name of NAMES) players.push(await newSocketPlayer(code, name));
  await players[0].post("deck", readFileSync("decks/bots/en.csv"));
  await players[0].until(({ table }) => table.settings.deck === "own");
  await players[0].send({ type: "configure", learning: false, ...settings });
  return { code, link: `${server.url}/r/${code}`, players };
}

/** @param {import("@playwright/test").Page} page */
export async function handOver(page, { code, link, players: [anna] }) {
  const entry = [`kritzel.token.${code}`, JSON.stringify(anna.token)];
  await page.addInitScript(([key, value]) => localStorage.setItem(key, value), entry);
  await page.goto(link);
}

/** From a preview to play, with every drawing done. */
export async function drawAll(players) {
  await allReady(players, "preview");
  for (const player of players) {
    const { table, you } = await player.until((view) => view.you.secret);
    const terms = Object.values(table.holder[you.secret.letter].terms)[0];
    await player.draw(doodleOf(terms[you.secret.number - 1]));
  }
}

/** Cleo's drawing fools three, who all say one term; Emre is lucky on Anna's; Benjamin is the black sheep. */
export async function guessAll(players) {
  const secret = (seat) => players[seat].view.you.secret;
  const spare = [1, 2, 3, 4, 5, 6, 7].find((n) =>
    players.every((_, seat) => secret(seat).number !== n),
  );
  const odd = {
    "0>2": { letter: 0, number: spare },
    "1>2": { letter: 0, number: spare },
    "3>2": { letter: 0, number: spare },
    "1>0": secret(2),
    "5>0": secret(5),
    "4>0": { ...secret(0), letter: (secret(0).letter + 1) % 3 },
    "2>4": null,
  };
  for (const [guesser, player] of players.entries()) {
    for (const seat of players.keys()) {
      const { [`${guesser}>${seat}`]: term = secret(seat) } = odd;
      if (seat !== guesser && term) await player.send({ type: "guess", seat, ...term });
    }
  }
  for (const player of players) {
    await player.until(({ table }) => table.tokens.black.length === 6 - player.seat);
    await player.send({ type: "finish", stars: player.view.table.tokens.black[0] });
  }
}

/** The whole first round, up to its result. */
export async function playRound(players) {
  if (players[0].view.table.phase === "lobby") await allSend([players[0]], { type: "start" });
  await drawAll(players);
  await guessAll(players);
}
