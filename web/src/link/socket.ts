// A room's socket that keeps coming back: it retries for ever, and notices a dead line.
import type { Patch, ServerMessage, View } from "../protocol";
import { Views } from "./views";

/** What comes down the line, once patches have been made into views. */
export type Received = Exclude<ServerMessage, Patch> | Uint8Array;

/** The way to the server. While it is down, it takes everything and delivers nothing. */
export interface Line {
  send(data: string | Uint8Array): void;
  /** Calls back once the server has read all that was sent before, on this connection. */
  ping(answered: () => void): void;
}

export interface SocketEvents {
  opened(): void;
  received(message: Received): void;
  /**
   * The line is down and will be tried again. `blocked`: HTTP gets through, but sockets do not.
   * `reason`: the error code with which the server has turned us away, if it has.
   */
  lost(blocked: boolean, reason: string | null): void;
  /** The server has ended it for good, with this error code. */
  ended(reason: string): void;
}

const FINAL_CLOSE_CODE = 4000;
const OPEN_WITHIN_MS = 8_000;
const PING_AFTER_MS = 10_000;
const PONG_WITHIN_MS = 5_000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4_000;
/** A single failure may be a server that came up between the socket and the request. */
const BLOCKED_AFTER_FAILURES = 2;

export class Socket implements Line {
  private socket: WebSocket | null = null;
  /** The one thing due next: a retry, a ping, or giving up on an answer. */
  private timer = 0;
  private running: AbortController | null = null;
  private retries = 0;
  private failuresBesideHttp = 0;
  private reason: string | null = null;
  /** Who waits for a pong, in the order of the pings. */
  private pinged: (() => void)[] = [];

  constructor(
    private readonly code: string,
    private readonly events: SocketEvents,
  ) {}

  start(): void {
    this.stop();
    this.running = new AbortController();
    const { signal } = this.running;
    // The document's visibilitychange bubbles up to the window.
    for (const type of ["online", "offline", "pageshow", "visibilitychange"]) {
      addEventListener(type, () => this.wake(), { signal });
    }
    this.connect();
  }

  stop(): void {
    this.running?.abort();
    this.running = null;
    this.hangUp();
  }

  send(data: string | Uint8Array): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(data);
  }

  ping(answered: () => void): void {
    this.pinged.push(answered);
    this.send(JSON.stringify({ type: "ping" }));
  }

  private connect(): void {
    const url = new URL(`r/${this.code}/ws`, document.baseURI);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.failuresBesideHttp = 0;
      this.pinged = [];
      this.events.opened();
    };
    const views = new Views();
    socket.onmessage = ({ data }) => {
      this.retries = 0;
      this.reason = null;
      this.after(PING_AFTER_MS, () => this.checkLine());
      const message = typeof data === "string" ? JSON.parse(data) : new Uint8Array(data);
      if (message.type === "pong") this.pinged.shift()?.();
      else if (message.type === "view" || message.type === "patch") this.show(views, message);
      else this.events.received(message);
    };
    socket.onclose = ({ code, reason }) => {
      if (code === FINAL_CLOSE_CODE) this.end(reason);
      else this.retry(reason);
    };
    this.after(OPEN_WITHIN_MS, () => this.retry());
  }

  private show(views: Views, message: View | Patch): void {
    let view: View;
    try {
      view = views.follow(message);
    } catch {
      // A new connection begins with a whole view.
      this.retry();
      return;
    }
    this.events.received(view);
  }

  private checkLine(): void {
    this.ping(() => {});
    this.after(PONG_WITHIN_MS, () => this.retry());
  }

  private wake(): void {
    if (document.hidden) return;
    this.retries = 0;
    if (this.socket?.readyState === WebSocket.OPEN) this.checkLine();
    else if (!this.socket) this.connect();
  }

  private retry(reason = ""): void {
    this.hangUp();
    if (reason) this.reason = reason;
    else if (this.retries > 0) void this.diagnose();
    const delayMs = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.retries++);
    this.after(delayMs * (0.5 + Math.random()), () => this.connect());
    this.reportLoss();
  }

  private reportLoss(): void {
    this.events.lost(this.failuresBesideHttp >= BLOCKED_AFTER_FAILURES, this.reason);
  }

  /** A browser does not say why a socket failed, so ask the same server over HTTP. */
  private async diagnose(): Promise<void> {
    const answer: { code?: string } = await fetch(`api/rooms/${this.code}`, { cache: "no-store" })
      .then((response) => response.json())
      .catch(() => ({}));
    if (!this.running || this.socket?.readyState === WebSocket.OPEN) return;
    const found = answer.code === this.code;
    this.failuresBesideHttp = found ? this.failuresBesideHttp + 1 : 0;
    this.reason = found ? null : (answer.code ?? null);
    if (this.reason === "no_room") this.end(this.reason);
    else this.reportLoss();
  }

  private end(reason: string): void {
    this.stop();
    this.events.ended(reason);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
  }

  private after(delayMs: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delayMs);
  }
}
