// Tables that play a vocabulary or the picture cards, and a stand-in for the browser's voices.
import { expect } from "../support/index.js";
import { allReady } from "../support/moves.js";
import { seatAll } from "./table.js";

/** @typedef {import("@playwright/test").Page} Page */

const PAIRS = (
  "dog=le chien,cat=le chat,house=la maison,tree=l’arbre,sun=le soleil,moon=la lune,car=la voiture," +
  "bread=le pain,cheese=le fromage,bird=l’oiseau,fish=le poisson,book=le livre,chair=la chaise," +
  "door=la porte,window=la fenêtre,flower=la fleur,apple=la pomme,horse=le cheval,boat=le bateau," +
  "washing machine=la machine à laver,taxi=taxi"
)
  .split(",")
  .map((pair) => pair.split("="));

/** Twenty-one words, so that each is in every holder. */
export function vocabulary(headings = ["English", "French"]) {
  return [...(headings.length > 0 ? [headings] : []), ...PAIRS]
    .map((row) => row.join("\t"))
    .join("\n");
}

/**
 * Anna and Cleo play on sockets and Ben in `page`, up to the first preview.
 * @param {{list?: string, settings?: object, before?: (page: Page) => Promise<void>}} options
 */
export async function previewWith(fixtures, { list, settings, before, device } = {}) {
  const newPlayer = async () => {
    const page = await fixtures.newPlayer(device);
    await before?.(page);
    return page;
  };
  const room = await seatAll({ ...fixtures, newPlayer }, ["Anna", "Ben", "Cleo"], "Ben");
  const [anna] = room.sockets;
  if (list) {
    await anna.post("deck", list);
    await anna.until(({ table }) => table.settings.deck === "own");
  }
  await anna.send({ type: "configure", learning: false, rounds: 1, ...settings });
  await anna.send({ type: "start" });
  await expect(room.page.locator(".preview")).toBeVisible();
  return room;
}

export async function startPlay({ page, sockets }) {
  await allReady(sockets, "preview");
  await page.locator(".ready-toggle").click();
  for (const socket of sockets) await socket.until(({ you }) => you.secret);
  await expect(page.locator(".play")).toBeVisible();
}

/** What a socket player's holder has at a place. */
export function entryAt({ view }, { letter, number }) {
  const { terms, other, pictures } = view.table.holder[letter];
  const word = (terms.en ?? terms["*"])[number - 1];
  return { word, other: other?.[number - 1], picture: pictures?.[number - 1] };
}

/**
 * Replaces the browser's speech with one that has no voice until `giveVoices`, and only takes notes.
 * @param {Page} page
 */
export function standInForSpeech(page) {
  return page.addInitScript(() => {
    const synthesis = {
      voices: [],
      said: [],
      getVoices: () => synthesis.voices,
      speak: ({ text, voice }) => synthesis.said.push(`${voice.name}: ${text}`),
      cancel() {},
    };
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
  });
}

/** @param {Page} page @param {string[]} names each a language tag, and " remote" if it is not local */
export function giveVoices(page, names) {
  return page.evaluate((names) => {
    speechSynthesis.voices = names.map((name) => ({
      name,
      lang: name.split(" ")[0],
      localService: !name.endsWith("remote"),
      default: false,
    }));
    speechSynthesis.onvoiceschanged?.();
  }, names);
}

/** What has been said since the last call, each as "voice: text". @param {Page} page */
export function heard(page) {
  return page.evaluate(() => speechSynthesis.said.splice(0));
}
