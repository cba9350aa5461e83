// Nothing happens to a player without a word, whether or not their page was open at the time.
import { button, heading, seated, useMenu } from "./screens/lobby.js";
import { finish, guess, putPencilDown, readyUp } from "./screens/play.js";
import { object, sumOf } from "./screens/result.js";
import { deal, named, seatAll, toast, wording } from "./screens/table.js";
import { test as base, expect } from "./support/index.js";
import { allReady, allSend } from "./support/moves.js";

const test = base.extend({
  /** Anna hosts on a socket, Ben is on another, and Cleo has the page. */
  table: async ({ server, newPlayer, newSocketPlayer }, use) => {
    const table = await seatAll(
      { server, newPlayer, newSocketPlayer },
      ["Anna", "Ben", "Cleo"],
      "Cleo",
    );
    const [anna, ben] = table.sockets;
    const { member } = (await anna.until((view) => view.table.seats[2])).table.seats[2];
    await use({
      ...table,
      anna,
      ben,
      member,
      newGuest: (name) => newSocketPlayer(table.code, name),
    });
  },
});

async function toScores(table) {
  await deal(table);
  await allSend(table.sockets, { type: "finish", stars: 0 });
  await finish(table.page);
  await table.anna.until(({ you }) => you.may.includes("skip"));
}

/** What befalls Cleo, after what has led up to it, and what she then reads. */
const FATES = {
  removed: {
    befall: ({ anna, member }) => anna.send({ type: "remove", member }),
    reads: "The host has removed you",
  },
  unseated: {
    async befall({ anna, newGuest }) {
      const { member } = (await newGuest("Gus")).view.you;
      await anna.until((view) => view.table.seats[3]);
      await anna.send({ type: "start" });
      const late = await newGuest("Hal");
      await anna.send({ type: "remove", member });
      await anna.send({ type: "assign", member: late.view.you.member, seat: 2 });
    },
    reads: "The host has given your seat to Hal",
  },
  "made host": {
    async lead({ anna }) {
      await anna.send({ type: "start" });
    },
    async befall({ anna, ben }) {
      await ben.send({ type: "leave" });
      await anna.send({ type: "leave" });
    },
    reads: "You are now the host",
  },
  "card swapped": {
    async lead({ anna, page }) {
      await anna.send({ type: "start" });
      await expect(page.locator(".preview")).toBeVisible();
    },
    befall: ({ anna }) => anna.send({ type: "replace", letter: 1 }),
    reads: "Card B was swapped",
  },
  "card back": {
    async lead(table) {
      await deal(table);
      await putPencilDown(table.page);
      await guess(table.page, 1, 4);
      await table.ben.until((view) => view.table.seats[1].pile.length);
      await expect(table.page.locator(".reconnecting")).toHaveCount(0);
      await table.page.reload();
      await expect(table.page.locator(".tile-laid")).toBeVisible();
    },
    befall: ({ ben }) => ben.send({ type: "wrongTerm" }),
    reads: "Ben drew the wrong word. Your guess is back",
  },
  "cut off by time pressure": {
    async lead(table) {
      await table.anna.send({ type: "configure", timePressure: true });
      await deal(table);
      await expect(table.page.locator(".play")).toBeVisible();
    },
    async befall({ anna, ben }) {
      await anna.send({ type: "finish", stars: 2 });
      await ben.send({ type: "finish", stars: 1 });
    },
    reads: "The last bonus is gone",
  },
  "game ended before a score": {
    async lead(table) {
      await deal(table);
      await expect(table.page.locator(".play")).toBeVisible();
    },
    befall: ({ anna }) => anna.send({ type: "end" }),
    reads: "The game was ended before any round was scored",
  },
  "game ended early": {
    lead: toScores,
    befall: ({ anna }) => anna.send({ type: "end" }),
    reads: "The host has ended the game early",
  },
  "game deleted": {
    async lead(table) {
      await toScores(table);
      await table.anna.send({ type: "end" });
      await expect(table.page.locator(".winner")).toBeVisible();
    },
    befall: ({ anna }) => anna.post(`g/${anna.view.table.key}/delete`),
    reads: "That game and its gallery have been deleted",
  },
  "a vote is called": {
    lead: toScores,
    async befall({ ben }) {
      await ben.until((view) => view.table.result);
      await ben.send({ type: "wrongTerm" });
    },
    reads: "Ben says: I drew the wrong word",
  },
};

for (const [name, { lead, befall, reads }] of Object.entries(FATES)) {
  test(`${name}: the player is told`, async ({ table }) => {
    await lead?.(table);
    await befall(table);
    await expect(toast(table.page, reads)).toBeVisible();
  });

  test(`${name} while the page is closed: the player is told on return`, async ({ table }) => {
    await lead?.(table);
    await table.page.goto("about:blank");
    await befall(table);
    await table.page.goto(table.link);
    await expect(toast(table.page, reads)).toBeVisible();
  });
}

test("nobody is told of what they did themselves", async ({ table }) => {
  const { page, anna } = table;
  await anna.send({ type: "start" });
  await button(page, "Swap card A").click();
  await useMenu(page, "Join the audience");
  await expect(page.locator(".audience-cards")).toBeVisible();
  await useMenu(page, "Leave the table");
  await expect(heading(page)).toHaveText("The game has begun");
  await expect(page.locator(".happening")).toHaveCount(0);
});

test("a token that is taken while the choice is open gives way to the next", async ({ table }) => {
  const { page, anna, ben } = table;
  await deal(table);
  await putPencilDown(page);
  await page.locator(".finish > .button").click();
  await expect(button(page, "Finish and take 2 stars")).toBeVisible();
  await allSend([anna, ben], { type: "finish", stars: 2 });
  await expect(page.getByRole("dialog")).toContainText("Someone was quicker");
  await button(page, "Finish and take 1 star").click();
  await anna.until((view) => view.table.seats[2].black === 1);
});

test("a wrong term at the result needs votes, and says how they went", async ({ table }) => {
  const { page, anna, sockets } = table;
  await toScores(table);
  await button(page, "Menu").click();
  await button(page, "I drew the wrong word").click();
  await expect(page.getByRole("dialog")).toContainText("most of the others must agree");
  await button(page, "Yes, wrong word").click();
  await expect(toast(page, "The others now vote")).toBeVisible();
  await anna.send({ type: "skip" });
  await allReady(sockets, "result");
  await button(page, "Next round").click();
  await expect(toast(page, "Too few agreed")).toBeVisible();
});

test("nobody taps past a vote, and no vote is shown that cannot be won", async ({ table }) => {
  const { page, anna, ben } = table;
  await toScores(table);
  await anna.send({ type: "skip" });
  await object(page, "Anna", "Call a foul");
  await expect(page.locator(".vote")).toContainText(wording("it counts only if Anna accepts"));
  await ben.send({ type: "wrongTerm" });
  await expect(page.locator(".vote")).toHaveCount(2);
  await button(page, "Next round").click();
  await page.getByRole("dialog").getByRole("button", { name: "Agree", exact: true }).click();
  await anna.send({ type: "agreeWrongTerm", seat: 1 });
  await expect(sumOf(page, "Ben")).toContainText("Wrong word:");
});

test.describe("with a fast clock", () => {
  test.use({ serverFlags: ["--clock-rate", "20"] });

  test("the old device and the former host are told", async ({ table, newPlayer }) => {
    const { page, link, anna, member } = table;
    await anna.send({ type: "promote", member });
    await expect(toast(page, "You are now the host")).toBeVisible();
    await page.goto("about:blank");
    await anna.until((view) => view.table.seats[0].host);
    await page.goto(link);
    await expect(toast(page, "You were away, so Anna is now the host")).toBeVisible();

    await page.goto("about:blank");
    await anna.send({ type: "lock", on: true });
    const phone = await newPlayer();
    await phone.goto(link);
    await named(phone, "I am Cleo").click();
    const [request] = (await anna.until((view) => view.table.reclaims.length)).table.reclaims;
    await anna.send({ type: "admit", member: request.member, on: true });
    await expect(seated(phone)).toHaveText(["Anna", "Ben", "Cleo"]);
    await page.goto(link);
    await expect(toast(page, "Your seat has moved to another device")).toBeVisible();
  });

  test("whom the time limit cuts off is told", async ({ table }) => {
    await table.anna.send({ type: "configure", timeLimitS: 60 });
    await table.anna.send({ type: "start" });
    await allReady(table.sockets, "preview");
    await readyUp(table.page);
    await expect(toast(table.page, "Time is up")).toBeVisible();
  });

  test("alone with bots, a new phone gets the seat back", async ({ newPlayer }) => {
    const old = await newPlayer();
    await old.goto("/");
    await button(old, "Play now").click();
    await expect(old.locator(".preview")).toBeVisible();
    const link = old.url();
    await old.close();
    const phone = await newPlayer();
    await phone.goto(link);
    await named(phone, "I am Doodler").click();
    await expect(button(phone, "Ready")).toBeVisible();
  });
});
