// The host's Cards dialog, as an English reader uses it.
import { button, host, unfold } from "./lobby.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page */
export async function openCards(page) {
  await unfold(page);
  await button(page, "Change the cards").click();
}

/** Opens a new table, and its Cards dialog. @param {Page} page @returns {Promise<string>} its code */
export async function hostCards(page, server) {
  const link = await host(page, server.url, "Anna");
  await openCards(page);
  return link.slice(-6);
}

/** Pastes through the real clipboard, with nothing aimed at first. @param {Page} page @param {string} text */
export async function paste(page, text) {
  await page.locator("#deck-paste").waitFor();
  await page.evaluate((copied) => {
    const write = (event) => {
      event.clipboardData.setData("text/plain", copied);
      event.preventDefault();
    };
    document.addEventListener("copy", write, { once: true });
    document.execCommand("copy");
  }, text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** @param {Page} page @param {string | Buffer} content */
export function upload(page, content, name = "ours.csv") {
  const file = { name, mimeType: "text/csv", buffer: Buffer.from(content) };
  return page.getByLabel("Choose a file").setInputFiles(file);
}

/** The main button. @param {Page} page */
export function playButton(page) {
  return page.getByRole("button", { name: /^Play with/ });
}

/** As in "Word 3", "Word 3, column 2" or "Row 3, word 2". @param {Page} page @param {string} name */
export function field(page, name) {
  return page.getByRole("textbox", { name, exact: true });
}

/** @param {Page} page @returns {Promise<string[]>} the words on show in the dialog */
export function shownWords(page) {
  return page.locator(".deck-cell textarea").evaluateAll((all) => all.map(({ value }) => value));
}

/** The lobby's line about the cards. @param {Page} page */
export function cardsRow(page) {
  return page.locator(".cards-row > span");
}

/** Rows of seven words that are all markup. @param {number} count @returns {string[][]} */
export function faces(count) {
  return Array.from({ length: count }, (_, row) => [..."abcdefä"].map((x) => `<u>${x}${row}</u>`));
}

/** @param {string[][]} rows @param {string} separator */
export function cells(rows, separator) {
  return rows.map((row) => row.join(separator)).join("\n");
}

/** @param {Page} page */
export function alert(page) {
  return page.locator(".deck-page").getByRole("alert");
}
