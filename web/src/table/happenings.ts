// What has happened to this player since the last view, in words. It is worked out from the two
// states and not from events, so it also covers what happened while the page was closed.
import { isolate, type Key, list, t } from "../i18n";
import type { Command, Guess, Phase, View } from "../protocol";
import { LETTERS } from "../terms/words";
import { drawerOf, hostName, isHost, nameOf, openVotes, playersOf } from "./screen";

/** The little of a view that the next one is compared with. Browsers keep it between visits. */
export interface Standing {
  game: number;
  round: number;
  phase: Phase;
  member: number | null;
  seat: number | null;
  host: boolean;
  reclaim: View["you"]["reclaim"];
  /** In play, and not finished. */
  busy: boolean;
  timed: boolean;
  guesses: Guess[];
  faces: string[];
  claims: number[];
  calledFoul: boolean;
  /** This and the next four are missing in what earlier versions have kept. */
  avatarHidden?: boolean;
  name?: string | null;
  tables?: boolean;
  waiting?: boolean;
  blanked?: boolean;
  /** The commands that were on their way: nobody is told of their own doing. */
  sent: Command["type"][];
}

export interface Happening {
  text: string;
  /** Stays until it is dismissed, because it explains a screen that would otherwise puzzle. */
  lasts?: boolean;
  /** Whether what it is about is still going on. */
  holds?: (now: Standing) => boolean;
  /** Styles it, and says what it gives way to: a vote's card, or the screen without a dialog. */
  kind?: "ballot" | "begun";
  /** The letters of swapped cards. */
  swapped?: string[];
}

export function standingOf({ table, you }: View, pending: Command[]): Standing {
  const own = table.seats[you.seat ?? -1];
  const votes = openVotes(table);
  return {
    game: table.game,
    round: table.round,
    phase: table.phase,
    member: you.member,
    seat: you.seat,
    host: isHost({ you }),
    reclaim: you.reclaim,
    busy: table.phase === "play" && Boolean(own?.dealt && !own.finished),
    timed: table.countdown !== null || table.timeLeftMs !== null,
    guesses: you.guesses,
    faces: table.holder?.map(({ terms }) => Object.values(terms)[0]?.[0] ?? "") ?? [],
    claims: votes.filter(({ kind }) => kind === "claim").map(({ seat }) => seat),
    calledFoul: votes.some(
      ({ kind, vote }) => kind === "foul" && vote.agreed.includes(you.seat ?? -1),
    ),
    avatarHidden: you.avatarHidden,
    name: you.name,
    tables: table.settings.tables,
    waiting: you.waiting,
    blanked: table.seats.some(
      (sheet, seat) => sheet?.blanked && drawerOf(table, seat) === you.seat,
    ),
    sent: pending.map(({ type }) => type),
  };
}

type Teller = (before: Standing, now: Standing, view: View) => Happening | Happening[] | false;

function lasting(key: Key, name = ""): Happening {
  return { text: t(key, { name }), lasts: true };
}

function did(before: Standing, ...types: Command["type"][]): boolean {
  return types.some((type) => before.sent.includes(type));
}

function sameRound(before: Standing, now: Standing): boolean {
  return before.game === now.game && before.round === now.round;
}

/** A message that ends with the phase in which it was told. */
function passing(told: Standing, text: string): Happening {
  return { text, holds: (now) => sameRound(told, now) && now.phase === told.phase };
}

function swapText(letters: string[]): string {
  return t(letters.length > 1 ? "happened.swappedSome" : "happened.swapped", {
    letter: list(letters, "unit"),
  });
}

/** The news, with a swap in it extended by the swap that is on show. */
export function merged(shown: Happening[], news: Happening[]): Happening[] {
  const earlier = shown.flatMap((line) => line.swapped ?? []);
  const fresh = news.map((line) => {
    if (!line.swapped) return line;
    const swapped = [...new Set([...earlier, ...line.swapped])].sort();
    return { ...line, swapped, text: swapText(swapped) };
  });
  const stays = (old: Happening): boolean =>
    fresh.every(({ text, swapped }) => text !== old.text && !(swapped && old.swapped));
  return [...shown.filter(stays), ...fresh];
}

function whyOutside(before: Standing, { table }: View): Key {
  if ([table.host, ...table.seats].some((person) => person?.member === before.member))
    return "happened.moved";
  // A visitor sees only one of several tables, and so cannot tell whether the place lives on.
  return table.settings.tables ? "happened.outside" : "happened.removed";
}

const membership: Teller = (before, now, view) => {
  const { table, you } = view;
  if (did(before, "leave", "takeHost") || before.member === null) return false;
  if (before.reclaim && !now.reclaim) {
    if (now.seat !== null || you.plays) return { text: t("happened.letIn") };
    const owner = now.tables ? null : table.seats[before.reclaim.seat];
    return lasting(
      owner?.present ? "happened.ownerBack" : "happened.notLetIn",
      isolate(owner?.name ?? ""),
    );
  }
  if (now.member === null) return lasting(whyOutside(before, view));
  // With several tables seats come and go by themselves, and the screens say so.
  if (now.tables) return false;
  if (before.seat === null)
    return now.seat !== null && !did(before, "sit") && { text: t("happened.seated") };
  return (
    now.seat === null &&
    !did(before, "watch") &&
    lasting(
      before.tables ? "happened.oneTable" : "happened.unseated",
      isolate(nameOf(table, before.seat)),
    )
  );
};

const naming: Teller = (before, now, { table, you }) => {
  const renamed =
    before.member === now.member &&
    before.name &&
    before.name !== now.name &&
    // Whoever removes themselves from a game is left with their number.
    now.name !== `[${now.member}]` &&
    !did(before, "rename");
  // The lobby of several tables shows the name in large letters.
  const madeUp =
    table.madeUpNames &&
    (before.member === null || before.waiting) &&
    !(you.waiting || you.host || you.reclaim || (you.plays && now.phase === "lobby"));
  if (!now.name || !(renamed || madeUp)) return false;
  return {
    ...lasting(renamed ? "happened.renamed" : "happened.named", isolate(now.name)),
    holds: ({ name }) => name === now.name,
  };
};

const blanking: Teller = (before, now) =>
  Boolean(now.blanked && !before.blanked) && {
    text: t("happened.blanked"),
    holds: ({ blanked }) => Boolean(blanked),
  };

const role: Teller = (before, now, { table }) => {
  if (before.host === now.host || before.member !== now.member) return false;
  if (now.host) return { text: t("happened.host") };
  return (
    !did(before, "promote", "watch", "assign") && {
      ...lasting("happened.hostLost", hostName(table)),
      holds: ({ host }) => !host,
    }
  );
};

const avatar: Teller = (before, now) =>
  before.member === now.member &&
  Boolean(before.avatarHidden) !== now.avatarHidden && {
    text: t(now.avatarHidden ? "avatar.hidden" : "avatar.shown"),
    holds: ({ avatarHidden }) => avatarHidden === now.avatarHidden,
  };

const ending: Teller = (before, now, { table, you }) => {
  if (now.member === null || before.member === null || did(before, "end")) return false;
  const wasOn = before.phase !== "lobby" && before.phase !== "over";
  if (now.game === before.game) {
    const early =
      now.round < table.settings.levels.length ||
      !table.seats.some((seat) => seat?.scores.at(-1) != null);
    return wasOn && now.phase === "over" && early && { text: t("happened.ended") };
  }
  if (now.game !== before.game + 1 || now.phase !== "lobby" || you.lastKey) return false;
  if (before.phase === "over") return lasting("happened.deleted");
  return wasOn && lasting("happened.aborted");
};

const cutOff: Teller = (before, now, { table }) => {
  if (!before.busy || !sameRound(before, now) || now.seat !== before.seat) return false;
  if (now.phase !== "result" || did(before, "finish")) return false;
  // A duet ends with a player's leaving, which is told by itself.
  if (table.settings.duet && playersOf(table).some(({ member }) => member === null)) return false;
  // Only time pressure ends a round without finishing everyone.
  if (!table.seats[now.seat ?? -1]?.finished) return passing(now, t("happened.lastToken"));
  const timeUp = table.settings.gentle || table.settings.duet ? "gentle.timeUp" : "happened.timeUp";
  return passing(now, t(before.timed ? timeUp : "happened.notAwaited"));
};

const cardsBack: Teller = (before, now, { table }) =>
  now.phase === "play" &&
  sameRound(before, now) &&
  before.guesses
    .filter(({ seat }) => table.seats[seat]?.wrongTerm)
    .map(({ seat }) =>
      passing(now, t("happened.cardBack", { name: isolate(nameOf(table, seat)) })),
    );

const swaps: Teller = (before, now) => {
  if (now.phase !== "preview" || !sameRound(before, now) || did(before, "replace")) return false;
  const swapped = now.faces.flatMap((face, letter) =>
    face === before.faces[letter] ? [] : LETTERS.charAt(letter),
  );
  return swapped.length > 0 && { ...passing(now, swapText(swapped)), swapped };
};

const begun: Teller = (before, now) =>
  before.phase !== "play" &&
  now.busy && { ...passing(now, t("happened.begun")), kind: "begun", lasts: true };

const votes: Teller = (before, now, { table }) => {
  if (now.seat === null || before.game !== now.game) return false;
  if (now.phase === "result" && sameRound(before, now)) {
    return now.claims
      .filter((seat) => !before.claims.includes(seat))
      .map((seat) => ({
        text: t(seat === now.seat ? "happened.ownClaim" : "happened.claim", {
          name: isolate(nameOf(table, seat)),
        }),
        kind: "ballot",
        holds: ({ claims }) => claims.includes(seat),
      }));
  }
  if (before.claims.includes(before.seat ?? -1)) return passing(now, t("happened.claimLapsed"));
  return before.calledFoul && passing(now, t("happened.foulLapsed"));
};

export function happenings(before: Standing, now: Standing, view: View): Happening[] {
  // An earlier game means that the room has expired in part, and nothing can be compared.
  if (now.game < before.game) return [];
  const tellers = [
    membership,
    naming,
    blanking,
    role,
    avatar,
    ending,
    cutOff,
    cardsBack,
    swaps,
    begun,
    votes,
  ];
  return tellers.flatMap((tell) => tell(before, now, view) || []);
}

/** The table's news of other people. */
export function noticeOf({ table: { notice }, you }: View): Happening[] {
  if (!notice || notice.name === you.name) return [];
  return [{ text: t(`notice.${notice.kind}`, { name: isolate(notice.name) }) }];
}
