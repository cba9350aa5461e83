// Parts of the client that are fetched later, and do not come.
import { button, heading, host } from "./screens/lobby.js";
import { openControls } from "./screens/table.js";
import { expect, test } from "./support/index.js";

/** Counts the page's loads, and makes it seem old enough to reload itself. */
async function countLoads(page) {
  const loads = [];
  page.on("load", () => loads.push(page.url()));
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 60_000;
  });
  return loads;
}

test("a missing dialog can be closed, and a missing talk bar stays absent", async ({
  server,
  newPlayer,
}) => {
  const page = await newPlayer();
  const loads = await countLoads(page);
  await page.route(/lazy-en/, (route) => route.abort());
  await host(page, server.url, "Anna");
  const before = loads.length;
  await openControls(page);
  await expect(button(page, "Reload")).toBeVisible();
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".talk")).toBeEmpty();
  expect(loads.length).toBe(before);
});

test("a missing screen reloads by itself only once", async ({ server, newPlayer }) => {
  const page = await newPlayer();
  const loads = await countLoads(page);
  await page.route(/lazy-en/, (route) => route.abort());
  await page.goto(`r/${await server.createRoom()}/tv`, { waitUntil: "commit" });
  await expect.poll(() => loads.length).toBe(2);
  await expect(heading(page)).toHaveText("That did not load");
  await page.waitForTimeout(1000);
  expect(loads.length).toBe(2);
  await page.unroute(/lazy-en/);
  await button(page, "Reload").click();
  await expect(page.locator(".qr")).toBeVisible();
});
