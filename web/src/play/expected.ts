// Shows a move before the server has answered. A refused one leaves `pending`, and so the screen.
import type { Command, Permission, Seat, View } from "../protocol";

function withSeat(view: View, seat: number | null, change: Partial<Seat>): View {
  const seats = view.table.seats.map((entry, at) =>
    entry && at === seat ? { ...entry, ...change } : entry,
  );
  return { ...view, table: { ...view.table, seats } };
}

function without(view: View, ...gone: Permission[]): View {
  const may = view.you.may.filter((permission) => !gone.includes(permission));
  return { ...view, you: { ...view.you, may } };
}

function afterGuess(view: View, seat: number, number: number): View {
  const { you, table } = view;
  if (you.seat === null || !you.targets.guess.includes(seat)) return view;
  const targets = { ...you.targets, guess: you.targets.guess.filter((open) => open !== seat) };
  const laid = { ...view, you: { ...you, targets, guesses: [...you.guesses, { seat, number }] } };
  const piled = withSeat(laid, seat, { pile: [...(table.seats[seat]?.pile ?? []), you.seat] });
  return without(withSeat(piled, you.seat, { frozen: true }), "ink", "pencil");
}

function after(view: View, command: Command): View {
  const own = view.you.seat;
  if (command.type === "guess") return afterGuess(view, command.seat, command.number);
  if (command.type === "pencil") return withSeat(view, own, { pencilDown: command.on });
  if (command.type !== "finish") return view;
  const finished = withSeat(view, own, { finished: true, frozen: true, black: command.stars });
  return without(finished, "ink", "pencil", "guess", "finish");
}

/** The view as it will be once the pending commands are accepted. It never allows more. */
export function expected(view: View, pending: Command[]): View {
  return pending.reduce(after, view);
}
