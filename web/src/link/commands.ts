// What the link must know about the kinds of command.
import type { Command, Phase, View } from "../protocol";

/** A command, and the table as its player saw it. */
export interface Intent {
  command: Command;
  step: number;
  inkTag: number | null;
  /** Missing in what version 0.1.0 has stored, like `drawer`. */
  phase?: Phase;
  /** For a guess, whose drawing it was meant for. */
  drawer?: string;
}

const MOVES: Command["type"][] = [
  "start",
  "replace",
  "ready",
  "pencil",
  "guess",
  "finish",
  "wrongTerm",
  "agreeWrongTerm",
  "foul",
  "agreeFoul",
  "countdown",
  "extend",
  "skip",
  "heart",
  "rematch",
  "advance",
  "reseat",
  "unknown",
];

/** A move belongs to one step of the game, and a pause refuses it (• in docs/protocol.md). */
export function isMove({ type }: Command): boolean {
  return MOVES.includes(type);
}

/** These name no round, so in a later one they would hit another drawing or clock. */
export function isForOneRound({ type }: Command): boolean {
  return ["hide", "blank", "moreTime", "lastCall"].includes(type);
}

/** Whether the player has what they wanted although it was refused, or has no more use for it. */
export function isHarmless(intent: Intent, code: string, { table, you }: View): boolean {
  const { command } = intent;
  const tooLate = code === "stale" || code === "wrong_phase";
  const pile = table.result?.piles.find(({ seat }) => "seat" in command && seat === command.seat);
  switch (command.type) {
    case "pencil":
    case "skip":
    case "language":
    case "leave":
      return true;
    case "heart":
    case "start":
    case "rematch":
    case "pause":
    case "moreTime":
    case "lastCall":
    case "unknown":
    case "end":
      return tooLate;
    // A swapped card or a corrected score makes these stale too, and then they are still wanted.
    case "advance":
    case "reseat":
      return tooLate && (intent.phase !== table.phase || intent.inkTag !== table.inkTag);
    // An avatar is offered again once the round is over.
    case "avatar":
    case "approve":
      return tooLate || code === "switched_off";
    // Where the host alone answers, nobody else can have decided otherwise.
    case "admit":
      return code === "no_request" && (table.settings.tables || Boolean(table.approveArrivals));
    case "remove":
      return code === "no_such_member";
    case "ready":
      // After a swapped card or a corrected score, the table still waits for it.
      return !command.on || intent.phase !== table.phase || intent.inkTag !== table.inkTag;
    case "countdown":
      return tooLate || code === "countdown_running";
    case "react":
      return code !== "chat_too_fast";
    case "guess":
      return (
        code === "already_guessed" &&
        you.guesses.some(({ seat, number }) => seat === command.seat && number === command.number)
      );
    case "finish":
      return code === "finished"
        ? table.seats[you.seat ?? -1]?.black === command.stars
        : tooLate && command.stars === 0;
    case "agreeFoul":
    case "agreeWrongTerm":
      return code === "already_agreed" || !!(pile?.foul?.stands || pile?.claim?.stands);
    default:
      return code.startsWith("already_");
  }
}
