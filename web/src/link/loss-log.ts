import type { Command } from "../protocol";

/** Something that the player did and the table will never get. Without a command, it is ink. */
export interface Loss {
  /** The error code that says why. */
  code: string;
  command?: Command;
  drawer?: string;
}

export interface SavedLosses {
  untold: Loss[];
  unsaid: string[];
}

const UNSAID_KEPT = 20;

/** Keeps each loss until the player has had the time to read of it. */
export class LossLog implements SavedLosses {
  untold: Loss[] = [];
  /** Lines that the chat did not take, kept for another try. */
  unsaid: string[] = [];

  constructor(private readonly onChange: () => void) {}

  add(loss: Loss): void {
    const { command } = loss;
    if (command?.type === "chat" && command.text.trim()) {
      this.unsaid = [...this.unsaid, command.text].slice(-UNSAID_KEPT);
    }
    // Each guess and each line is news. Of anything else, the latest try is what matters.
    const adds = command?.type === "guess" || command?.type === "chat";
    const earlier = this.untold.filter((other) => adds || other.command?.type !== command?.type);
    this.untold = [...earlier, loss];
    this.onChange();
  }

  markTold(told: Loss[]): void {
    this.untold = this.untold.filter((loss) => !told.includes(loss));
    this.onChange();
  }

  forgetUnsaid(index: number): void {
    this.unsaid = this.unsaid.filter((_, at) => at !== index);
    this.onChange();
  }

  /** A refused name means nothing on a page that has not asked for one. */
  save(): SavedLosses {
    const untold = this.untold.filter(({ command }) => command?.type !== "join");
    return { untold, unsaid: this.unsaid };
  }

  /** Adds what an earlier page, or a tab that nobody looks at any more, has found to be lost. */
  adopt({ untold, unsaid }: SavedLosses): void {
    const known = JSON.stringify(this.untold);
    this.untold = [...this.untold, ...untold.filter((it) => !known.includes(JSON.stringify(it)))];
    this.unsaid = [...new Set([...this.unsaid, ...unsaid])];
  }
}
