// A short evening that stops at every screen with a field or a state, for tests that look at them all.
import { expect, SHAPES } from "../support/index.js";
import { allReady, allSend } from "../support/moves.js";
import { button, offerName, unfold } from "./lobby.js";
import { choose, draw, putPencilDown, readyUp } from "./play.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(screen: string, sign: string) => Promise<void>} Stop */

/** Presses the buttons in turn, stops in the dialog, and closes it. @param {Page} page @param {Stop} stop */
async function visit(page, stop, names, sign) {
  for (const name of names) await page.getByRole("button", { name }).last().click();
  await stop(`${names.at(-1)}`, `dialog ${sign}`);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** @param {Page} page @param {Stop} stop @returns {Promise<string>} the new table's code */
async function arrive(page, stop) {
  await page.goto("/");
  await stop("start", ".doors");
  await visit(page, stop, ["How to play"], ".howto");
  await visit(page, stop, ["Rules"], ".rules");
  await button(page, "New game").click();
  await stop("join", ".colours");
  await offerName(page, "Anna");
  await stop("lobby", ".qr");
  await visit(page, stop, ["Menu"], ".preferences");
  await unfold(page);
  await visit(page, stop, ["Change the cards"], "textarea");
  await visit(page, stop, [/^Chat/], "input");
  return page.url().slice(-6);
}

/** @param {Page} page @param {Stop} stop */
async function play(page, stop, others) {
  const [ben, cleo] = others;
  await button(page, "Start").click();
  await readyUp(page);
  await stop("preview", '.ready-toggle[aria-pressed="true"]');
  await allReady(others, "preview");
  await draw(page, SHAPES.house);
  await ben.draw(SHAPES.fish);
  await stop("draw", ".ink-pad");
  await putPencilDown(page);
  await choose(page, ben.seat, ben.view.you.secret.number);
  await page.locator(".lay").click();
  await choose(page, cleo.seat, cleo.view.you.secret.number);
  await stop("guess", '.term[aria-pressed="true"]');
  await page.locator(".finish > .button").click();
  await stop("finish", ".token-choice");
  await page.locator(".finish dialog .primary").click();
  await allSend(others, { type: "finish", stars: 0 });
  await button(page, "Skip for all").click();
  await stop("sums", ".sum.own");
}

/** @param {Page} page @param {Function} newSocketPlayer @param {(screen: string) => Promise<void>} look */
export async function tour(page, newSocketPlayer, look) {
  const stop = async (screen, sign) => {
    await expect(page.locator(sign).first()).toBeVisible();
    await look(screen);
  };
  const code = await arrive(page, stop);
  const others = [await newSocketPlayer(code, "Ben"), await newSocketPlayer(code, "Cleo")];
  await play(page, stop, others);
  await button(page, "Menu").click();
  await page.getByRole("button", { name: /^End/ }).click();
  await page.getByRole("button", { name: /^Yes, / }).click();
  await page.goto(await page.getByRole("link", { name: "Open the gallery" }).getAttribute("href"));
  await stop("gallery", "button.hearts");
  await page.goto("/print");
  await stop("print", "select");
}
