// Shows a move before the server has answered. A refused one leaves `pending`, and so the screen.
import type { Command, Guess, Permission, Seat, View } from "../protocol";

/** A player's state is that of their second sheet too (R24), but each sheet has its own pile. */
function withSeat(view: View, seat: number | null, change: Partial<Seat>): View {
  const seats = view.table.seats.map((entry, at) =>
    entry && (at === seat || (entry.drawer === seat && !change.pile))
      ? { ...entry, ...change }
      : entry,
  );
  return { ...view, table: { ...view.table, seats } };
}

function without(view: View, ...gone: Permission[]): View {
  const may = view.you.may.filter((permission) => !gone.includes(permission));
  return { ...view, you: { ...view.you, may } };
}

function frozen(view: View, change: Partial<Seat> = {}): View {
  const still = withSeat(view, view.you.seat, { ...change, frozen: true, pencilDown: true });
  return without(still, "ink", "pencil");
}

function afterGuess(view: View, guess: Guess): View {
  const { you, table } = view;
  const { seat } = guess;
  if (!you.targets.guess.includes(seat)) return view;
  const targets = { ...you.targets, guess: you.targets.guess.filter((open) => open !== seat) };
  const laid = { ...view, you: { ...you, targets, guesses: [...you.guesses, guess] } };
  // A guest's guess lies on no pile.
  if (you.seat === null) return laid;
  return frozen(withSeat(laid, seat, { pile: [...(table.seats[seat]?.pile ?? []), you.seat] }));
}

function afterPencil(view: View, down: boolean): View {
  const moved = without(withSeat(view, view.you.seat, { pencilDown: down }), "ink");
  const { you, table } = moved;
  if (down || !you.may.includes("pencil") || table.settings.paper) return moved;
  return { ...moved, you: { ...you, may: [...you.may, "ink"] } };
}

function after(view: View, command: Command): View {
  switch (command.type) {
    case "guess":
      return afterGuess(view, command);
    case "pencil":
      return afterPencil(view, command.on);
    case "finish":
      return without(frozen(view, { finished: true, black: command.stars }), "guess", "finish");
    case "wrongTerm":
      return without(frozen(view, { wrongTerm: true }), "wrongTerm", "takeToken");
    case "leave":
      return without(view, "ink", "pencil", "guess", "finish");
    default:
      return view;
  }
}

/** The view as it will be once the pending commands are accepted. */
export function expected(view: View, pending: Command[]): View {
  return pending.reduce(after, view);
}
