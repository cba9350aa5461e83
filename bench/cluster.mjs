// What a room in play costs the nodes, HAProxy and PostgreSQL. Started by scripts/bench --cluster.
// Usage: node bench/cluster.mjs TOOL_FOLDER KRITZEL [ROOMS]
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const [tools, binary, rooms = "100"] = process.argv.slice(2);
const SECONDS = 30;

// Not /tmp, which may be memory.
const folder = `/var/tmp/kritzel-cluster-${randomUUID()}`;
const env = {
  ...process.env,
  KRITZEL_BIN: binary,
  KRITZEL_CLUSTER: folder,
  KRITZEL_MAX_CONNECTIONS: "20000",
  KRITZEL_MAX_NEW_ROOMS: "20000",
};
const read = (path) => readFileSync(path, "utf8").trim();
const cluster = (command) =>
  execFileSync("scripts/cluster", [command], { env, stdio: ["ignore", "ignore", "inherit"] });

const TICK_US = 1e6 / Number(execFileSync("getconf", ["CLK_TCK"]));

/** @param {string} pid @returns {number} user and system time of that process and its children */
function cpuUs(pid) {
  const fields = read(`/proc/${pid}/stat`).split(") ")[1].split(" ").slice(11, 15);
  const children = read(`/proc/${pid}/task/${pid}/children`).split(" ").filter(Boolean);
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  return sum(fields.map(Number)) * TICK_US + sum(children.map(cpuUs));
}

const partCpuUs = (part) => cpuUs(read(`${folder}/${part}.process`).split(" ")[0]);

function databaseCounters() {
  const query = `SELECT json_build_object(
    'commits', txid_current(),
    'entries', (SELECT count(*) FROM kritzel.entries),
    'wal_bytes', pg_current_wal_lsn() - '0/0',
    'table_bytes', pg_total_relation_size('kritzel.entries'))`;
  const options = { env: { ...env, PGPASSWORD: read(`${folder}/password`) } };
  const place = ["-h", "127.0.0.1", "-p", read(`${folder}/postgres.port`), "-U", "kritzel"];
  return JSON.parse(execFileSync("psql", ["-XAt", ...place, "-c", query], options));
}

const cpuCounters = () => ({
  node_cpu_us: partCpuUs("node1") + partCpuUs("node2"),
  haproxy_cpu_us: partCpuUs("haproxy"),
  postgres_cpu_us: partCpuUs("postgres"),
});

/** @param {() => Record<string, number>} counters @returns a function that gives their rates */
function watch(counters) {
  const [before, fromMs] = [counters(), performance.now()];
  return () => {
    const [after, toMs] = [counters(), performance.now()];
    const rate = (key) => (after[key] - before[key]) / rooms / ((toMs - fromMs) / 1000);
    return Object.fromEntries(Object.keys(after).map((key) => [`${key}_per_room_s`, rate(key)]));
  };
}

async function measure() {
  const options = ["--port", read(`${folder}/haproxy.port`), "--rooms", rooms];
  const load = spawn(`${tools}/kritzel-load`, [...options, "--seconds", `${SECONDS + 2}`]);
  let output = "";
  load.stdout.on("data", (chunk) => (output += chunk));
  load.stderr.pipe(process.stderr);
  const ended = once(load, "close");
  // Its first line says that the window begins.
  await once(load.stderr, "data");
  const [database, cpu] = [watch(databaseCounters), watch(cpuCounters)];
  await Promise.race([sleep(SECONDS * 1000), ended]);
  const rates = { ...cpu(), ...database() };
  if ((await ended)[0] !== 0) throw new Error("The load tool failed.");
  return { ...JSON.parse(output), ...rates };
}

process.on("exit", () => cluster("stop"));
process.on("SIGINT", () => process.exit(130));
cluster("start");
const figures = Object.entries(await measure()).map(([key, value]) => [
  key,
  Number(value.toPrecision(3)),
]);
for (const [key, value] of figures) console.log(key.padEnd(30) + `${value}`.padStart(8));
console.log(JSON.stringify(Object.fromEntries(figures)));
