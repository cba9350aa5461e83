import { expectInk } from "./screens/easel.js";
import { finish, openPreview, putPencilDown, readyUp } from "./screens/play.js";
import { Cluster } from "./support/cluster.js";
import { test as base, draw, expect, line } from "./support/index.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  server: async ({}, use) => {
    const cluster = new Cluster();
    await cluster.run("start");
    await use(cluster);
    await cluster.run("stop");
  },
});

const across = (y) => [line([0.2, y], [0.8, y])];

test("a table outlives its node and a restart of PostgreSQL, with no tap", async ({
  newPlayer,
  server,
}) => {
  const pages = await openPreview({ server, newPlayer }, ["Anna", "Ben", "Cleo"]);
  for (const page of pages) await readyUp(page);
  const [anna, ben] = pages;
  await putPencilDown(ben);
  await draw(anna, across(0.2));

  const [doomed, heir] = (await server.playersOn("node1"))
    ? ["node1", "node2"]
    : ["node2", "node1"];
  const killedMs = Date.now();
  await server.run("signal", "KILL", doomed);
  await expect.poll(() => server.playersOn(heir), { intervals: [50] }).toBe(3);
  for (const page of pages) await expect(page.locator(".reconnecting")).toHaveCount(0);
  console.log(`From the kill until all three were back: ${Date.now() - killedMs} ms`);

  await server.run("stop", "postgres");
  for (const page of pages) await expect(page.locator(".stalled")).toBeVisible();
  await draw(anna, across(0.8));
  await server.run("start", "postgres");
  await expectInk(ben, 0, [0.5, 0.2]);
  await expectInk(ben, 0, [0.5, 0.8]);
  for (const page of pages) await finish(page);
  for (const page of pages) await expect(page.locator(".play")).toHaveCount(0);
});
