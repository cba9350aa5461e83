// People's real drawings, as the build has traced them for the bots (src/bot/repertoire.c has the format).
import { readFileSync } from "node:fs";

const byTerm = new Map();

function load() {
  const file = readFileSync("build/traced/drawings.bin");
  for (let at = 0; at < file.length; ) {
    const term = file.toString("utf8", at, file.indexOf(0, at));
    at = file.indexOf(0, file.indexOf(0, at) + 1) + 3;
    const strokes = [];
    for (let left = file.readUInt16BE(at - 2); left > 0; left--, at += 3) {
      if (file[at + 2]) strokes.push([]);
      strokes.at(-1).push([0.1 + file[at] / 320, 0.1 + file[at + 1] / 320]);
    }
    const spare = 0.9 - Math.max(...strokes.flat().map(([, y]) => y));
    for (const point of strokes.flat()) point[1] += spare / 2;
    if (!byTerm.has(term)) byTerm.set(term, strokes);
  }
}

/** @param {string} term of the bots' cards, in English @returns {import("./shapes.js").Stroke[]} */
export function doodleOf(term) {
  if (byTerm.size === 0) load();
  return byTerm.get(term.replace(/\u00ad/g, ""));
}
