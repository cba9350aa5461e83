// A visitor on a perfect line, who tells the ledger how the table stands and what its chat has taken.
// It looks through two sockets, and the one that gets patches must see what the other is sent whole.
import assert from "node:assert/strict";
import { Views } from "../browser/support/client.js";

class Eye {
  /** @param {Witness} witness @param {boolean} patches */
  constructor(witness, patches) {
    this.witness = witness;
    this.patches = patches;
  }

  connect() {
    const { hub, wires } = this.witness.world;
    const id = wires.push(this) - 1;
    const token = (this.patches ? "e" : "f").repeat(32);
    this.views = new Views();
    this.viewCount = 0;
    hub.tell("open", id);
    hub.tell(
      "text",
      id,
      JSON.stringify({ type: "hello", protocol: 2, patches: this.patches, token }),
    );
  }

  toPhone(kind, text) {
    if (kind === "text") this.witness.hear(this, JSON.parse(text));
  }

  closeFromServer() {
    this.connect();
  }
}

export class Witness {
  /** What the first eye has seen of the latest change, until the second has seen it too. */
  #first = null;

  /** @param {import("./world.js").World} world */
  constructor(world) {
    this.world = world;
  }

  connect() {
    for (const patches of [false, true]) new Eye(this, patches).connect();
  }

  hear(eye, message) {
    const { ledger } = this.world;
    if (message.type === "view" || message.type === "patch") this.#compare(eye, message);
    if (eye.patches) return;
    if (message.type === "view") ledger.shown(message.table);
    if (message.type === "chat" && message.text && !message.old) ledger.said(message.text);
  }

  #compare(eye, message) {
    const view = eye.views.follow(message);
    // Their first views are made one after the other, and all later ones together.
    if (eye.viewCount++ === 0) this.#first = null;
    else if (this.#first && this.#first.eye !== eye) {
      assert.deepEqual(view, this.#first.view);
      this.world.ledger.count("patch compared");
      this.#first = null;
    } else this.#first = { eye, view };
  }
}
