// One evening from the start page to the gallery, with axe-core on every screen in both themes.
import { button, heading, offerName, unfold } from "./screens/lobby.js";
import { choose, draw, putPencilDown, readyUp } from "./screens/play.js";
import { sumOf } from "./screens/result.js";
import { audit } from "./support/axe.js";
import { expect, pad, SHAPES, test } from "./support/index.js";
import { allReady, allSend } from "./support/moves.js";

/** @typedef {import("@playwright/test").Page} Page */

// Text that is fading in has no contrast to measure.
const STILL = { reducedMotion: "reduce" };
const TV = { ...STILL, viewport: { width: 1280, height: 720 }, hasTouch: false };

/** Presses the buttons in turn, audits the dialog, and closes it. @param {Page} page */
async function auditDialog(page, ...names) {
  for (const name of names) await page.getByRole("button", { name }).last().click();
  const menu = names.length > 1 ? { hasNot: page.locator(".menu") } : {};
  await audit(page, `${names.at(-1)}`, page.getByRole("dialog").filter(menu));
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** The reveal runs by this clock, so it stands still for axe. @param {Page} page */
function setClock(page, nowMs) {
  return page.evaluate((ms) => Object.assign(performance, { now: () => ms }) && null, nowMs);
}

/** @param {Page} page @returns {Promise<string>} the new table's link */
async function arrive(page, server) {
  await page.goto("print");
  await page.locator(".print-paper").first().waitFor();
  // The sheets are all alike, and thousands of terms would keep axe busy for long.
  await page.locator(".print-page").evaluateAll((all) => all.slice(1).map((s) => s.remove()));
  await audit(page, "print", page.locator(".print-paper"));
  await page.goto("r/BBBBBB");
  await audit(page, "no such table", page.locator(".message .button"));
  await page.goto(server.url);
  await audit(page, "start", button(page, "New game"));
  await auditDialog(page, "How to play");
  await auditDialog(page, "Rules");
  await button(page, "New game").click();
  await audit(page, "join", button(page, "Take a seat"));
  await offerName(page, "Anna");
  await expect(button(page, "Start")).toBeVisible();
  return page.url();
}

async function wait({ anna, guest, tv, others: [ben] }) {
  await ben.send({ type: "chat", text: "Hello" });
  await audit(anna, "lobby", anna.getByRole("log").getByText("Hello"));
  await audit(guest, "audience lobby", button(guest, "Menu"));
  await audit(tv, "TV lobby", tv.getByText("Cleo"));
  for (const name of ["Menu", "Change the cards", /^Chat/, "Doodle", /^Manage\W+Ben/]) {
    await auditDialog(anna, name);
  }
  await auditDialog(anna, "Menu", "Host’s controls");
  await auditDialog(anna, "Menu", /^Leave/);
}

async function play({ anna, guest, tv, others }) {
  const [ben, cleo] = others;
  await button(anna, "Start").click();
  await audit(anna, "preview", anna.locator(".preview"));
  await audit(tv, "TV preview", tv.locator(".term"));
  await readyUp(anna);
  await allReady(others, "preview");
  await ben.draw(SHAPES.fish);
  await cleo.draw(SHAPES.boat);
  await draw(anna, SHAPES.house);
  await audit(anna, "draw", pad(anna));
  await ben.send({ type: "pencil", on: true });
  await putPencilDown(anna);
  await choose(anna, ben.seat, ben.view.you.secret.number);
  await cleo.send({ type: "guess", seat: ben.seat, number: cleo.view.you.secret.number });
  await audit(anna, "guess", anna.locator(".lay"));
  await anna.locator(".lay").click();
  await audit(guest, "audience play", guest.locator(".tile"));
  await ben.send({ type: "finish", stars: 2 });
  await audit(tv, "TV play", tv.locator("canvas"));
  await anna.locator(".finish > .button").click();
  await audit(anna, "finish", anna.locator(".token-choice"));
  await anna.locator(".finish dialog .primary").click();
}

async function reveal({ anna, guest, tv, others }) {
  const screens = Object.entries({ player: anna, TV: tv });
  for (const [, page] of screens) await setClock(page, 0);
  await allSend([others[1]], { type: "finish", stars: 0 });
  for (const [name, page] of screens) {
    await expect(heading(page)).toHaveText("The reveal");
    let nowMs = 0;
    for (const part of [".mix-up.new", ".hit", ".tallies .caught"]) {
      await expect(async () => {
        nowMs += 500;
        await setClock(page, nowMs);
        await expect(page.locator(part).first()).toBeVisible({ timeout: 200 });
      }).toPass({ intervals: [0], timeout: 60_000 });
      await audit(page, `${name} reveal, ${part}`, page.locator(part));
    }
  }
  await button(anna, "Skip for all").click();
  await audit(anna, "sums", sumOf(anna, "Ben"));
  await audit(guest, "audience sums", sumOf(guest, "Ben"));
  await audit(tv, "TV sums", tv.locator(".tv-score"));
  await auditDialog(anna, "Look at the drawing");
}

async function celebrate({ anna, tv }) {
  await button(anna, "Menu").click();
  await anna.getByRole("button", { name: /^End/ }).click();
  await anna.getByRole("button", { name: /^Yes, / }).click();
  const gallery = anna.getByRole("link", { name: "Open the gallery" });
  await audit(anna, "winner", gallery);
  await audit(tv, "TV winner", tv.getByRole("heading", { name: /win/ }));
  await anna.goto(await gallery.evaluate(({ href }) => href));
  await audit(anna, "gallery", anna.locator(".gallery-frame"));
  await auditDialog(anna, /drawn by/);
}

test("axe-core finds no violation on any screen in either theme", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  test.slow();
  const [anna, guest, tv] = [await newPlayer(STILL), await newPlayer(STILL), await newPlayer(TV)];
  const link = await arrive(anna, server);
  const code = link.slice(-6);
  const others = [await newSocketPlayer(code, "Ben"), await newSocketPlayer(code, "Cleo")];
  await unfold(anna);
  await anna.getByRole("checkbox", { name: /^Learning round/ }).click();
  await tv.goto(`${link}/tv`);
  await guest.goto(link);
  await guest.getByRole("textbox", { name: "Your name" }).fill("Gus");
  await button(guest, "Just watch").click();
  for (const part of [wait, play, reveal, celebrate]) await part({ anna, guest, tv, others });
});
