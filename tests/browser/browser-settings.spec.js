// What browsers do to a page unasked: zoom in on fields, translate, darken, and force colours.
import { host, seated } from "./screens/lobby.js";
import { tour } from "./screens/tour.js";
import { expect, test } from "./support/index.js";
import { brightnessOf } from "./support/pixels.js";

/** Elements that are in a state. One of each kind is tried on every screen. */
const STATES = [
  '[aria-pressed="true"]',
  '[aria-checked="true"]',
  '[aria-current="true"]',
  'button.hearts[aria-pressed="false"]',
  "input:checked",
  '.holder-numbers [data-row="own"]',
  '.holder-numbers [data-row="chosen"]',
  '.face [data-row="spent"]',
  ".mine",
  ".own",
];

/** Runs in the page: takes an element out of its state, or puts it back. */
function flip(element, state) {
  const [, attribute, value] = /\[(.+)="(.+)"\]/.exec(state) ?? [];
  const opposite = value === "false" ? "true" : "false";
  if (attribute) element.setAttribute(attribute, element.matches(state) ? opposite : value);
  else if (state === "input:checked") element.checked = !element.checked;
  else element.classList.toggle(state.slice(1));
}

/** @param {import("@playwright/test").Locator} part @returns {Promise<number>} pixels that clearly change */
async function pixelsChangedBy(part, state) {
  const before = await brightnessOf(part, 4);
  await part.evaluate(flip, state);
  const after = await brightnessOf(part, 4);
  await part.evaluate(flip, state);
  return before.values.filter((value, at) => Math.abs(value - after.values[at]) > 64).length;
}

/** @param {import("@playwright/test").Page} page @param {string} screen @param {Set<string>} tried */
async function expectStatesShow(page, screen, tried) {
  const within = (await page.getByRole("dialog").count()) ? "dialog" : "body";
  // The focus ring would pass for a state.
  await page.evaluate(() => document.activeElement.blur());
  for (const state of STATES) {
    const mark = (parts) =>
      parts.map((part) => {
        part.dataset.kind = `${part.parentElement.className} ${part.className}`;
        return part.dataset.kind;
      });
    for (const kind of await page.locator(`${within} ${state}:visible`).evaluateAll(mark)) {
      if (tried.has(`${state} ${kind}`)) continue;
      tried.add(`${state} ${kind}`);
      const part = page.locator(`${within} [data-kind="${kind}"]`).first();
      expect
        .soft(await pixelsChangedBy(part, state), `${screen}: ${state} ${kind}`)
        .toBeGreaterThan(30);
    }
    await page
      .locator("[data-kind]")
      .evaluateAll((parts) => parts.map((part) => delete part.dataset.kind));
  }
}

/** @param {import("@playwright/test").Locator} sheet */
async function expectEdge(sheet) {
  const { width, values } = await brightnessOf(sheet, 4);
  const row = width * Math.round(width / 2);
  const across = values.subarray(row, row + 8);
  expect.soft(Math.max(...across) - Math.min(...across), "the sheet's edge").toBeGreaterThan(100);
}

test("in forced colours every state shows", async ({ newPlayer, newSocketPlayer }) => {
  const page = await newPlayer({ forcedColors: "active" });
  const tried = new Set();
  await tour(page, newSocketPlayer, async (screen) => {
    await expectStatesShow(page, screen, tried);
    if (screen === "draw") await expectEdge(page.locator(".stage .sheet"));
  });
  expect(STATES.filter((state) => ![...tried].some((one) => one.startsWith(state)))).toEqual([]);
});

test("no field's text is so small that iOS zooms in", async ({ newPlayer, newSocketPlayer }) => {
  const page = await newPlayer();
  const fields = page.locator(
    "select, textarea, input:not([type=radio], [type=checkbox], [type=file])",
  );
  const tooSmall = (all) =>
    all.filter((e) => Number.parseFloat(getComputedStyle(e).fontSize) < 16).map((e) => e.outerHTML);
  await tour(page, newSocketPlayer, async (screen) => {
    expect.soft(await fields.evaluateAll(tooSmall), screen).toEqual([]);
  });
});

test("the QR code stays black on white when the browser darkens pages", async ({
  server,
  newPlayer,
}) => {
  const page = await newPlayer({ colorScheme: "dark", viewport: { width: 1280, height: 720 } });
  const code = (await host(page, server.url, "Anna")).slice(-6);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  for (const path of [`/r/${code}`, `/r/${code}/tv`]) {
    await page.goto(path);
    await expect(page.locator(".qr path")).toBeVisible();
    const { width, values } = await brightnessOf(page.locator(".qr"));
    const modules = await page.locator(".qr").evaluate((qr) => {
      const size = qr.viewBox.baseVal.width;
      return Array.from({ length: size * size }, (_, at) => {
        const [x, y] = [(at % size) + 0.5, Math.floor(at / size) + 0.5];
        return { x: x / size, y: y / size, dark: qr.querySelector("path").isPointInFill({ x, y }) };
      });
    });
    const wrong = modules.filter(({ x, y, dark }) => {
      const value = values[Math.floor(y * width) * width + Math.floor(x * width)];
      return dark ? value > 60 : value < 230;
    });
    // A few are cut by the rounded corners.
    expect(wrong.length / modules.length, path).toBeLessThan(0.01);
  }
});

/** Runs in the page. Chrome's translator needs Google's servers; this does to the text what it does. */
function translate() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const all = [];
  while (texts.nextNode()) all.push(texts.currentNode);
  for (const text of all.filter(({ parentElement }) => parentElement.translate)) {
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  }
}

test("a page translator leaves no stale text", async ({ server, newPlayer, newSocketPlayer }) => {
  const page = await newPlayer();
  const code = (await host(page, server.url, "Anna")).slice(-6);
  const ben = await newSocketPlayer(code, "Ben");
  await ben.send({ type: "chat", text: "First" });
  await expect(seated(page)).toHaveCount(2);
  await expect(page.locator(".talk-latest")).toContainText("First");
  await page.evaluate(translate);
  await (await newSocketPlayer(code, "Cleo")).send({ type: "chat", text: "Second" });
  await expect(page.locator(".talk-latest")).toContainText("Second");
  await expect(page.locator(".talk-latest")).not.toContainText(/Ben|First/);
  await expect(page.locator("footer")).not.toContainText(/more player/);
});
