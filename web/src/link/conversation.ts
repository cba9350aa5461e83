import type { ChatLine, Guest } from "../protocol";
import { recall, remember } from "../storage";

const LINES_KEPT = 100;

/** What has been said at a table, and whom this browser does not want to hear. */
export class Conversation {
  lines: ChatLine[] = [];
  muted: Guest[];
  private heard: ChatLine[] = [];

  constructor(
    private readonly code: string,
    private readonly onChange: () => void,
  ) {
    this.muted = recall<Guest[]>(`muted.${code}`) ?? [];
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

  mute({ member, name }: Guest, on: boolean): void {
    this.muted = this.muted.filter((person) => person.member !== member);
    if (on) this.muted.push({ member, name });
    remember(`muted.${this.code}`, this.muted);
    this.sift();
  }

  private sift(): void {
    this.lines = this.heard.filter((line) => this.muted.every((m) => m.member !== line.member));
    this.onChange();
  }
}
