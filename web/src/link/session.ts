// One browser's stay at one table: the latest view, the sheets, and the way to act on them.
import { type Desk, Pen } from "../ink/pen";
import type { Sheet } from "../ink/sheet";
import { Signal } from "../ink/signal";
import { expected } from "../play/expected";
import type { Avatar, ChatLine, Command, Refusal, View } from "../protocol";
import { AllInk, isForOverview } from "./all-ink";
import { Conversation } from "./conversation";
import { LossLog } from "./loss-log";
import { Outbox } from "./outbox";
import { type Received, Socket } from "./socket";
import { tokenFor } from "./token";

export type Status = "connecting" | "online" | "reconnecting" | "blocked" | "closed";

const SAVE_WITHIN_MS = 1_000;
/** Reasons for closing after which trying again cannot help. */
const GONE_FOR_GOOD = ["banned", "no_room"];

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
  /** The error code with which the server turns us away for now, while we keep trying. */
  waitReason: string | null = null;
  /** Ink in base64 by member id. A new map whenever one changes. */
  avatars: ReadonlyMap<number, string> = new Map();
  readonly losses = new LossLog(() => this.changed());
  readonly sheets: Sheet[];
  /** Filled only while views have an `overview`. */
  readonly allInk = new AllInk();
  readonly pen = new Pen(this);
  readonly conversation: Conversation;
  private readonly outbox: Outbox;
  private readonly socket: Socket;
  private saveTimer = 0;
  private isAtSecondSheet = false;
  private second?: string;

  constructor(
    code: string,
    private language: string,
    private readonly passingToken?: string,
  ) {
    super();
    const token = passingToken ?? tokenFor(code);
    this.conversation = new Conversation(code, () => this.notify());
    this.socket = new Socket(code, {
      opened: () => {
        this.conversation.restart();
        const wall = Boolean(passingToken);
        const hello = { type: "hello", protocol: 2, patches: true, token, wall };
        this.socket.send(
          JSON.stringify({ ...hello, language: this.language, second: this.second }),
        );
      },
      received: (message) => this.receive(message),
      lost: (blocked, reason) => this.goOffline(blocked ? "blocked" : this.waitingStatus(), reason),
      ended: (reason) => {
        if (GONE_FOR_GOOD.includes(reason)) this.outbox.abandon(reason);
        this.goOffline("closed", reason);
      },
    });
    this.outbox = new Outbox(token, this.socket, this.losses, {
      saveNow: this.save,
      saveSoon: () => this.saveSoon(),
    });
    this.sheets = this.outbox.ink.sheets;
    for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, this.save);
    this.socket.start();
  }

  /** Commands that the server has not acknowledged yet, oldest first. */
  get pending(): Command[] {
    return this.outbox.pending;
  }

  /** Whether commands or ink are waiting to go out. */
  get hasUnsent(): boolean {
    return this.pending.length > 0 || this.outbox.ink.unsentBytes > 0;
  }

  /** Lines and reactions of all who are not muted, oldest first. */
  get chat(): ChatLine[] {
    return this.conversation.lines;
  }

  /** Sends a command now, or as soon as the table can take it. If it never can, `losses` says so. */
  send(command: Command): void {
    if (command.type === "language")
      [this.language, this.second] = [command.language, command.second];
    this.outbox.add(command, this.view);
    this.changed();
  }

  /** Takes the seat back from the tab that replaced this one. */
  takeOver(): void {
    this.goOffline(this.waitingStatus());
    this.socket.start();
  }

  mayDraw(): boolean {
    if (this.status === "closed" || !this.view) return false;
    return expected(this.view, this.pending).you.may.includes("ink");
  }

  /** The one that the pen draws on. */
  ownSheet(): Sheet | null {
    const { first, second } = this.outbox.ink;
    return (this.isAtSecondSheet && second.own) || first.own;
  }

  /** In a duet, moves the pen to the player's other sheet. */
  turnTo(second: boolean): void {
    if (second === this.isAtSecondSheet) return;
    this.pen.up();
    this.isAtSecondSheet = second;
    this.notify();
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

  private receive(message: Received): void {
    if (message instanceof Uint8Array) this.receiveInk(message);
    else if (message.type === "view") this.accept(message);
    else if (message.type === "error") this.refuse(message);
    else if (message.type === "storage") this.stall(message.failing);
    else if (message.type === "chat") this.conversation.hear(message);
    else if (message.type === "unsay") this.conversation.unsay(message.speaker);
    else if (message.type === "avatar") this.portray(message);
  }

  private portray({ member, ink }: Avatar): void {
    this.avatars = new Map(this.avatars).set(member, ink);
    this.notify();
  }

  private receiveInk(message: Uint8Array): void {
    if (isForOverview(message)) {
      this.allInk.receive(message);
      return;
    }
    if (!this.outbox.ink.receive(message)) return;
    this.outbox.flush();
    this.changed();
  }

  private stall(failing: boolean): void {
    this.stalledAtMs = failing ? performance.now() : null;
    this.outbox.hold(failing);
    this.notify();
  }

  private accept(view: View): void {
    // A new connection is told the avatars that there are, but not which have gone.
    if (this.status !== "online") this.avatars = new Map();
    this.allInk.follow(view.table.inkTag, this.status !== "online");
    // What made the host switch it off must not return with it.
    if (view.table.noChat && !this.view?.table.noChat) this.conversation.restart();
    if (view.table.inkTag !== this.view?.table.inkTag) this.isAtSecondSheet = false;
    this.view = view;
    this.viewAtMs = performance.now();
    this.status = "online";
    this.waitReason = null;
    this.outbox.follow(view);
    this.changed();
  }

  private refuse(refusal: Refusal): void {
    this.outbox.refused(refusal);
    this.changed();
  }

  private waitingStatus(): Status {
    return this.view ? "reconnecting" : "connecting";
  }

  private goOffline(status: Status, reason: string | null = null): void {
    this.status = status;
    this.closedReason = status === "closed" ? reason : null;
    this.waitReason = status === "closed" ? null : reason;
    this.stalledAtMs = null;
    this.outbox.disconnect();
    this.notify();
  }

  private changed(): void {
    this.saveSoon();
    this.notify();
  }

  private saveSoon(): void {
    this.saveTimer ||= setTimeout(() => {
      this.save();
      // Growing ink is not announced, but offline it changes `hasUnsent`.
      if (this.status !== "online") this.notify();
    }, SAVE_WITHIN_MS);
  }

  /** A replaced tab must not write over what its successor has saved. */
  private readonly save = (): void => {
    clearTimeout(this.saveTimer);
    this.saveTimer = 0;
    if (this.status !== "closed" && !this.passingToken) this.outbox.save();
  };
}

/** A TV has a `token` of its own, and leaves this browser's identity and outbox alone. */
export function openSession(code: string, language: string, token?: string): Session {
  return new Session(code.toUpperCase(), language, token);
}
