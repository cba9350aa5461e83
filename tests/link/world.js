// One evening at one table: spells of bad luck, each followed by a calm in which all must settle.
import { Chance } from "./chance.js";
import { Clock } from "./clock.js";
import { DISK, Hub } from "./hub.js";
import { Ledger } from "./ledger.js";
import { Player } from "./player.js";
import { Witness } from "./witness.js";

const STEP_MS = 50;
const SPELLS = 3;
const SPELL_MS = 50_000;
/** Long enough to notice a dead line, reconnect, and send a full queue. */
const CALM_MS = 25_000;

export class World {
  clock = new Clock();
  ledger = new Ledger(this.clock);
  wires = [];
  serverUp = true;
  #players = [];
  /** What ends each fault that is going on. */
  #mends = new Set();

  /** @param {number} seed @param {(line: string) => void} trace */
  constructor(seed, trace) {
    this.chance = new Chance(seed);
    this.trace = (line) => trace(`${this.clock.nowMs} ${line}`);
    this.hub = new Hub(seed, this.trace);
  }

  async run() {
    new Witness(this).connect();
    for (const name of ["Anna", "Ben", "Cleo"]) this.#players.push(new Player(this, name));
    // The fourth comes in time for a seat, or is a guest.
    const lateMs = this.chance.pick([0, 8_000]);
    this.clock.after(lateMs, () => this.#players.push(new Player(this, "Dora")));
    for (let spell = 0; spell < SPELLS; spell++) {
      for (let ms = 0; ms < SPELL_MS; ms += STEP_MS) {
        this.#strike();
        for (const player of this.#players) player.read();
        for (const player of this.#players) player.act();
        await this.#pass(STEP_MS);
      }
      await this.#calm();
      this.ledger.settle();
    }
  }

  /** Nobody does anything new, except that the host ends a pause. */
  async #calm() {
    for (const mend of this.#mends) mend();
    this.#mends.clear();
    for (const { route } of this.#players) route.lagMs = 10;
    for (let ms = 0, pausedMs = 0; ms < CALM_MS + pausedMs; ms += 4 * STEP_MS) {
      if (ms > 10 * CALM_MS) throw new Error("The host cannot end the pause");
      for (const player of this.#players) {
        player.read();
        player.comeBack();
        if (player.session.view?.table.paused) pausedMs = Math.max(0, ms - CALM_MS / 2);
      }
      await this.#pass(4 * STEP_MS);
    }
  }

  async #pass(ms) {
    this.clock.pass(ms);
    for (const line of await this.hub.pass(ms)) {
      this.trace(line);
      const [, kind, rest] = /^(\w+) (.*)/s.exec(line);
      const [, first, last] = /^(\S*) ?(.*)/s.exec(rest);
      if (kind === "record") this.ledger.recorded(JSON.parse(rest));
      else if (kind === "closed") this.wires[first].closeFromServer(last);
      else this.wires[first].toPhone(kind, last);
    }
  }

  #strike() {
    const { chance } = this;
    const every = (seconds) => chance.oneIn((seconds * 1000) / STEP_MS);
    const player = chance.pick(this.#players);
    if (every(5)) player.route.lagMs = chance.pick([10, 10, 100, 400, 400, 1000]);
    if (every(7)) this.#cut(player);
    if (every(12)) this.#reload(player);
    if (every(60)) this.#openTab(player);
    if (every(12)) this.#harmDisk();
    if (every(40)) this.#crash();
  }

  #fault(name, lastsMs, mend) {
    this.trace(`FAULT ${name} for ${lastsMs} ms`);
    this.#mends.add(mend);
    this.clock.after(lastsMs, () => this.#mends.delete(mend) && mend());
  }

  #cut({ name, route }) {
    const { chance } = this;
    route.up = false;
    route.cut(!chance.oneIn(4));
    const lastsMs = chance.between(0, chance.pick([500, 5_000, 5_000, 40_000]));
    this.#fault(`${name} is cut off`, lastsMs, () => {
      route.up = true;
    });
  }

  #reload(player) {
    // Ink is saved within a second, so a page that is killed sooner takes it along.
    const warned = this.clock.nowMs - player.drewAtMs < 1_100 || this.chance.oneIn(2);
    this.trace(`FAULT ${player.name}'s page ${warned ? "reloads" : "is killed"}`);
    player.reload(warned);
  }

  #openTab(player) {
    const old = player.openTab();
    const lastsMs = this.chance.between(0, 10_000);
    this.#fault(`${player.name} has a second tab`, lastsMs, () => old.close(true));
  }

  #harmDisk() {
    const harm = this.chance.pick(["slow", "fails", "failsAfterWriting"]);
    this.hub.tell("disk", DISK[harm]);
    const lastsMs = this.chance.between(0, this.chance.pick([300, 4_000]));
    this.#fault(`the disk ${harm}`, lastsMs, () => this.hub.tell("disk", DISK.works));
  }

  #crash() {
    for (const { route } of this.#players) route.cut(true);
    this.hub.tell("crash");
    this.ledger.crashed();
    this.serverUp = false;
    this.#fault("the server is down", this.chance.between(0, 3_000), () => {
      this.serverUp = true;
    });
  }
}
