// A player without a browser, to fill a table cheaply.
import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import WebSocket from "ws";
import { Pen, packBatch, SHEET_SIZE, Sheet, unpackNews } from "./client.js";

const PATIENCE_MS = 30_000;

export class SocketPlayer {
  /** The latest view. */
  view = null;
  sheets = Array.from({ length: 6 }, () => new Sheet());
  token = randomBytes(16).toString("hex");
  #socket;
  #news = new EventEmitter();
  #refusals = new Map();
  #n = 0;

  /** @param {import("./server.js").Server} server @param {string} code */
  constructor(server, code, language = "en") {
    this.url = `${server.directUrl.replace("http", "ws")}/r/${code}/ws`;
    this.language = language;
  }

  get seat() {
    return this.view.you.seat;
  }

  /** Connects, or after `close` connects again as the same person. */
  async connect() {
    this.view = null;
    this.#socket = new WebSocket(this.url);
    this.#socket.on("message", (data, binary) => {
      if (binary) this.#receiveInk(data);
      else this.#receive(JSON.parse(data));
      this.#news.emit("news");
    });
    await once(this.#socket, "open");
    const hello = { type: "hello", token: this.token, language: this.language };
    this.#socket.send(JSON.stringify(hello));
    await this.until(() => true);
  }

  close() {
    this.#socket.terminate();
  }

  /** Resolves with the view once `predicate(view)` holds. */
  async until(predicate) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!(this.view && predicate(this.view))) {
      await once(this.#news, "news", { signal }).catch(() => {
        throw new Error(`Never true: ${predicate}\nThe last view: ${JSON.stringify(this.view)}`);
      });
    }
    return this.view;
  }

  /** Resolves with the view that acknowledges the command, and rejects with a refusal's code. */
  async send(command) {
    const { you, table } = this.view;
    const n = Math.max(this.#n, you.ack) + 1;
    this.#n = n;
    this.#socket.send(JSON.stringify({ ...command, n, step: table.step }));
    const gone = (view) => you.member !== null && view.you.member !== you.member;
    await this.until((view) => view.you.ack >= n || gone(view) || this.#refusals.has(n));
    if (this.#refusals.has(n)) throw new Error(`${command.type}: ${this.#refusals.get(n)}`);
    return this.view;
  }

  /** Calls one of the room's routes as this player. @param {string} route */
  async post(route, body) {
    const url = this.url.replace(/^ws/, "http").replace(/ws$/, route);
    const headers = { Authorization: `Bearer ${this.token}` };
    const response = await fetch(url, { method: "POST", headers, body });
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
  }

  /** Waits until it may draw, then sends the whole shape. @param {import("./shapes.js").Stroke[]} shape */
  async draw(shape) {
    await this.until(({ you }) => you.may.includes("ink"));
    const sheet = this.sheets[this.seat];
    const pen = new Pen({ ownSheet: () => sheet, mayDraw: () => true, penChanged() {} });
    let sent = sheet.log.length;
    let timeMs = 0;
    for (const stroke of shape) {
      stroke.forEach((place, index) => {
        const [x, y] = place.map((share) => Math.round(share * (SHEET_SIZE - 1)));
        timeMs += 32;
        pen[index ? "move" : "down"]({ x, y, pressure: 8, timeMs });
      });
    }
    while (sent < sheet.log.length) {
      const { message, end } = packBatch(this.view.table.inkTag, sheet.log, sent, sheet.log.length);
      this.#socket.send(message);
      sent = end;
    }
  }

  #receive(message) {
    if (message.type === "error") this.#refusals.set(message.n, message.code);
    if (message.type !== "view") return;
    if (message.table.inkTag !== this.view?.table.inkTag) {
      for (const sheet of this.sheets) sheet.replace([]);
    }
    this.view = message;
  }

  #receiveInk(message) {
    if (message[0] !== this.view.table.inkTag) return;
    for (const { seat, replaces, bytes } of unpackNews(message)) {
      this.sheets[seat][replaces ? "replace" : "append"](bytes);
    }
  }
}
