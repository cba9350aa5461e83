// What appears unasked takes no stray tap, covers nothing that is needed, and goes in time.
import { button, offerName } from "./screens/lobby.js";
import { finish, putPencilDown, readyUp } from "./screens/play.js";
import { deal, named, seatAll, toast } from "./screens/table.js";
import { test as base, expect } from "./support/index.js";
import { allReady, allSend } from "./support/moves.js";

const test = base.extend({
  /** Anna hosts and has the page. */
  table: async ({ server, newPlayer, newSocketPlayer }, use) =>
    use(await seatAll({ server, newPlayer, newSocketPlayer }, ["Anna", "Ben", "Cleo"], "Anna")),
});

test("the name of a seat that is away points to the way back", async ({ table, newPlayer }) => {
  const [ben, cleo] = table.sockets;
  cleo.close();
  await ben.until((view) => view.table.seats[2]?.present === false);
  const phone = await newPlayer();
  await phone.goto(table.link);
  await offerName(phone, "cleo");
  await expect(toast(phone, "Cleo already has a seat here")).toBeVisible();
  await named(phone, "I am Cleo").click();
  await expect(button(table.page, "Let in")).toBeVisible();
});

/** No message overlaps any of these parts. @param {string} selector */
async function expectClear(page, selector) {
  const covered = await page.locator(selector).evaluateAll((parts) => {
    const messages = [...document.querySelectorAll(".toasts p")].map((p) =>
      p.getBoundingClientRect(),
    );
    const overlap = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return parts
      .filter((part) => messages.some((box) => overlap(box, part.getBoundingClientRect())))
      .map((part) => part.className);
  });
  expect(covered).toEqual([]);
}

test("a seat request ignores the first taps, keeps clear, and lets the host ban", async ({
  table,
  newSocketPlayer,
}) => {
  const {
    page,
    code,
    sockets: [ben, cleo],
  } = table;
  await deal(table);
  cleo.close();
  await ben.until((view) => !view.table.seats[2].present);
  // The observer has to be in place before the request can appear.
  await page.evaluate(() => {
    window.tapped = new Promise((done) => {
      new MutationObserver((_, observer) => {
        const admit = document.querySelector(".request .primary");
        if (!admit) return;
        observer.disconnect();
        setTimeout(() => done(admit.click()), 100);
      }).observe(document.body, { subtree: true, childList: true });
    });
  });
  const stranger = await newSocketPlayer(code, "Cleo");
  await page.evaluate(() => window.tapped);
  await expect(button(page, "Let in")).toBeEnabled();
  expect(stranger.view.you.reclaim.admitted).toBe(false);
  await expectClear(page, ".tile, .secret, .pencil-down");
  await putPencilDown(page);
  await expectClear(page, ".tile, .holder, .lay");
  await button(page, "Ban").click();
  await button(page, "Yes, do it").click();
  await ben.until((view) => view.table.reclaims.length === 0);
  expect(ben.view.table.seats[2].banned).toBeUndefined();
});

test("swaps make one message, which a tap or the deal ends", async ({ table }) => {
  const { page, sockets } = table;
  const [ben] = sockets;
  const swaps = page.locator(".happening", { hasText: "swapped" });
  await button(page, "Start").click();
  await expect(page.locator(".preview")).toBeVisible();
  await ben.until((view) => view.table.holder);
  for (const letter of [2, 0, 1]) await ben.send({ type: "replace", letter });
  await expect(swaps).toHaveText([/Cards A, B, C were swapped/]);
  await swaps.click();
  await expect(swaps).toHaveCount(0, { timeout: 1000 });
  await ben.send({ type: "replace", letter: 0 });
  await expect(swaps).toHaveCount(1);
  await allReady(sockets, "preview");
  await readyUp(page);
  await expect(page.locator(".play")).toBeVisible();
  await expect(page.locator(".happening", { hasText: /swapped|begun/ })).toHaveCount(0, {
    timeout: 500,
  });
});

test("an open dialog stays at the deal, and says that drawing has begun", async ({ table }) => {
  const { page, sockets } = table;
  await button(page, "Start").click();
  await readyUp(page);
  await button(page, "Menu").click();
  await allReady(sockets, "preview");
  await expect(toast(page, "Drawing has begun")).toBeVisible();
  await expectClear(page, "dialog > header");
  await button(page, "Close").click();
  await expect(toast(page, "Drawing has begun")).toHaveCount(0);
});

test("a vote card speaks to the accused, and no message repeats or covers it", async ({
  table,
}) => {
  const { page, sockets } = table;
  const [ben, cleo] = sockets;
  await deal(table);
  await allSend(sockets, { type: "finish", stars: 0 });
  await finish(page);
  await button(page, "Skip for all").click();
  await ben.until((view) => view.table.result?.skipped);
  await ben.send({ type: "foul", seat: 0 });
  await expect(page.locator(".vote")).toContainText(/Did you draw unfairly.*only if you accept/);
  await ben.send({ type: "wrongTerm" });
  await expect(page.locator(".vote").last()).toContainText("Votes so far: 0. It takes 2");
  expect(await toast(page, "I drew the wrong word").isVisible()).toBe(false);
  await cleo.send({ type: "leave" });
  await expect(toast(page, "Cleo has left")).toBeVisible();
  await expectClear(page, ".vote");
});
