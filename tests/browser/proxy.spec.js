import { expectInk, openEasel } from "./screens/easel.js";
import { finish, putPencilDown } from "./screens/play.js";
import { test as base, draw, expect, line, SHAPES } from "./support/index.js";
import { allSend } from "./support/moves.js";
import { ReverseProxy } from "./support/proxy.js";

const test = base.extend({
  kind: ["nginx", { option: true }],
  front: async ({ kind, server }, use) => {
    const front = new ReverseProxy();
    await front
      .start(kind, server)
      .then(() => use(front))
      .finally(() => front.dispose());
  },
});

// Without --public-url, so that only the proxy's Host header gets a page past the Origin check.
test.use({ serverFlags: ["--trusted-proxy", "127.0.0.1", "--max-new-rooms", "2"] });

for (const kind of ["nginx", "caddy"]) {
  test.describe(`behind ${kind}`, () => {
    test.use({ kind });

    test("a round is played under the sub-path, and an upgrade is a blink", async ({
      front,
      server,
      newPlayer,
      newSocketPlayer,
    }) => {
      const page = await newPlayer({ ignoreHTTPSErrors: true });
      const addresses = [];
      page.on("request", (request) => addresses.push(request.url()));
      page.on("websocket", (socket) => addresses.push(socket.url().replace("wss:", "https:")));
      const invitation = page.waitForResponse(/\/invite\?/).then((response) => response.json());
      const withoutSlash = { url: front.url.slice(0, -1) };
      const { ben, cleo, strokes } = await openEasel(page, withoutSlash, newSocketPlayer);
      expect((await invitation).url).toBe(`${front.url}r/${page.url().slice(-6)}`);
      await draw(page, [line([0.2, 0.2], [0.8, 0.2])]);
      await ben.draw(SHAPES.house);
      await expectInk(page, ben.seat, [0.5, 0.17]);

      await server.stop("SIGTERM");
      await expect(page.locator(".reconnecting")).toBeAttached();
      await draw(page, [line([0.2, 0.8], [0.8, 0.8])]);
      await server.start();
      for (const other of [ben, cleo]) await other.connect();
      await expect(page.locator(".reconnecting")).toHaveCount(0);
      await expect
        .poll(() => strokes().map(({ points }) => points.at(-1).x > 1600))
        .toEqual([true, true]);

      await cleo.draw(SHAPES.boat);
      await putPencilDown(page);
      await expectInk(page, ben.seat, [0.5, 0.17]);
      await expectInk(page, cleo.seat, [0.5, 0.82]);
      await finish(page);
      await allSend([ben, cleo], { type: "finish", stars: 0 });
      await expect(page.locator(".play")).toHaveCount(0);
      expect(addresses.filter((address) => !address.startsWith(front.url))).toEqual([
        withoutSlash.url,
      ]);
    });

    test("no address is logged, even while Kritzel is down", async ({ front, server }) => {
      const code = await server.createRoom();
      const key = "0123456789abcdef".repeat(2);
      const headers = { referer: `${front.url}r/${code}/g/${key}`, authorization: `Bearer ${key}` };
      const paths = [`r/${code}/g/${key}`, `r/${code}/ws`, `c/${key.slice(0, 24)}`, "icon.svg"];
      const askAll = () =>
        Promise.all(paths.map((path) => front.ask(`/kritzel/${path}`, { headers })));
      await askAll();
      await server.stop();
      for (const { status } of await askAll()) expect(status).toBe(502);
      await expect
        .poll(() => front.log.match(/status\W+502/g)?.length)
        .toBeGreaterThanOrEqual(paths.length);
      expect(front.log).not.toContain(code);
      expect(front.log).not.toContain(key.slice(0, 24));
    });

    test("limits count the real client, whatever it claims", async ({ front }) => {
      const newRoom = async (from, headers) =>
        (await front.ask("/kritzel/api/rooms", { from, headers, body: "" })).status;
      for (const status of [201, 201, 429]) expect(await newRoom("127.0.0.2")).toBe(status);
      for (const claim of ["127.0.0.3", "127.0.0.1", "127.0.0.3, 127.0.0.1", "nobody"]) {
        expect(await newRoom("127.0.0.2", { "x-forwarded-for": claim }), claim).toBe(429);
      }
      for (const status of [201, 201, 429]) expect(await newRoom("127.0.0.3")).toBe(status);
    });

    test("the largest upload reaches Kritzel; foreign pages and /metrics do not", async ({
      front,
    }) => {
      const upload = (origin, body) =>
        front.ask("/kritzel/api/decks", { headers: { origin }, body });
      const largest = await upload(front.origin, "\n".repeat(1024 * 1024));
      expect([largest.status, JSON.parse(largest.body)]).toMatchObject([
        400,
        { code: "deck_empty" },
      ]);
      expect((await upload("https://other.test", "")).body).toContain("foreign_origin");
      for (const path of ["metrics", "metrics/", "/metrics", "%6detrics", "r/../metrics"]) {
        expect((await front.ask(`/kritzel/${path}`)).status, path).toBe(403);
      }
    });
  });
}
