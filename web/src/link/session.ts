// One browser's stay at one table: the latest view, the sheets, and the way to act on them.
import { type Desk, Pen } from "../ink/pen";
import type { Sheet } from "../ink/sheet";
import { Signal } from "../ink/signal";
import type { ChatLine, Command, Refusal, ServerMessage, View } from "../protocol";
import { Conversation } from "./conversation";
import { Outbox } from "./outbox";
import { Socket } from "./socket";
import { tokenFor } from "./token";

export type Status = "connecting" | "online" | "reconnecting" | "blocked" | "closed";

const SAVE_WITHIN_MS = 1_000;

function stopsDrawing(command: Command): boolean {
  if (command.type === "pencil") return command.on;
  return ["guess", "finish", "leave"].includes(command.type);
}

/** Subscribers hear of every change except growing ink, which each sheet announces itself. */
export class Session extends Signal implements Desk {
  view: View | null = null;
  /** `performance.now()` when the view came. */
  viewAtMs = 0;
  status: Status = "connecting";
  /** `performance.now()` since when the server cannot write its journal. */
  stalledAtMs: number | null = null;
  /** The error code that closed the session. */
  closedReason: string | null = null;
  /** The latest error. Each has a new `id`. */
  refusal: { code: string; id: number } | null = null;
  readonly sheets: Sheet[];
  readonly pen = new Pen(this);
  readonly conversation: Conversation;
  private readonly outbox: Outbox;
  private readonly socket: Socket;
  private saveTimer = 0;

  constructor(
    code: string,
    private language: string,
    private readonly passingToken?: string,
  ) {
    super();
    const token = passingToken ?? tokenFor(code);
    this.conversation = new Conversation(code, () => this.notify());
    this.outbox = new Outbox(token, (data) => this.socket.send(data));
    this.sheets = this.outbox.ink.sheets;
    this.socket = new Socket(code, {
      opened: () => {
        this.conversation.restart();
        this.socket.send(JSON.stringify({ type: "hello", token, language: this.language }));
      },
      received: (data) => this.receive(data),
      lost: (blocked) => this.goOffline(blocked ? "blocked" : this.waitingStatus()),
      ended: (reason) => this.goOffline("closed", reason),
    });
    for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, this.save);
    this.socket.start();
  }

  /** Commands that the server has not acknowledged yet, oldest first. */
  get pending(): Command[] {
    return this.outbox.pending;
  }

  /** Lines and reactions of all who are not muted, oldest first. */
  get chat(): ChatLine[] {
    return this.conversation.lines;
  }

  /** Sends a command now, or as soon as the connection is back. */
  send(command: Command): void {
    if (command.type === "language") this.language = command.language;
    this.outbox.add(command, this.view?.table.step ?? 0);
    this.changed();
  }

  /** Takes the seat back from the tab that replaced this one. */
  takeOver(): void {
    this.goOffline(this.waitingStatus());
    this.socket.start();
  }

  mayDraw(): boolean {
    if (this.status === "closed" || !this.view?.you.may.includes("ink")) return false;
    return !this.pending.some(stopsDrawing);
  }

  ownSheet(): Sheet | null {
    return this.outbox.ink.own;
  }

  penChanged(): void {
    this.changed();
  }

  close(): void {
    this.save();
    for (const type of ["pagehide", "visibilitychange"]) removeEventListener(type, this.save);
    this.socket.stop();
    this.goOffline("closed");
  }

  private receive(data: string | ArrayBuffer): void {
    if (typeof data === "string") this.handle(JSON.parse(data));
    else if (this.outbox.ink.receive(new Uint8Array(data))) {
      this.outbox.flush();
      this.changed();
    }
  }

  private handle(message: ServerMessage): void {
    if (message.type === "view") this.accept(message);
    else if (message.type === "error") this.refuse(message);
    else if (message.type === "storage") this.stall(message.failing);
    else if (message.type === "chat") this.conversation.hear(message);
    else if (message.type === "unsay") this.conversation.unsay(message.speaker);
  }

  private stall(failing: boolean): void {
    this.stalledAtMs = failing ? performance.now() : null;
    this.outbox.hold(failing);
    this.notify();
  }

  private accept(view: View): void {
    this.view = view;
    this.viewAtMs = performance.now();
    this.status = "online";
    this.outbox.follow(view);
    this.changed();
  }

  private refuse(refusal: Refusal): void {
    this.outbox.refused(refusal);
    // Ink that crosses a pause or the round's end on its way is nobody's mistake.
    const crossed = refusal.inkLength !== undefined && !refusal.code.startsWith("too_many");
    if (!crossed && !this.outbox.willRepeat(refusal.code)) {
      this.refusal = { code: refusal.code, id: (this.refusal?.id ?? 0) + 1 };
    }
    this.changed();
  }

  private waitingStatus(): Status {
    return this.view ? "reconnecting" : "connecting";
  }

  private goOffline(status: Status, reason: string | null = null): void {
    this.status = status;
    this.closedReason = reason;
    this.stalledAtMs = null;
    this.outbox.disconnect();
    this.notify();
  }

  private changed(): void {
    this.saveTimer ||= setTimeout(this.save, SAVE_WITHIN_MS);
    this.notify();
  }

  /** A replaced tab must not write over what its successor has saved. */
  private readonly save = (): void => {
    clearTimeout(this.saveTimer);
    this.saveTimer = 0;
    if (this.status !== "closed" && !this.passingToken) this.outbox.save();
  };
}

/** With a `token` of its own, the session leaves this browser's identity and outbox alone. */
export function openSession(code: string, language: string, token?: string): Session {
  return new Session(code.toUpperCase(), language, token);
}
