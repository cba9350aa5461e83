// node tests/deploy/play.js URL: six players play a game of one round on a running server. Prints
// the path of its record.
import assert from "node:assert/strict";
import { playRound, seatSix } from "../browser/screens/full-table.js";
import { allReady } from "../browser/support/moves.js";
import { Server } from "../browser/support/server.js";
import { SocketPlayer } from "../browser/support/socket-player.js";

const server = { directUrl: process.argv[2], createRoom: Server.prototype.createRoom };

async function newSocketPlayer(code, name) {
  const player = new SocketPlayer(server, code);
  await player.connect();
  await player.send({ type: "join", name });
  return player;
}

const { code, players } = await seatSix({ server, newSocketPlayer }, { rounds: 1 });
await playRound(players);
await allReady(players, "result");
const { table } = await players[0].until((view) => view.table.phase === "over");
for (const player of players) player.close();
const path = `/r/${code}/g/${table.key}/record`;
const record = await (await fetch(server.directUrl + path)).json();
assert.equal(record.rounds.length, 1);
console.log(path);
