// Choosing a language, and looking at a screen in all of them.
import { expect } from "@playwright/test";
import { CODES, stringsOf } from "../../../web/strings.mjs";

/** @typedef {import("@playwright/test").Page} Page */

/** Through the picker, whatever language the page is in. @param {Page} page @param {string} code */
export async function pickLanguage(page, code) {
  await page.locator(".languages > button").last().click();
  await page.getByRole("button", { name: stringsOf(code)["language.name"], exact: true }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", code);
  await expect(page.locator(".picker")).toHaveCount(0);
}

/** As a change in the browser's settings would, which needs no button on the screen. @param {Page} page */
export function setBrowserLanguage(page, code) {
  return page.evaluate(async (tag) => {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
    const frame = () => new Promise(requestAnimationFrame);
    do await frame();
    while (document.documentElement.lang !== tag);
    await document.fonts.ready;
  }, code);
}

/** Runs in the page. @returns {string[]} each text that leaves the screen, its button or what clips it */
export function findCutText() {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (document.querySelector(".play, .preview") && scrollHeight > innerHeight)
    faults.push("the page scrolls");
  const isForScreenReaders = (box) =>
    box && (box.offsetWidth === 1 || box.matches("svg") || isForScreenReaders(box.parentElement));
  const range = document.createRange();
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    const isShown = parentElement.checkVisibility({ visibilityProperty: true });
    if (!data.trim() || !isShown || isForScreenReaders(parentElement)) continue;
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    // Glyph boxes are taller than their lines.
    const slack = 0.45 * Number.parseFloat(getComputedStyle(parentElement).fontSize);
    if (text.left < -1 || text.right > innerWidth + 1) faults.push(`off screen: ${data}`);
    for (let box = parentElement; box !== root.parentElement; box = box.parentElement) {
      const { overflowX, overflowY, position, textOverflow, borderLeftWidth } =
        getComputedStyle(box);
      const holds = box.matches("button, .button, .fitted, .panel, label.way");
      const { left, right, top, bottom, width } = box.getBoundingClientRect();
      if (width === 0) continue;
      const inset = Number.parseFloat(borderLeftWidth) || -2;
      const isTooWide = text.left < left + inset || text.right > right - inset;
      const isTooTall = text.top < top - slack || text.bottom > bottom + slack;
      const clips = ["hidden", "clip"].includes(overflowY);
      if (((holds || overflowX !== "visible") && isTooWide) || ((holds || clips) && isTooTall))
        faults.push(`cut off by ${box.localName}.${box.className}: ${data}`);
      if (textOverflow === "ellipsis" && clips)
        faults.push(`marks above and below the line are clipped: ${data}`);
      if (overflowY === "auto" || position === "absolute") break;
    }
  }
  return faults;
}

/** @param {Page} page @param {string} screen @returns {Promise<string[]>} */
export async function cutTextInAnyLanguage(page, screen) {
  const faults = [];
  for (const code of [...CODES.filter((code) => code !== "en"), "en"]) {
    await setBrowserLanguage(page, code);
    let found = await page.evaluate(findCutText);
    // Terms are fitted a frame after they or their font arrive.
    for (let tries = 0; found.length > 0 && tries < 3; tries++) {
      await page.waitForTimeout(100);
      found = await page.evaluate(findCutText);
    }
    faults.push(...found.map((fault) => `${screen}, ${code}: ${fault}`));
  }
  return faults;
}
