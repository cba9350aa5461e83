import type { ChatLine, Guest } from "../protocol";
import { recall, remember } from "../storage";

const LINES_KEPT = 100;

/** Mutes that older pages have stored lack the speaker. */
type Muted = Pick<Guest, "member" | "name"> & { speaker?: number };

/** Whoever rejoins is another member, and whoever changes device another speaker. */
function isSame(a: Muted, b: Muted): boolean {
  return a.member === b.member || (a.speaker !== undefined && a.speaker === b.speaker);
}

/** What has been said at a table, and whom this browser does not want to hear. */
export class Conversation {
  lines: ChatLine[] = [];
  muted: Muted[];
  private heard: ChatLine[] = [];

  constructor(
    private readonly code: string,
    private readonly onChange: () => void,
  ) {
    this.muted = recall<Muted[]>(`muted.${code}`) ?? [];
  }

  /** A new connection is told the latest lines again. */
  restart(): void {
    this.heard = [];
    this.sift();
  }

  hear(line: ChatLine): void {
    this.heard = [...this.heard, line].slice(-LINES_KEPT);
    this.sift();
  }

  /** The host has banned this speaker. */
  unsay(speaker: number): void {
    this.heard = this.heard.filter((line) => line.speaker !== speaker);
    this.sift();
  }

  mute({ member, name, speaker }: Muted, on: boolean): void {
    this.muted = this.muted.filter((person) => !isSame(person, { member, name, speaker }));
    if (on) this.muted.push({ member, name, speaker });
    remember(`muted.${this.code}`, this.muted);
    this.sift();
  }

  private sift(): void {
    this.lines = this.heard.filter((line) => !this.muted.some((person) => isSame(person, line)));
    this.onChange();
  }
}
