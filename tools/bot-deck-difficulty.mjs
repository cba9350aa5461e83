// Measures the cards in decks/bots on the bots' own drawings and rewrites their levels.
// Usage, from the repository's root: node tools/bot-deck-difficulty.mjs KRITZEL TRACES.jsonl
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

/** @typedef {{term: string, word: string, strokes: number[][][]}} Trace */

const CARDS_PER_LEVEL = [15, 11, 11, 11];
const SEARCH_STEPS = 1_000_000;

/** @type {(text: string) => string[]} */
const lines = (text) => text.trim().split("\n");
/** @type {(path: string) => string[][]} */
const readRows = (path) => lines(readFileSync(path, "utf8")).map((line) => line.split(","));
/** @type {(values: number[]) => number} */
const sum = (values) => values.reduce((total, value) => total + value, 0);
/** @type {(values: number[]) => number} */
const mean = (values) => sum(values) / values.length;

/**
 * A wrong guess among the card's seven counts 1, a right one 1 minus its confidence.
 * @type {(terms: string[], traces: Trace[], kritzel: string) => number}
 */
function meanDoubt(terms, traces, kritzel) {
  const candidates = terms.map((term) => {
    const trace = traces.find((each) => each.term === term);
    if (!trace) throw new Error(`no drawing of "${term}" among the traces`);
    return trace.word;
  });
  const drawings = traces.filter(({ term }) => terms.includes(term));
  const input = drawings.map(({ strokes }) => `${JSON.stringify({ strokes, candidates })}\n`);
  const output = execFileSync(kritzel, ["bot", "guess"], { input: input.join("") }).toString();
  const answers = lines(output).map((line) => JSON.parse(line));
  return mean(
    answers.map(({ guess, confidence }, i) => (guess === drawings[i].word ? 1 - confidence : 1)),
  );
}

/** For each card, the others that share a term with it. @type {(cards: string[][]) => number[][]} */
const findRivals = (cards) =>
  cards.map((terms, i) =>
    [...cards.keys()].filter((j) => j !== i && cards[j].some((term) => terms.includes(term))),
  );

/**
 * Anneals towards the order of doubt while keeping rivals in different levels.
 * @type {(doubts: number[], rivals: number[][]) => number[]}
 */
function assignLevels(doubts, rivals) {
  const levels = CARDS_PER_LEVEL.flatMap((count, i) => Array(count).fill(i + 1));
  if (levels.length !== doubts.length) throw new Error(`expected ${levels.length} cards`);
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  /** @type {(card: number) => number} */
  const clashes = (card) => rivals[card].filter((other) => levels[other] === levels[card]).length;
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const progress = step / SEARCH_STEPS;
    const clashCost = 0.05 * 20 ** progress; // cheap at first, so that cards can pass each other
    const [a, b] = [random(), random()].map((share) => Math.floor(share * levels.length));
    const cost = () =>
      sum([a, b].map((card) => clashCost * clashes(card) - levels[card] * doubts[card]));
    const before = cost();
    [levels[a], levels[b]] = [levels[b], levels[a]];
    if (cost() - before > -0.05 * (1 - progress) ** 2 * Math.log(random()))
      [levels[a], levels[b]] = [levels[b], levels[a]];
  }
  if (levels.some((_, card) => clashes(card))) throw new Error("a term is twice in one level");
  return levels;
}

const [kritzel, tracesPath] = process.argv.slice(2);
if (!tracesPath) throw new Error("usage: bot-deck-difficulty.mjs KRITZEL TRACES.jsonl");
const traces = lines(readFileSync(tracesPath, "utf8")).map((line) => JSON.parse(line));
const [, ...english] = readRows("decks/bots/en.csv");
const cards = english.map((row) => row.slice(2));
const doubts = cards.map((terms) => meanDoubt(terms, traces, kritzel));
const levels = assignLevels(doubts, findRivals(cards));

for (const path of ["decks/bots/de.csv", "decks/bots/en.csv"]) {
  const [header, ...rows] = readRows(path);
  const sorted = rows.map(([id, , ...terms], card) => [id, levels[card], ...terms]);
  writeFileSync(path, [header, ...sorted].map((row) => `${row.join(",")}\n`).join(""));
}
for (const level of [1, 2, 3, 4]) {
  const own = doubts.filter((_, card) => levels[card] === level);
  const [average, least, most] = [mean(own), Math.min(...own), Math.max(...own)].map((doubt) =>
    doubt.toFixed(3),
  );
  console.log(`level ${level}: ${own.length} cards, doubt ${average} (${least} to ${most})`);
}
