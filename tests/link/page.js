// The client's real link code, on a page whose timers, storage and sockets are the simulation's.
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const { outputFiles } = buildSync({
  stdin: {
    contents: 'export * from "./link/session"; export * from "./play/expected";',
    resolveDir: fileURLToPath(new URL("../../web/src", import.meta.url)),
  },
  bundle: true,
  format: "iife",
  globalName: "client",
  write: false,
});
const load = new Function("globals", `with (globals) { ${outputFiles[0].text}; return client; }`);

export const CODE = "BDFGTZ";

export class Page {
  #events = new EventTarget();
  #alive = true;

  /**
   * @param {import("./world.js").World} world @param {import("./network.js").Route} route
   * @param {Map<string, string>} storage
   */
  constructor(world, route, storage) {
    const { clock, chance } = world;
    const sockets = [];
    const client = load({
      setTimeout: (action, ms) => clock.after(ms, () => this.#alive && action()),
      clearTimeout: (id) => clock.cancel(id),
      performance: { now: () => clock.nowMs },
      Math: Object.create(Math, { random: { value: () => chance.share() } }),
      crypto: { getRandomValues: (bytes) => bytes.map(() => chance.between(0, 255)) },
      localStorage: {
        getItem: (key) => storage.get(key) ?? null,
        setItem: (key, value) => storage.set(key, value),
      },
      history: { replaceState() {} },
      document: { hidden: false, baseURI: "http://kritzel.test/" },
      addEventListener: (...args) => this.#events.addEventListener(...args),
      removeEventListener: (...args) => this.#events.removeEventListener(...args),
      fetch: () => new Promise(() => {}),
      WebSocket: class extends route.WebSocket {
        constructor() {
          super();
          sockets.push(this);
        }
      },
    });
    this.sockets = sockets;
    this.session = client.openSession(CODE, "en");
    this.expected = client.expected;
  }

  /** What the screen shows: the view, with the player's own moves already in it. */
  get shown() {
    const { view, pending, status } = this.session;
    return view && status !== "closed" ? this.expected(view, pending) : null;
  }

  hide() {
    this.#events.dispatchEvent(new Event("pagehide"));
  }

  /** @param {boolean} warned false for a page that the system kills without a word */
  close(warned) {
    if (warned) this.hide();
    this.#alive = false;
    for (const socket of this.sockets) {
      Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    }
  }
}
