// axe-core on what a page shows now, in both themes.
import { expect } from "@playwright/test";
import axe from "axe-core";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Runs in the page. @returns {Promise<string[]>} */
async function violations(tags) {
  // axe gives up on the contrast of text over a picture, which the paper's faint dots are.
  document.body.style.backgroundImage = "none";
  const found = await window.axe.run({ runOnly: tags, resultTypes: ["violations", "incomplete"] });
  // axe leaves faint single characters and invisible text to a reviewer; here they are faults.
  const isFaint = ({ any: [check] }) =>
    check?.data?.contrastRatio > 0 &&
    check.data.contrastRatio < Number.parseFloat(check.data.expectedContrastRatio);
  const faint = found.incomplete.map(({ id, nodes }) => ({ id, nodes: nodes.filter(isFaint) }));
  return [...found.violations, ...faint].flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

/**
 * A violation fails the test but lets it go on, so that one run lists them all.
 * @param {import("@playwright/test").Page} page @param {string} screen
 * @param {import("@playwright/test").Locator} sign what shows that the screen has come
 */
export async function audit(page, screen, sign) {
  await expect(sign.first()).toBeVisible();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    expect.soft(await page.evaluate(violations, TAGS), `${screen}, ${colorScheme}`).toEqual([]);
  }
}
