// A visitor on a perfect line, who tells the ledger how the table stands and what its chat has taken.

const TOKEN = "f".repeat(32);

export class Witness {
  /** @param {import("./world.js").World} world */
  constructor(world) {
    this.world = world;
  }

  connect() {
    const { hub, wires } = this.world;
    const id = wires.push(this) - 1;
    hub.tell("open", id);
    hub.tell("text", id, JSON.stringify({ type: "hello", token: TOKEN }));
  }

  toPhone(kind, text) {
    const message = kind === "text" ? JSON.parse(text) : {};
    if (message.type === "view") this.world.ledger.shown(message.table);
    if (message.type === "chat" && message.text && !message.old)
      this.world.ledger.said(message.text);
  }

  closeFromServer() {
    this.connect();
  }
}
