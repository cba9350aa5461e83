// Someone with a phone, who does at random what its screen offers.
import assert from "node:assert/strict";
import { Route } from "./network.js";
import { Page } from "./page.js";

const READING_MS = 3_000;

export class Player {
  #storage = new Map();
  #read = new Set();
  #pointsLeft = 0;
  drewAtMs = -Infinity;

  /** @param {import("./world.js").World} world @param {string} name */
  constructor(world, name) {
    Object.assign(this, { world, name });
    this.route = new Route(world, (text) => world.ledger.sent(this, JSON.parse(text)));
    this.page = new Page(world, this.route, this.#storage);
  }

  get session() {
    return this.page.session;
  }

  /** @param {boolean} warned */
  reload(warned) {
    this.page.close(warned);
    this.#pointsLeft = 0;
    this.page = new Page(this.world, this.route, this.#storage);
  }

  /** Goes on in a new tab, and forgets the old one, which still runs. @returns {Page} that one */
  openTab() {
    const old = this.page;
    old.hide();
    this.#pointsLeft = 0;
    this.page = new Page(this.world, this.route, this.#storage);
    return old;
  }

  /** Reads what the screen says of losses. */
  read() {
    const { losses } = this.session;
    for (const loss of losses.untold.filter((untold) => !this.#read.has(untold))) {
      this.#read.add(loss);
      this.world.ledger.told(this, loss);
      const { page } = this;
      this.world.clock.after(READING_MS, () => page === this.page && losses.markTold([loss]));
    }
  }

  /** Takes the seat back from another tab, and as the host ends a pause. */
  comeBack() {
    const { status, view, pending } = this.session;
    const mayResume = view?.table.paused && view.you.may.includes("pause");
    if (status === "closed") this.session.takeOver();
    else if (mayResume && pending.every(({ type }) => type !== "pause")) {
      this.#send({ type: "pause", on: false });
    }
  }

  act() {
    const { chance } = this.world;
    const view = this.page.shown;
    if (!view) return this.comeBack();
    if (this.#pointsLeft > 0) return this.#drawOn();
    if (!chance.oneIn(8)) return;
    if (view.you.member === null) return this.#join();
    const choices = [...this.#anytime(view), ...(view.table.paused ? [] : this.#moves(view))];
    let lot = chance.share() * 20;
    for (const [offered, weight, action] of choices) {
      lot -= offered ? weight : 0;
      if (lot < 0) return action();
    }
  }

  #join() {
    if (this.session.pending.length === 0) this.session.send({ type: "join", name: this.name });
  }

  /** Each choice is: whether the screen offers it, its weight out of 20, and what it does. */
  #anytime({ table, you }) {
    const { chance } = this.world;
    const may = (type) => you.may.includes(type);
    const member = chance.pick([...table.seats, ...you.guests])?.member;
    const free = table.seats.findIndex((seat) => !seat?.member);
    const guest = you.guests[0]?.member;
    const tooFew = table.seats.filter((seat) => seat?.member).length < 3;
    return [
      [may("chat"), 1, () => this.#chat()],
      [may("react"), 0.3, () => this.#repeat(8, () => this.#send({ type: "react", reaction: 1 }))],
      [true, 0.2, () => this.#send({ type: "language", language: "en" })],
      [may("pause") && !table.paused, 0.5, () => this.#send({ type: "pause", on: true })],
      [may("pause") && table.paused, 4, () => this.#send({ type: "pause", on: false })],
      [may("end"), 0.02, () => this.#send({ type: "end" })],
      [may("remove") && member && member !== you.member, 0.05, () => this.#remove(member)],
      [
        may("assign") && tooFew && guest,
        5,
        () => this.#send({ type: "assign", member: guest, seat: free }),
      ],
    ];
  }

  #moves({ table, you }) {
    const { chance } = this.world;
    const may = (type) => you.may.includes(type);
    const own = table.seats[you.seat];
    // Play.tsx shows the easel on these terms.
    const atEasel = table.phase === "play" && you.secret && !own.pencilDown && !own.frozen;
    const unspent = [1, 2, 3, 4, 5, 6, 7].filter((n) => you.guesses.every((g) => g.number !== n));
    const guess = {
      type: "guess",
      seat: chance.pick(you.targets.guess),
      number: chance.pick(unspent),
    };
    const stars = chance.pick([0, ...(may("takeToken") ? table.tokens.black : [])]);
    return [
      [atEasel, 7, () => this.#beginStroke()],
      [
        may("pencil"),
        own?.pencilDown ? 6 : 3,
        () => this.#send({ type: "pencil", on: !own.pencilDown }),
      ],
      [may("guess") && you.targets.guess.length > 0, atEasel ? 0.5 : 2, () => this.#send(guess)],
      [
        may("finish"),
        you.targets.guess.length ? 0.2 : 3,
        () => this.#send({ type: "finish", stars }),
      ],
      [may("wrongTerm") && table.phase === "play", 0.05, () => this.#send({ type: "wrongTerm" })],
      [may("ready") && !own.ready, 8, () => this.#send({ type: "ready", on: true })],
      [may("replace"), 0.2, () => this.#send({ type: "replace", letter: 0 })],
      [may("rematch"), 8, () => this.#send({ type: "rematch" })],
      [may("start"), 8, () => this.#start()],
    ];
  }

  #send(command) {
    this.session.send(this.world.ledger.commanded(this, command));
  }

  #repeat(most, action) {
    for (let left = this.world.chance.between(1, most); left > 0; left--) action();
  }

  #remove(member) {
    this.#send({ type: "remove", member });
  }

  #start() {
    const { chance } = this.world;
    const timeLimitS = chance.pick([0, 45, 90]);
    this.#send({ type: "configure", timeLimitS, timePressure: chance.oneIn(3), learning: false });
    this.#send({ type: "start" });
  }

  #chat() {
    const { chance, ledger } = this.world;
    // Half an emoji, which the server cannot read.
    const end = chance.oneIn(40) ? "\ud83d" : "";
    const say = () => this.#send({ type: "chat", text: `line ${ledger.nextId}${end}` });
    this.#repeat(chance.oneIn(6) ? 9 : 1, say);
  }

  #touch() {
    const { chance, clock } = this.world;
    const [x, y] = [chance.between(0, 2047), chance.between(0, 2047)];
    this.drewAtMs = clock.nowMs;
    return { x, y, pressure: 8, timeMs: clock.nowMs };
  }

  #beginStroke() {
    const before = this.session.ownSheet().log.length;
    this.session.pen.down(this.#touch());
    if (this.session.ownSheet().log.length === before) {
      assert.fail(`${this.name} is shown the easel, but the pen leaves no ink`);
    }
    this.world.ledger.drew(this);
    this.#pointsLeft = this.world.chance.between(0, 12);
  }

  #drawOn() {
    const before = this.session.ownSheet()?.log.length;
    this.#pointsLeft--;
    this.session.pen.move(this.#touch());
    if (this.session.ownSheet()?.log.length > before) this.world.ledger.drew(this);
  }
}
