// Whether bots delay people: ink's way from one player to another, beside no bots and beside 50
// tables of five, in turns. Usage: node bench/bots.mjs [BINARY]
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const TABLES = 50;
const TURNS = 2;
const TURN_MS = 12_000;

const flags = ["--bind=127.0.0.1", "--port=0", "--data=:memory:"];
const server = spawn(process.argv[2] ?? "build/kritzel", flags);
process.on("exit", () => server.kill());
const host = /127\.0\.0\.1:\d+/.exec(await once(server.stdout, "data"))[0];

/** @returns {Promise<string>} a new room's code */
async function createRoom() {
  return (await (await fetch(`http://${host}/api/rooms`, { method: "POST" })).json()).code;
}

/** @param {string} code @param {string} name */
async function join(code, name) {
  const socket = new WebSocket(`ws://${host}/r/${code}/ws`);
  const player = { socket, view: null, n: 0, onInk() {}, onView() {} };
  socket.on("message", (data, binary) => {
    if (binary) return player.onInk(data);
    const message = JSON.parse(data);
    if (message.type !== "view") return;
    player.view = message;
    player.onView(message);
  });
  player.send = (command) =>
    socket.send(JSON.stringify({ ...command, n: ++player.n, step: player.view.table.step }));
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", token: randomBytes(16).toString("hex") }));
  while (!player.view) await sleep(5);
  player.send({ type: "join", name });
  while (!player.view.you.member) await sleep(5);
  return player;
}

// Its person never draws and never dawdles, so the bots play round after round at their fastest.
async function botTable() {
  const person = await join(await createRoom(), "Host");
  for (let i = 0; i < 5; i++) person.send({ type: "addBot", strength: 3 });
  let step = 0;
  person.onView = ({ table, you }) => {
    const type = ["start", "ready", "finish", "rematch"].find((type) => you.may.includes(type));
    if (!type || table.step === step) return;
    step = table.step;
    person.send({ type, on: true, stars: 0 });
  };
  return person;
}

async function humanTable() {
  const code = await createRoom();
  const players = [await join(code, "A"), await join(code, "B"), await join(code, "C")];
  players[0].send({ type: "start" });
  for (const player of players) {
    while (player.view.table.phase !== "preview") await sleep(5);
    player.send({ type: "ready", on: true });
  }
  while (players[0].view.table.phase !== "play") await sleep(5);
  return players;
}

/** Adds to `delays` how long each of a turn's dots took. @param {number[]} delays */
async function measure(delays) {
  const [drawer, viewer] = await humanTable();
  const sent = [];
  viewer.onInk = (data) => {
    for (let dots = data[2] / 5; dots > 0; dots--) delays.push(performance.now() - sent.shift());
  };
  for (let offset = 0, end = Date.now() + TURN_MS; Date.now() < end; offset += 5) {
    const head = [drawer.view.table.inkTag, (offset & 127) | 128, offset >> 7];
    sent.push(performance.now());
    drawer.socket.send(Buffer.from([...head, 0xd8, 0, 0x40, 0x04, 0]));
    await sleep(17);
  }
}

const alone = [];
const beside = [];
for (let turn = 0; turn < TURNS; turn++) {
  await measure(alone);
  const people = await Promise.all(Array.from({ length: TABLES }, botTable));
  await measure(beside);
  for (const { socket } of people) socket.terminate();
}
const [without, withBots] = [alone, beside].map(
  (delays) => delays.sort((a, b) => a - b)[Math.floor(0.99 * delays.length)],
);
console.log(
  `Ink at the 99th percentile: ${without.toFixed(1)} ms alone, ${withBots.toFixed(1)} ms beside ` +
    `${TABLES} tables of bots, a ratio of ${(withBots / without).toFixed(2)}`,
);
process.exit(0);
