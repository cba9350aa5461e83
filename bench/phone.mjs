// Drawing on a weak phone: Chromium, slowed four times, takes a finger's touches at 60 Hz while five
// other drawings grow, on empty sheets and on nearly full ones in turns.
// Usage: [KRITZEL_BIN=BINARY] node bench/phone.mjs
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, expect } from "@playwright/test";
import WebSocket from "ws";
import config from "../playwright.config.js";
import { Pen, packBatch, SHEET_SIZE, Sheet } from "../tests/browser/support/client.js";
import { Hand } from "../tests/browser/support/pointer.js";
import { Server } from "../tests/browser/support/server.js";
import { SocketPlayer } from "../tests/browser/support/socket-player.js";

const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3, hasTouch: true };
const FRAME_MS = 1000 / 60;
const FULL_POINTS = 19_000;
const STROKE_POINTS = 60;
const BATCH_POINTS = 3;
const TURNS = 2;
const WARM_UP_POINTS = 60;
const TURN_POINTS = 180;

/** Loops that wander over the whole sheet. @param {number} point @returns {[number, number]} */
function scribble(point) {
  const wave = (slow, fast) => 0.5 + 0.35 * Math.sin(point / slow) + 0.1 * Math.sin(fast);
  return [wave(173, point / 7), wave(271, point / 7 + Math.PI / 2)];
}

/** A seat that only draws, a few points at a time. */
class Drawer {
  token = randomBytes(16).toString("hex");
  sheet = new Sheet();
  #pen = new Pen({ ownSheet: () => this.sheet, mayDraw: () => true, penChanged() {} });
  #point = 0;
  #sent = 0;

  /** @param {string} url @param {string} name */
  async join(url, name) {
    this.socket = new WebSocket(url).on("message", (data, binary) => {
      const message = binary ? {} : JSON.parse(data);
      if (message.type === "error") throw new Error(`${name} was refused: ${message.code}`);
      if (message.type === "view") this.view = message;
    });
    await once(this.socket, "open");
    this.socket.send(JSON.stringify({ type: "hello", token: this.token, language: "en" }));
    await this.command({ type: "join", name });
  }

  /** @param {string} action */
  async #allowed(action) {
    await expect.poll(() => this.view?.you.may, { intervals: [5] }).toContain(action);
  }

  /** @param {{type: string}} command */
  async command(command) {
    await this.#allowed(command.type);
    const n = this.view.you.ack + 1;
    this.socket.send(JSON.stringify({ ...command, n, step: this.view.table.step }));
    await expect.poll(() => this.view.you.ack, { intervals: [5] }).toBe(n);
  }

  /** @param {number} points */
  async begin(points) {
    await this.#allowed("ink");
    this.draw(points);
  }

  /** @param {number} points */
  draw(points) {
    for (const end = this.#point + points; this.#point < end; this.#point++) {
      const place = scribble(this.#point + 1000 * this.view.you.seat);
      const [x, y] = place.map((share) => Math.round(share * SHEET_SIZE));
      const at = { x, y, pressure: 8, timeMs: this.#point * FRAME_MS };
      this.#pen[this.#point % STROKE_POINTS ? "move" : "down"](at);
    }
    const { log } = this.sheet;
    while (this.#sent < log.length) {
      const { message, end } = packBatch(this.view.table.inkTag, log, this.#sent, log.length);
      this.socket.send(message);
      this.#sent = end;
    }
  }
}

/** A table in play, with so many points on each sheet. The phone takes over the first seat. */
async function openTable(server, browser, points) {
  const code = await server.createRoom();
  const witness = new SocketPlayer(server, code);
  const drawers = Array.from({ length: 6 }, () => new Drawer());
  for (const [seat, drawer] of drawers.entries()) await drawer.join(witness.url, `Player ${seat}`);
  await witness.connect();
  await witness.send({ type: "join", name: "Witness" });
  const [own, ...others] = drawers;
  await own.command({ type: "start" });
  for (const drawer of drawers) await drawer.command({ type: "ready", on: true });
  for (const drawer of drawers) await drawer.begin(points);
  await witness.until(() =>
    drawers.every(({ sheet }, seat) => witness.sheets[seat].pointCount === sheet.pointCount),
  );
  own.socket.close();
  const page = await browser.newPage(PHONE);
  await page.addInitScript((state) => history.replaceState(state, ""), {
    [`token.${code}`]: own.token,
  });
  await page.goto(`${server.url}/r/${code}`);
  const hand = await Hand.over(page);
  await hand.devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return { page, hand, others, witness, gaps: [], scriptMs: 0, threadMs: 0 };
}

/** Like a real finger, this does not wait for the page. @param {number} points */
async function drawTogether({ hand, others, witness }, points) {
  const first = witness.sheets[0].pointCount;
  const startMs = performance.now();
  const touches = [];
  for (let point = 0; point < points; point++) {
    await sleep(Math.max(0, startMs + point * FRAME_MS - performance.now()));
    const at = scribble(first + point);
    touches.push(hand.touch(point % STROKE_POINTS ? "touchMove" : "touchStart", [{ at }]));
    if ((point + 1) % STROKE_POINTS === 0) touches.push(hand.touch("touchEnd"));
    if (point % BATCH_POINTS === 0) for (const other of others) other.draw(BATCH_POINTS);
  }
  await Promise.all(touches);
}

/** The main thread's CPU time so far. @returns {Promise<{scriptMs: number, threadMs: number}>} */
async function cpuTime({ hand }) {
  const { metrics } = await hand.devtools.send("Performance.getMetrics");
  const ms = (wanted) => 1000 * metrics.find(({ name }) => name === wanted).value;
  return { scriptMs: ms("ScriptDuration"), threadMs: ms("TaskDuration") };
}

/** Runs in the page. @returns {() => number[]} stops, and gives the times between frames */
function watchFrames() {
  const times = [];
  let frame = requestAnimationFrame(function note(time) {
    times.push(time);
    frame = requestAnimationFrame(note);
  });
  return () => {
    cancelAnimationFrame(frame);
    return times.slice(1).map((time, at) => time - times[at]);
  };
}

async function measureTurn(table) {
  const slowDown = (rate) => table.hand.devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await slowDown(4);
  await drawTogether(table, WARM_UP_POINTS);
  const watch = await table.page.evaluateHandle(watchFrames);
  const before = await cpuTime(table);
  await drawTogether(table, TURN_POINTS);
  const after = await cpuTime(table);
  table.gaps.push(...(await watch.evaluate((stop) => stop())));
  for (const kind of ["scriptMs", "threadMs"]) table[kind] += after[kind] - before[kind];
  // Slowing down burns a core even while the page is idle.
  await slowDown(1);
}

function summary({ gaps, scriptMs, threadMs, witness }) {
  const round = (value) => Number(value.toFixed(2));
  return {
    fps: round((1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap)),
    late_percent: round((100 * gaps.filter((gap) => gap > 1.5 * FRAME_MS).length) / gaps.length),
    script_ms_per_frame: round(scriptMs / gaps.length),
    thread_ms_per_frame: round(threadMs / gaps.length),
    own_points: witness.sheets[0].pointCount,
    other_points: witness.sheets[1].pointCount,
  };
}

const server = new Server([]);
await server.start();
const browser = await chromium.launch(config.use.launchOptions);
try {
  const tables = [
    await openTable(server, browser, 0),
    await openTable(server, browser, FULL_POINTS),
  ];
  for (let turn = 0; turn < TURNS; turn++) for (const table of tables) await measureTurn(table);
  const [empty, full] = tables.map(summary);
  const ratio = (figure) => Number((full[figure] / empty[figure]).toFixed(2));
  const full_vs_empty = {
    fps: ratio("fps"),
    script_ms_per_frame: ratio("script_ms_per_frame"),
    thread_ms_per_frame: ratio("thread_ms_per_frame"),
  };
  console.table({ empty, full, full_vs_empty });
  console.log(JSON.stringify({ empty, full, full_vs_empty }));
} finally {
  await browser.close();
  await server.dispose();
}
