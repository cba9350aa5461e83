// What the player has done and the server has not confirmed: commands and ink, sent in their order.
//
// One command is on its way at a time, and it gets its number only as it leaves. The server's `ack`
// names just the last command applied, so with two on their way the second could hide that the first
// was refused, or be applied in its place.
import type { Command, Refusal, View } from "../protocol";
import { recall, remember } from "../storage";
import { type Intent, isForOneRound, isHarmless, isMove } from "./commands";
import { type InkLengths, InkLine, type SavedSheets } from "./inkline";
import type { LossLog, SavedLosses } from "./loss-log";
import type { Line } from "./socket";

const TICK_MS = 50;
/** A batch of under four points waits this many ticks for company, or it would be mostly header. */
const SMALL_BATCH_BYTES = 6;
const SMALL_BATCH_TICKS = 2;
/** After "too fast", the server takes another line this much later. */
const CHAT_INTERVAL_MS = 1_000;
const MOST_WAITING_REACTIONS = 5;
/** Refusals of a command that the server could not even read the number of. */
const UNREADABLE = ["bad_message", "too_large"];
/** One key for all rooms, so that old drawings do not pile up. */
const STORAGE_KEY = "outbox";

/** Its lengths are of the ink that was drawn before the command, and must arrive before it. */
interface Queued extends Intent, InkLengths {
  /** Its number while the server may have it, and otherwise `null`. */
  n: number | null;
}

/** Version 0.1.0 has stored none of the optional fields. */
interface Saved {
  token: string;
  member: number | null;
  lastN: number;
  queue: Queued[];
  ink: SavedSheets;
  revision?: number;
  losses?: SavedLosses;
}

export interface OutboxEvents {
  /** The queue has changed. Unless it is saved now, the next page may repeat a command. */
  saveNow(): void;
  saveSoon(): void;
}

export class Outbox {
  readonly ink: InkLine;
  private queue: Queued[] = [];
  /** Counts the changes to the queue, which all tabs at this table share through storage. */
  private revision = -1;
  private member: number | null = null;
  private lastN = 0;
  /** The latest view on this connection. */
  private view: View | null = null;
  private tick = 0;
  /** Runs while the chat would refuse a line as too fast. */
  private chatTimer = 0;
  /** The server cannot write its journal, and would refuse whatever is sent. */
  private held = false;

  constructor(
    private readonly token: string,
    private readonly line: Line,
    private readonly losses: LossLog,
    private readonly events: OutboxEvents,
  ) {
    this.ink = new InkLine(line, {
      confirmed: () => {
        this.flush();
        events.saveSoon();
      },
      lost: (code) => losses.add({ code }),
    });
    const saved = this.catchUp();
    if (saved) this.ink.restore(saved.ink);
    for (const sheet of this.ink.sheets) {
      sheet.subscribe(() => {
        if (!this.ink.isOwn(sheet)) return;
        this.flushSoon();
        events.saveSoon();
      });
    }
  }

  get pending(): Command[] {
    return this.queue.map(({ command }) => command);
  }

  save(): void {
    this.catchUp();
    const { token, member, lastN, queue, revision } = this;
    const rest = { ink: this.ink.save(), losses: this.losses.save() };
    remember(STORAGE_KEY, { token, member, lastN, queue, revision, ...rest } satisfies Saved);
  }

  /** `seen` is the view that the player acted on. */
  add(command: Command, seen: View | null): void {
    this.catchUp();
    const reactions = this.pending.filter(({ type }) => type === "react");
    if (command.type === "react" && reactions.length >= MOST_WAITING_REACTIONS) {
      this.losses.add({ code: "chat_too_fast", command });
      return;
    }
    const { step = 0, phase, seats } = seen?.table ?? {};
    const drawer = command.type === "guess" ? seats?.[command.seat]?.name : undefined;
    const { tag: inkTag, lengths } = this.ink;
    this.queue.push({ command, n: null, step, phase, drawer, inkTag, ...lengths });
    this.changed();
    this.flush();
  }

  follow(view: View): void {
    const { member, ack } = view.you;
    const first = !this.view;
    if (first) this.catchUp();
    const replaced = this.member !== null && member !== this.member;
    this.view = view;
    this.member = member;
    this.lastN = Math.max(this.lastN, ack);
    const done = this.queue.filter(({ n }) => n !== null && n <= ack);
    for (const queued of done) this.ink.acknowledged(queued);
    this.ink.follow(view);
    const before = this.queue.length;
    this.queue = this.queue.filter((queued) => !done.includes(queued));
    for (const queued of this.queue) {
      // What an earlier connection has not delivered by now, it never will.
      if (first) queued.n = null;
      const move = isMove(queued.command);
      const waits = queued.n === null;
      if (replaced && waits && member === null) this.drop(queued, "not_joined");
      // A guest who has got a seat back must not spend its cards on a guest's guesses.
      else if (move && ((replaced && waits) || queued.step !== view.table.step)) {
        this.drop(queued, "stale");
      } else if (waits && isForOneRound(queued.command) && queued.inkTag !== view.table.inkTag) {
        this.drop(queued, "stale");
      }
    }
    if (this.queue.length < before) this.changed();
    this.flush();
  }

  refused({ code, n, inkLength, secondSheet }: Refusal): void {
    if (inkLength !== undefined)
      this.ink[secondSheet ? "second" : "first"].refused(code, inkLength);
    const sent = this.queue.find((queued) => queued.n !== null);
    const unread = n === undefined && inkLength === undefined && UNREADABLE.includes(code);
    if (sent && (sent.n === n || unread)) {
      sent.n = null;
      if (code === "chat_too_fast" && sent.command.type === "chat") this.holdChat();
      else if (code !== "paused") this.drop(sent, code);
      this.changed();
    }
    this.flush();
  }

  /** The table is gone for good, for the reason that this error code names. */
  abandon(code: string): void {
    this.ink.abandon(code);
    for (const queued of this.queue) this.drop(queued, code);
    this.changed();
  }

  hold(held: boolean): void {
    this.held = held;
    this.ink.doubt();
    this.flush();
  }

  disconnect(): void {
    this.view = null;
    this.held = false;
    this.ink.disconnect();
  }

  flush(): void {
    if (!this.view || this.held) return;
    // What was drawn after picking the pencil up again must wait until the server knows of that.
    const pencil = this.queue.find(({ command }) => command.type === "pencil");
    this.ink.flush(pencil ?? this.ink.lengths);
    for (const queued of this.queue) Object.assign(queued, this.ink.limited(queued));

    const { paused } = this.view.table;
    const next = this.next(paused);
    // A move may freeze the sheet, so it waits for the ink before it. Ending a pause cannot.
    if (!next || (!paused && !this.ink.confirm(next))) return;
    const n = ++this.lastN;
    next.n = n;
    this.changed();
    this.line.send(JSON.stringify({ ...next.command, n, step: next.step }));
  }

  /** The oldest command that the table would listen to. Reactions hold up nothing else. */
  private next(paused: boolean): Queued | undefined {
    if (this.queue.some(({ n }) => n !== null)) return undefined;
    // The clock also stands while no player is there, and then the host can still move the game on.
    const mustWait = (command: Command): boolean =>
      paused && isMove(command) && !this.view?.you.may.includes(command.type);
    const due = this.queue.filter(({ command }) =>
      ["chat", "react"].includes(command.type) ? !this.chatTimer : !mustWait(command),
    );
    return due.find(({ command }) => command.type !== "react") ?? due[0];
  }

  private drop(queued: Queued, code: string): void {
    this.queue = this.queue.filter((other) => other !== queued);
    if (this.view && isHarmless(queued, code, this.view)) return;
    this.losses.add({ code, command: queued.command, drawer: queued.drawer });
  }

  private holdChat(): void {
    this.chatTimer = setTimeout(() => {
      this.chatTimer = 0;
      this.flush();
    }, CHAT_INTERVAL_MS);
  }

  private changed(): void {
    this.revision++;
    this.events.saveNow();
  }

  /** Takes over the queue from an earlier page, or from another tab that has worked on it since. */
  private catchUp(): Saved | null {
    const saved = recall<Saved>(STORAGE_KEY);
    if (saved?.token !== this.token) return null;
    const { revision = 0 } = saved;
    if (revision > this.revision) {
      ({ member: this.member, lastN: this.lastN, queue: this.queue } = saved);
      this.revision = revision;
      if (saved.losses) this.losses.adopt(saved.losses);
    }
    return saved;
  }

  private flushSoon(ticks = 1): void {
    if (this.tick || this.ink.unsentBytes <= 0) return;
    this.tick = setTimeout(() => {
      this.tick = 0;
      const small = this.ink.unsentBytes < SMALL_BATCH_BYTES;
      if (small && ticks < SMALL_BATCH_TICKS) this.flushSoon(ticks + 1);
      else this.flush();
    }, TICK_MS);
  }
}
