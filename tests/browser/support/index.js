// What every browser test imports. For other flags: test.use({ serverFlags: ["--clock-rate", "20"] }).
import { test as base, expect } from "@playwright/test";
import { HOST, Server } from "./server.js";
import { SocketPlayer } from "./socket-player.js";

export { draw, drawingOf, Hand, inkShare, pad } from "./pointer.js";
export { curve, line, SHAPES } from "./shapes.js";
export { expect };

const PHONE = { viewport: { width: 390, height: 664 }, locale: "en-GB", hasTouch: true };

/** Collects what no page may ever do. @param {import("@playwright/test").BrowserContext} context */
function watchForFaults(context, faults) {
  const checkHost = (url) => {
    const { hostname } = new URL(url);
    if (hostname && hostname !== HOST) faults.push(`Request to another host: ${url}`);
  };
  context.on("weberror", (error) => faults.push(error.error().stack ?? `${error.error()}`));
  context.on("request", (request) => checkHost(request.url()));
  context.on("page", (page) => page.on("websocket", (socket) => checkHost(socket.url())));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
}

export const test = base.extend({
  serverFlags: [[], { option: true }],

  /** Without a graphics chip animations are slow to paint, so only tests about them have them. */
  animated: [false, { option: true }],

  /** A server for this test alone: it starts in milliseconds, and the test may stop it. */
  server: async ({ serverFlags }, use) => {
    const server = new Server(serverFlags);
    await server.start();
    await use(server);
    await server.dispose();
  },

  /** `newPlayer(contextOptions)` gives a blank page in a browser of its own: an English phone. */
  newPlayer: async ({ browser, server, animated }, use) => {
    const reducedMotion = animated ? "no-preference" : "reduce";
    const contexts = [];
    const faults = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({
        ...PHONE,
        reducedMotion,
        baseURL: server.url,
        ...options,
      });
      contexts.push(context);
      watchForFaults(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  /** `newSocketPlayer(code, name)` joins that room; without a name it stays a visitor. */
  newSocketPlayer: async ({ server }, use) => {
    const players = [];
    await use(async (code, name, language) => {
      const player = new SocketPlayer(server, code, language);
      players.push(player);
      await player.connect();
      if (name) await player.send({ type: "join", name });
      return player;
    });
    for (const player of players) player.close();
  },
});
