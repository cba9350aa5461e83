// Bare ink relays. Usage: node node.mjs ws|socketio at-once|ticked
import { createServer } from "node:http";

const [library, mode] = process.argv.slice(2);
// Rooms take turns as in Kritzel: each is served every 50 ms.
const SLOTS = 5;
const SLOT_MS = 10;
const TAG = Buffer.of(0);
const rooms = [];
const http = createServer();

/** Turns a drawer's batch into a chunk for viewers (docs/ink.md). */
function chunkOf(seat, batch) {
  let start = 1;
  while (batch[start++] & 0x80);
  const size = batch.length - start;
  const head = size < 128 ? [seat, size] : [seat, (size & 127) | 128, size >> 7];
  const chunk = Buffer.allocUnsafe(head.length + size);
  chunk.set(head);
  batch.copy(chunk, head.length, start);
  return chunk;
}

/** Seats a socket, and returns what to call with its batches. */
function enter(url, send, broadcast) {
  const query = new URL(url, "http://relay").searchParams;
  const seat = Number(query.get("seat"));
  const index = Number(query.get("room"));
  rooms[index] ??= { players: [], news: [] };
  const room = rooms[index];
  room.players.push({ seat, send });
  if (mode === "ticked") return (batch) => room.news.push({ seat, chunk: chunkOf(seat, batch) });
  return (batch) => {
    const message = Buffer.concat([TAG, chunkOf(seat, batch)]);
    if (broadcast) broadcast(message);
    else for (const player of room.players) if (player.seat !== seat) player.send(message);
  };
}

function sendNews(room) {
  for (const { seat, send } of room.players) {
    const parts = [TAG];
    for (const news of room.news) if (news.seat !== seat) parts.push(news.chunk);
    if (parts.length > 1) send(Buffer.concat(parts));
  }
  room.news.length = 0;
}

/** Goes by the clock, because setInterval drifts, and a longer tick would be less work. */
function tick(turn, dueMs) {
  for (let index = turn % SLOTS; index < rooms.length; index += SLOTS) sendNews(rooms[index]);
  const waitMs = dueMs + SLOT_MS - performance.now();
  setTimeout(tick, Math.max(1, waitMs), turn + 1, dueMs + SLOT_MS);
}

if (library === "ws") {
  const { WebSocketServer } = await import("ws");
  new WebSocketServer({ server: http }).on("connection", (socket, { url }) => {
    const relay = enter(url, (message) => socket.send(message));
    socket.on("message", relay);
  });
} else {
  const { Server } = await import("socket.io");
  new Server(http, { transports: ["websocket"] }).on("connection", (socket) => {
    const { url, query } = socket.handshake;
    socket.join(query.room);
    const relay = enter(
      url,
      (message) => socket.emit("ink", message.toString("base64")),
      (message) => socket.to(query.room).emit("ink", message.toString("base64")),
    );
    socket.on("ink", (text) => relay(Buffer.from(text, "base64")));
  });
}

if (mode === "ticked") tick(0, performance.now());
http.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${http.address().port}/`));
