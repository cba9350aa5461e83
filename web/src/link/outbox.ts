// What the player has done and the server has not confirmed: commands and ink, sent in their order.
import type { Command, Refusal, View } from "../protocol";
import { recall, remember } from "../storage";
import { InkLine, type SavedInk } from "./inkline";

const TICK_MS = 50;
/** A batch of under four points waits this many ticks for company, or it would be mostly header. */
const SMALL_BATCH_BYTES = 6;
const SMALL_BATCH_TICKS = 2;
/** One key for all rooms, so that old drawings do not pile up. */
const STORAGE_KEY = "outbox";

interface Queued {
  command: Command;
  n: number;
  step: number;
  /** The ink that was drawn before the command, and must arrive before it. */
  inkTag: number | null;
  inkLength: number;
}

interface Saved {
  token: string;
  member: number | null;
  lastN: number;
  queue: Queued[];
  ink: SavedInk;
}

export class Outbox {
  readonly ink: InkLine;
  private queue: Queued[] = [];
  private member: number | null = null;
  private lastN = 0;
  /** The last command sent on this connection; `null` until it has brought a view. */
  private sentN: number | null = null;
  private tick = 0;
  /** The server cannot write its journal, and would refuse whatever is sent. */
  private held = false;

  constructor(
    private readonly token: string,
    private readonly transmit: (data: string | Uint8Array) => void,
  ) {
    this.ink = new InkLine(transmit);
    const saved = recall<Saved>(STORAGE_KEY);
    if (saved?.token === token) {
      ({ member: this.member, lastN: this.lastN, queue: this.queue } = saved);
      this.ink.restore(saved.ink);
    }
    for (const sheet of this.ink.sheets) sheet.subscribe(() => this.flushSoon());
  }

  get pending(): Command[] {
    return this.queue.map(({ command }) => command);
  }

  save(): void {
    const { token, member, lastN, queue } = this;
    remember(STORAGE_KEY, { token, member, lastN, queue, ink: this.ink.save() } satisfies Saved);
  }

  add(command: Command, step: number): void {
    const { tag: inkTag, length: inkLength } = this.ink;
    this.queue.push({ command, n: ++this.lastN, step, inkTag, inkLength });
    this.flush();
  }

  follow(view: View): void {
    const { member, ack } = view.you;
    // Whoever has left or become someone else will never see the old commands acknowledged.
    const changed = this.member !== null && member !== this.member;
    this.queue = changed ? [] : this.queue.filter(({ n }) => n > ack);
    this.member = member;
    this.lastN = Math.max(this.lastN, ack);
    this.sentN ??= 0;
    this.ink.follow(view);
    this.flushCommands();
    this.flushSoon();
  }

  refused({ code, n, inkLength }: Refusal): void {
    if (!this.willRepeat(code)) this.queue = this.queue.filter((queued) => queued.n !== n);
    if (inkLength !== undefined) this.ink.refused(code, inkLength);
    this.flushSoon();
  }

  /** Whether a refusal is only the journal's, so that the command goes out again. */
  willRepeat(code: string): boolean {
    return this.held && code === "paused";
  }

  /** Once released, the next view says which commands must be sent again. */
  hold(held: boolean): void {
    this.held = held;
    this.sentN = null;
  }

  disconnect(): void {
    this.hold(false);
    this.ink.disconnect();
  }

  flush(): void {
    if (this.flushCommands()) this.ink.flush(this.ink.length);
  }

  /** Returns whether all are on their way. */
  private flushCommands(): boolean {
    if (this.held || this.sentN === null) return false;
    for (const { command, n, step, inkTag, inkLength } of this.queue) {
      if (n <= this.sentN) continue;
      if (inkTag === this.ink.tag && !this.ink.flush(inkLength)) return false;
      this.transmit(JSON.stringify({ ...command, n, step }));
      this.sentN = n;
    }
    return true;
  }

  private flushSoon(ticks = 1): void {
    if (this.tick || this.ink.unsentBytes === 0) return;
    this.tick = setTimeout(() => {
      this.tick = 0;
      const small = this.ink.unsentBytes < SMALL_BATCH_BYTES;
      if (small && ticks < SMALL_BATCH_TICKS) this.flushSoon(ticks + 1);
      else this.flush();
    }, TICK_MS);
  }
}
