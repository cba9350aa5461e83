// Runs every scenario in turns and compares the medians. Started by scripts/bench.
// Usage: node bench/compare.mjs TOOL_FOLDER KRITZEL [--quick|--crowd]
import { spawnSync } from "node:child_process";

const [tools, binary, mode] = process.argv.slice(2);
const quick = mode === "--quick";
const ROUNDS = quick ? 1 : 3;
const SECONDS = quick ? 3 : 6;
const SATURATED_CORES = 0.9;
const FEWEST_ROOMS = 5;
const DISTURBING_CORES = 0.3;

const kritzel = ["kritzel", binary];
const relay = (library, mode) => [
  ...(mode === "at-once" ? ["--at-once"] : []),
  ...[library, process.execPath, "bench/relays/node.mjs", library, mode],
];

// Rooms are as many as Kritzel's where one core has room for that.
const SCENARIOS = {
  socketio: { title: "socket.io, at once", rooms: 20, words: relay("socketio", "at-once") },
  socketioTicked: { title: "socket.io, ticked", rooms: 80, words: relay("socketio", "ticked") },
  ws: { title: "ws, at once", rooms: 40, words: relay("ws", "at-once") },
  wsTicked: { title: "ws, ticked", rooms: 200, words: relay("ws", "ticked") },
  floor: { title: "epoll floor, ticked", rooms: 200, words: ["ws", `${tools}/kritzel-floor`] },
  many: { title: "Kritzel", rooms: 200, words: kritzel },
  idle: { title: "Kritzel, 10,000 idle", rooms: 200, words: ["--idle", "10000", ...kritzel] },
  few: { title: "Kritzel, few rooms", rooms: 20, words: kritzel },
};

const COLUMNS = [
  ["rooms", "rooms", 0],
  ["cores", "cores", 2],
  ["CPU µs/room/s", "cpu_us_per_room_s", 0],
  ["points/room/s", "points_per_room_s", 0],
  ["ink p50 ms", "ink_p50_ms", 1],
  ["ink p99 ms", "ink_p99_ms", 1],
  ["ack p99 ms", "ack_p99_ms", 1],
  ["tool's cores", "load_tool_cores", 2],
  ["others' cores", "other_cores", 2],
];

/** Halves a relay's rooms until they fit a core: a saturated relay seems cheap, or falls behind. */
function measure(scenario) {
  const { title, rooms, words, seconds = SECONDS } = scenario;
  const options = ["--rooms", rooms, "--seconds", seconds].map(String);
  const load = spawnSync(`${tools}/kritzel-load`, [...options, ...words], { encoding: "utf8" });
  const figures = load.status === 0 ? JSON.parse(load.stdout) : null;
  if (figures) console.error(`  ${title}: ${rooms} rooms, ${figures.cores.toFixed(2)} cores`);
  else console.error(`${title} failed with ${rooms} rooms:\n${load.error ?? load.stderr}`);
  const mayShrink = !words.includes(binary) && rooms > FEWEST_ROOMS;
  if (figures && (figures.cores < SATURATED_CORES || !mayShrink)) return figures;
  if (!mayShrink) process.exit(1);
  scenario.rooms = Math.ceil(rooms / 2);
  return measure(scenario);
}

/** Ratios are taken within a round, so that a slow minute touches both sides. */
function summarise({ socketio, socketioTicked, ws, wsTicked, floor, many, idle, few }) {
  const cpuVs = (other) => many.cpu_us_per_room_s / other.cpu_us_per_room_s;
  return {
    cpu_vs_floor: cpuVs(floor),
    cpu_vs_ws_ticked: cpuVs(wsTicked),
    cpu_vs_socketio_ticked: cpuVs(socketioTicked),
    // Not like for like: these two relays pass on each message at once.
    cpu_vs_ws: cpuVs(ws),
    cpu_vs_socketio: cpuVs(socketio),
    cpu_us_per_room_s: many.cpu_us_per_room_s,
    ink_p99_ms: many.ink_p99_ms,
    ack_p99_ms: many.ack_p99_ms,
    bytes_per_idle_connection: idle.bytes_per_idle_connection,
    bytes_per_room: many.bytes_per_room,
    cpu_with_idle_vs_without: idle.cores / many.cores,
    cpu_at_10x_rooms: many.cores / few.cores,
    memory_at_10x_rooms: (many.bytes_per_room * many.rooms) / (few.bytes_per_room * few.rooms),
    bytes_up_per_room_s: many.bytes_up_per_room_s,
    bytes_down_per_room_s: many.bytes_down_per_room_s,
    disk_bytes_per_room_s: many.disk_bytes_per_room_s,
    journal_bytes_per_round: many.journal_bytes_per_round,
  };
}

/** A crowd's tables play in step, so only a whole round has the true mix of ink and moves. */
function measureCrowd() {
  const [apart, crowd] = [[], ["--crowd"]].map((flags) =>
    measure({
      title: flags.length ? "Kritzel, one room of 120" : "Kritzel, 20 rooms of six",
      rooms: 20,
      seconds: 60,
      words: [...flags, "--protocol", "2", ...kritzel],
    }),
  );
  return medians([
    {
      crowd_cpu_vs_rooms: crowd.cores / apart.cores,
      crowd_bytes_per_player_vs_table: crowd.bytes_down_per_room_s / apart.bytes_down_per_room_s,
      crowd_ink_p99_ms: crowd.ink_p99_ms,
      crowd_ack_p99_ms: crowd.ack_p99_ms,
      crowd_join_ms: crowd.join_ms,
      crowd_return_ms: crowd.return_ms,
      wall_gap_p99_ms: crowd.wall_gap_p99_ms,
      wall_bytes_s: crowd.bytes_to_wall_s,
    },
  ]);
}

function medians(samples) {
  const median = (key) => samples.map((one) => one[key]).sort((a, b) => a - b)[samples.length >> 1];
  const rounded = (value) => Number(value.toFixed(value < 100 ? 3 : 0));
  return Object.fromEntries(Object.keys(samples[0]).map((key) => [key, rounded(median(key))]));
}

function printRow(title, cells) {
  const padded = cells.map((cell, index) => cell.padStart(COLUMNS[index][0].length + 2));
  console.log(title.padEnd(21) + padded.join(""));
}

const crowdFigures = quick ? {} : measureCrowd();
if (mode === "--crowd") {
  console.log(JSON.stringify(crowdFigures));
  process.exit(0);
}

const rounds = Array.from({ length: ROUNDS }, (_, index) => {
  console.error(`Round ${index + 1} of ${ROUNDS}`);
  return Object.fromEntries(Object.entries(SCENARIOS).map(([name, one]) => [name, measure(one)]));
});

const headings = COLUMNS.map(([heading]) => heading);
printRow("", headings);
for (const [name, { title }] of Object.entries(SCENARIOS)) {
  const figures = medians(rounds.map((round) => round[name]));
  const cells = COLUMNS.map(([, key, digits]) => figures[key]?.toFixed(digits) ?? "-");
  printRow(title, cells);
}
if (rounds.flatMap(Object.values).some((figures) => figures.other_cores > DISTURBING_CORES)) {
  console.error("Other programs were busy meanwhile. Measure again on a quiet machine.");
}
console.log(JSON.stringify({ ...medians(rounds.map(summarise)), ...crowdFigures }));
