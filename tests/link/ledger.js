// What the screens accepted, beside what the server took and what the players were told. It judges
// by the server's journal and by what a visitor is shown, and shares no code with the client.
import assert from "node:assert/strict";

const MOVES = ["start", "replace", "ready", "pencil", "guess", "finish", "wrongTerm", "rematch"];

const startsWith = (log, prefix) => prefix.every((byte, at) => byte === log[at]);

export class Ledger {
  /** How often each fate was met, to show that the runs reach them. */
  tally = new Map();
  #attempts = [];
  #drawings = [];
  /** The attempt that a player's command number stands for. */
  #numbered = new Map();
  #server = { step: 0, phase: "lobby", game: 0, round: 0, life: 0, playedAtMs: -1 };
  #members = new Map();
  #sheets = new Map();
  #pilesClosed = new Set();
  #tokensTaken = new Set();

  /** @param {import("./clock.js").Clock} clock */
  constructor(clock) {
    this.clock = clock;
  }

  get nextId() {
    return this.#attempts.length;
  }

  /** Returns the command with its id, in a field that the server ignores. */
  commanded(player, command) {
    const { table, you } = player.session.view;
    const { step, phase, game, round } = table;
    const id = this.nextId;
    const seen = { step, phase, round: `${game}.${round}`, member: you.member };
    this.#attempts.push({ id, name: player.name, command, ...seen, atMs: this.clock.nowMs });
    return { ...command, id };
  }

  drew(player) {
    const { table, you } = player.session.view;
    const sheet = `${table.game}.${table.round}.${you.seat}`;
    let drawing = this.#drawings.findLast(({ name }) => name === player.name);
    if (drawing?.sheet !== sheet || drawing.told) {
      drawing = { name: player.name, sheet, step: table.step, member: you.member };
      this.#drawings.push(drawing);
    }
    const log = [...player.session.ownSheet().log];
    assert(startsWith(log, drawing.log ?? []), `${player.name}'s strokes vanished without a word`);
    drawing.log = log;
  }

  sent(player, { n, id }) {
    if (n) this.#numbered.set(`${player.name} ${n}`, this.#attempts[id]);
  }

  recorded(record) {
    const server = this.#server;
    if (record.type === "begin") Object.assign(server, { game: record.game, round: 0 });
    if (record.type === "preview") server.round++;
    const round = `${server.game}.${server.round}`;
    if (record.type === "member") this.#members.set(record.member, { name: record.name });
    if (record.type === "depart") this.#members.get(record.member).gone = true;
    if (record.type === "wrongTerm") this.#pilesClosed.add(`${round}.${record.seat}`);
    if (record.type === "finish") this.#tokensTaken.add(`${round}.${record.stars}`);
    if (record.type === "ink") {
      const sheet = `${round}.${record.seat}`;
      const before = this.#sheets.get(sheet) ?? [];
      this.#sheets.set(sheet, [...before, ...Buffer.from(record.ink, "base64")]);
    }
    const attempt = this.#numbered.get(`${this.#members.get(record.by)?.name} ${record.n}`);
    // One command may make several records.
    if (attempt && attempt.n !== record.n) this.#arrive(attempt);
    if (attempt) attempt.n = record.n;
  }

  said(text) {
    const attempt = this.#attempts[Number(text.split(" ")[1])];
    // A crash makes the server forget the chat, so a line may then be said again.
    if (attempt.life < this.#server.life) attempt.arrived = false;
    attempt.life = this.#server.life;
    this.#arrive(attempt);
  }

  crashed() {
    this.#server.life++;
  }

  shown({ step, phase }) {
    const server = this.#server;
    if (server.phase === "play" || phase === "play") server.playedAtMs = this.clock.nowMs;
    Object.assign(server, { step, phase });
  }

  told(player, { code, command }) {
    if (command) {
      const attempt = this.#attempts[command.id];
      if (!attempt || attempt.told) return;
      attempt.told = code;
      this.count(`${command.type} told`);
      this.#check(
        attempt,
        this.#isTrue(attempt, code),
        `is given up as ${code}, but could still arrive`,
      );
      const crossedDeal = command.type === "ready" && player.session.view?.table.phase === "play";
      this.#check(
        attempt,
        command.type !== "pencil" && !crossedDeal,
        "is harmless, but makes noise",
      );
      return;
    }
    const own = this.#drawings.filter(({ name }) => name === player.name);
    const ended = own.findLast((it) => it.step !== this.#server.step || this.#isGone(it));
    assert(ended, `${player.name}'s ink is given up as ${code}, but could still arrive`);
    // The message may be one that an earlier page has shown already.
    if (!ended.told) this.count(this.#hasArrived(ended) ? "ink doubted" : "ink told");
    ended.told = code;
  }

  /** After a while without faults, everything has arrived or has been told. */
  settle() {
    for (const attempt of this.#attempts.filter(({ settled }) => !settled)) {
      attempt.settled = true;
      const fine =
        attempt.arrived || attempt.told || this.#isToldAsOne(attempt) || this.#mayVanish(attempt);
      this.#check(attempt, fine, "has not arrived, and the player was not told");
      // Someone who was removed while offline cannot learn what had arrived before.
      const misled =
        attempt.arrived && attempt.told && !this.#isGone(attempt) && !this.#isForgotten(attempt);
      this.#check(attempt, !misled, `has arrived, but the player was told ${attempt.told}`);
    }
    for (const drawing of this.#drawings.filter(({ told }) => !told)) {
      const { name, sheet } = drawing;
      assert(this.#hasArrived(drawing), `${name}'s ink on ${sheet} is lost without a word`);
      if (!drawing.counted) this.count("ink arrived");
      drawing.counted = true;
    }
  }

  #arrive(attempt) {
    this.#check(attempt, !attempt.arrived, "is applied twice");
    attempt.arrived = true;
    this.count(`${attempt.command.type} arrived`);
    const kind = ({ command }) => (MOVES.includes(command.type) ? "move" : command.type);
    const overtaken = this.#attempts
      .slice(attempt.id + 1)
      .some(
        (later) => later.arrived && later.name === attempt.name && kind(later) === kind(attempt),
      );
    this.#check(attempt, !overtaken, "arrives after a later one");
  }

  /** Several tries at one thing need one message. Each guess and each line needs its own. */
  #isToldAsOne({ id, name, step, command: { type } }) {
    const again = (it) => it.name === name && it.step === step && it.command.type === type;
    return (
      !["guess", "chat"].includes(type) &&
      this.#attempts.slice(id).some((it) => again(it) && it.told)
    );
  }

  #hasArrived({ sheet, log }) {
    return startsWith(this.#sheets.get(sheet) ?? [], log);
  }

  #isGone({ member }) {
    return this.#members.get(member).gone;
  }

  #isForgotten({ life }) {
    return life < this.#server.life;
  }

  /** Whether the reason that the player was given holds, and is one that waiting cannot mend. */
  #isTrue(attempt, code) {
    const { command, round } = attempt;
    switch (code) {
      case "stale":
        return MOVES.includes(command.type) && attempt.step !== this.#server.step;
      case "token_gone":
        return this.#tokensTaken.has(`${round}.${command.stars}`);
      case "pile_closed":
        return this.#pilesClosed.has(`${round}.${command.seat}`);
      case "chat_closed":
        return this.#server.phase === "play" || this.#server.playedAtMs >= attempt.atMs;
      case "chat_too_fast":
        return command.type === "react";
      case "bad_message":
        return command.text?.endsWith("\ud83d");
      case "not_joined":
        return this.#isGone(attempt);
      default:
        // The host's commands fail for many reasons of the table's, but never for the line's.
        return !["pencil", "guess", "finish", "chat"].includes(command.type) && code !== "paused";
    }
  }

  /** What needs no word, because the table has moved on as the player wished, or without harm. */
  #mayVanish(attempt) {
    const { type, stars } = attempt.command;
    const movedOn = attempt.step !== this.#server.step;
    if (type === "react") return true;
    if (type === "finish") return stars === 0 && movedOn;
    if (["pencil", "ready"].includes(type)) return movedOn || this.#isGone(attempt);
    if (["start", "rematch", "pause", "end"].includes(type)) return movedOn;
    return type === "language" && this.#isGone(attempt);
  }

  #check({ name, command, id, atMs }, holds, fault) {
    if (!holds) assert.fail(`${name}'s ${JSON.stringify(command)} (${id}, at ${atMs} ms) ${fault}`);
  }

  count(fate) {
    this.tally.set(fate, (this.tally.get(fate) ?? 0) + 1);
  }
}
