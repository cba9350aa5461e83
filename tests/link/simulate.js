// Plays the client's link code against the real hub, under lag, cuts, pauses, failing disks, crashes
// and reloads. Whatever a screen accepts must reach the server once and in order, or its player must
// be told why not; and the reason must be true. Needs the CMake target piped-hub.
//
//   node tests/link/simulate.js                        the short form
//   KRITZEL_LINK_RUNS=1000 node tests/link/simulate.js the long one
//   KRITZEL_LINK_SEED=7 node tests/link/simulate.js    one run, with all that passes on the wires
import { World } from "./world.js";

const SHORT_RUNS = 20;
/** Runs that never meet one of these would prove little. */
const FATES = ["ink", "guess", "finish", "chat"]
  .flatMap((it) => [`${it} arrived`, `${it} told`])
  .concat("patch compared");

const { KRITZEL_LINK_SEED: only, KRITZEL_LINK_RUNS: runs = SHORT_RUNS } = process.env;
const seeds = only ? [Number(only)] : Array.from({ length: Number(runs) }, (_, at) => at + 1);
const tally = {};
let failed = 0;

for (const seed of seeds) {
  const world = new World(seed, only ? console.log : () => {});
  try {
    await world.run().finally(() => world.hub.stop());
  } catch (error) {
    failed++;
    const what = error.code === "ERR_ASSERTION" ? error.message : error.stack;
    console.log(`KRITZEL_LINK_SEED=${seed} fails at ${world.clock.nowMs} ms: ${what}`);
  }
  for (const [fate, count] of world.ledger.tally) tally[fate] = (tally[fate] ?? 0) + count;
}

const passed = seeds.length - failed;
const unmet = seeds.length < SHORT_RUNS ? [] : FATES.filter((fate) => !tally[fate]);
for (const fate of Object.keys(tally).sort()) console.log(`${fate}: ${tally[fate]}`);
for (const fate of unmet) console.log(`No run has met: ${fate}`);
failed += unmet.length;
if (failed) console.log(`  ${failed} failed`);
console.log(`  ${passed} passed`);
process.exitCode = failed ? 1 : 0;
