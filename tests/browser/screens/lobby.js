// The start page, joining, the lobby and the menu, as an English reader uses them.
import { expect } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page @param {string} name */
export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** @param {Page} page */
export function heading(page) {
  return page.getByRole("heading", { level: 1 });
}

/** The names at the table, in seat order. @param {Page} page */
export function seated(page) {
  return page.getByRole("list", { name: "Seats" }).locator("bdi");
}

/** @param {Page} page @param {string} name */
export async function offerName(page, name) {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Take a seat").click();
}

/** @param {Page} page @param {string} link @param {string} name */
export async function join(page, link, name) {
  await page.goto(link);
  await offerName(page, name);
  await expect(seated(page).filter({ hasText: name })).toHaveCount(1);
}

/**
 * Opens a table from the start page.
 * @param {Page} page @param {string} startPage @param {string} name
 * @returns {Promise<string>} its link
 */
export async function host(page, startPage, name) {
  await page.goto(startPage);
  await button(page, "New game").click();
  await offerName(page, name);
  await expect(seated(page)).toHaveText([name]);
  return page.url();
}

const FOLDED = /^(Short reveal|Learning round|Time pressure|Countdowns|On paper)/;

/** Lays the lobby's single settings open, if they are not yet. @param {Page} page */
export function unfold(page) {
  return page.locator(".more-settings").evaluate((details) => {
    details.open = true;
  });
}

/** A switch. The lobby's are unfolded while the caller waits for them. @param {Page} page @param {string} name */
export function setting(page, name) {
  if (FOLDED.test(name)) unfold(page).catch(() => {});
  return page.getByRole("checkbox", { name: new RegExp(`^${name}`) });
}

/** Chooses from the menu, and confirms. @param {Page} page @param {string} entry */
export async function useMenu(page, entry) {
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("button", { name: entry }).click();
  await page.getByRole("button", { name: /^Yes, / }).click();
}
