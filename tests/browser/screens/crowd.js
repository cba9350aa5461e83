// A class or a wedding on sockets, which draws for real and guesses as people do.
import { readFileSync } from "node:fs";
import { doodleOf } from "../support/doodles.js";

const FIRST_NAMES = (
  "Anna Ben Cleo Deniz Emre Fatou Greta Hugo Ida Jonas Kofi Lena Mats Noor Oskar Pia Quentin Rosa " +
  "Sami Tilda Umut Vera Wim Xenia Yusuf Zoë Maximiliane Alexandros Bo Amira"
).split(" ");
const SURNAMES = ["", " K.", " Lindqvist", " Okafor-Meier", " R."];

/** The same for the same index, and different for the first 150. */
export function nameOf(index) {
  return FIRST_NAMES[index % FIRST_NAMES.length] + SURNAMES[Math.floor(index / FIRST_NAMES.length)];
}

/**
 * A room with several tables, whose host "Ms Rivera" is on a socket and has no seat.
 * `handOver(page, { code, link, players: [host] })` gives her desk to a page.
 */
export async function openClassroom({ server, newSocketPlayer }, settings = {}) {
  const code = await server.createRoom();
  const host = await newSocketPlayer(code, "Ms Rivera");
  await host.post("deck", readFileSync("decks/bots/en.csv"));
  await host.until(({ table }) => table.settings.deck === "own");
  await host.send({ type: "configure", tables: true, learning: false, ...settings });
  await host.send({ type: "watch", keepHost: true });
  return { code, link: `${server.url}/r/${code}`, host };
}

export async function joinCrowd(newSocketPlayer, code, count, firstIndex = 0) {
  const pupils = [];
  for (let index = firstIndex; index < firstIndex + count; index++) {
    pupils.push(await newSocketPlayer(code, nameOf(index)));
  }
  return pupils;
}

/** Those who have a seat once play has begun. */
export async function dealt(pupils) {
  await Promise.all(pupils.map((pupil) => pupil.until(({ table }) => table.phase === "play")));
  return pupils.filter((pupil) => pupil.view.you.secret);
}

export async function drawTerms(pupils) {
  for (const pupil of await dealt(pupils)) {
    const { table, you } = pupil.view;
    const terms = Object.values(table.holder[you.secret.letter].terms)[0];
    await pupil.draw(doodleOf(terms[you.secret.number - 1]));
  }
}

/**
 * Each guesses the drawings of those among `pupils` who share their table, about three in four
 * rightly, and then finishes.
 */
export async function guessAndFinish(pupils) {
  const playing = await dealt(pupils);
  const tables = new Set(playing.map((pupil) => pupil.view.you.table));
  await Promise.all(
    [...tables].map((table) =>
      playTable(playing.filter((pupil) => pupil.view.you.table === table)),
    ),
  );
}

async function playTable(pupils) {
  for (const pupil of pupils) {
    for (const drawer of pupils.filter((other) => other !== pupil)) {
      const { secret, member } = drawer.view.you;
      const spent = pupil.view.you.guesses.map(({ number }) => number);
      const free = [7, 6, 5, 4, 3, 2, 1].filter((number) => !spent.includes(number));
      const errs = (pupil.view.you.member * 3 + member) % 4 === 0 || member % 9 === 0;
      const wrong = free.find((number) => number !== secret.number);
      const number = errs || !free.includes(secret.number) ? wrong : secret.number;
      await pupil.send({ type: "guess", seat: drawer.seat, letter: secret.letter, number });
    }
  }
  let latest = pupils.at(-1).view;
  for (const pupil of pupils) {
    latest = await pupil.send({ type: "finish", stars: latest.table.tokens.black[0] ?? 0 });
  }
}
