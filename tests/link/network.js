// WebSockets between the phones and the hub: late, in order, and cut at any moment.

/** As src/net/socket.c closes them. */
const FINAL_REASONS = ["replaced", "banned", "no_room", "room_full", "room_damaged"];
/** How long the server takes to give up on a socket that has gone silent. */
const SILENCE_MAX_MS = 25_000;

/** One phone's way to the server. */
export class Route {
  lagMs = 10;
  up = true;
  #wires = new Set();

  /** @param {import("./world.js").World} world @param {(text: string) => void} onSend */
  constructor(world, onSend) {
    const route = this;
    this.WebSocket = class {
      static OPEN = 1;
      readyState = 0;
      #wire = new Wire(world, route, this);

      constructor() {
        route.#wires.add(this.#wire);
      }

      send(data) {
        if (typeof data === "string") onSend(data);
        this.#wire.toServer(data);
      }

      close() {
        this.readyState = 3;
        this.#wire.hangUp();
      }
    };
  }

  /** What is on its way is lost. @param {boolean} noticed whether the two ends are told */
  cut(noticed) {
    for (const wire of this.#wires) wire.cut(noticed);
    this.#wires.clear();
  }
}

class Wire {
  #intact = true;
  #dueMs = { up: 0, down: 0 };

  constructor(world, route, socket) {
    Object.assign(this, { world, route, socket, id: world.wires.push(this) - 1 });
    this.#carry("up", () => {
      if (!route.up || !world.serverUp) return this.closeFromServer("");
      world.hub.tell("open", this.id);
      this.#carry("down", () => {
        socket.readyState ||= 1;
        socket.onopen?.();
      });
    });
  }

  toServer(data) {
    const [kind, text] =
      typeof data === "string" ? ["text", data] : ["ink", Buffer.from(data).toString("hex")];
    this.#carry("up", () => this.world.hub.tell(kind, this.id, text));
  }

  toPhone(kind, text) {
    const data = kind === "text" ? text : Uint8Array.from(Buffer.from(text, "hex")).buffer;
    this.#carry("down", () => this.socket.onmessage?.({ data }));
  }

  hangUp() {
    this.#carry("up", () => this.world.hub.tell("close", this.id));
  }

  closeFromServer(reason) {
    this.#carry("down", () => this.#close(FINAL_REASONS.includes(reason) ? 4000 : 1013, reason));
  }

  cut(noticed) {
    const { clock, hub } = this.world;
    this.#intact = false;
    clock.after(noticed ? 0 : SILENCE_MAX_MS, () => hub.tell("close", this.id));
    if (noticed) this.#close(1006, "");
  }

  #close(code, reason) {
    this.socket.readyState = 3;
    this.socket.onclose?.({ code, reason });
  }

  #carry(way, arrive) {
    const { clock, chance } = this.world;
    const lagMs = chance.between(this.route.lagMs / 2, this.route.lagMs * 1.5);
    this.#dueMs[way] = Math.max(this.#dueMs[way], clock.nowMs + lagMs);
    clock.after(this.#dueMs[way] - clock.nowMs, () => this.#intact && arrive());
  }
}
