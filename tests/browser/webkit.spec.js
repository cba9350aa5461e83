// Safari's engine, as the system has it, on plain HTTP.
import { ForwardProxy } from "./support/forward-proxy.js";
import { test as base, expect, SHAPES } from "./support/index.js";
import { allReady, allSend } from "./support/moves.js";
import { WebKit } from "./support/webkit.js";

const test = base.extend({
  safari: async ({ server }, use) => {
    const [webkit, line] = [new WebKit(), new ForwardProxy()];
    try {
      await webkit.start(await line.start(server));
      await use({ webkit, line });
    } finally {
      await webkit.dispose();
      await line.dispose();
    }
  },
});

/** Runs in the page. @param {HTMLCanvasElement} canvas */
function hasInk(canvas) {
  return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
}

/** Runs in the page. */
function noteErrors() {
  window.errors = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (e) => window.errors.push(`${e.message ?? e.reason ?? e.blockedURI}`));
  }
}

test("a round is played in WebKit", async ({ server, safari: { webkit }, newSocketPlayer }) => {
  await webkit.goto(server.url);
  await webkit.click(".doors .primary", ".name-field");
  await webkit.evaluate(noteErrors);
  expect(await webkit.evaluate(() => isSecureContext)).toBe(false);
  await webkit.type(".name-field", "Anna\ue007");
  await webkit.find(".invite-code");
  const [code] = await webkit.texts(".invite-code");
  const others = [await newSocketPlayer(code, "Ben"), await newSocketPlayer(code, "Cleo")];
  const [ben] = others;
  await webkit.click("footer .primary:enabled", ".preview");
  await allReady(others, "preview");
  await webkit.click(".ready-toggle", ".ink-pad");

  const number = Number((await webkit.texts(".secret b"))[0][1]);
  await ben.draw(SHAPES.fish);
  await webkit.draw(".ink-pad", SHAPES.house);
  await expect
    .poll(() => ben.sheets[0].strokes.map(({ points }) => points.length > 2))
    .toEqual([true, true, true]);
  await webkit.click(".pencil-down", '[data-mode="guess"]');
  const fish = await webkit.find(`.stage canvas[data-seat="${ben.seat}"]`);
  await expect.poll(() => webkit.evaluate(hasInk, fish)).toBe(true);
  await webkit.click(`.face li:nth-child(${ben.view.you.secret.number}) .term`, ".lay:enabled");
  await webkit.click(".lay", ".tile-laid");
  await allSend(others, { type: "guess", seat: 0, number });
  await webkit.click(".finish > .button", ".token-choice");
  await webkit.click('.token-choice [value="2"]', '.token-choice [value="2"]:checked');
  await webkit.click(".finish dialog .primary", ".waiting");
  await allSend(others, { type: "finish", stars: 0 });

  await webkit.click(".skip", ".sum-score");
  // Won, left over and black: 2-0+2, 2-1+0, 1-3+0.
  expect(await webkit.texts(".sum-score")).toEqual(["+4", "+1", "−2"]);
  expect(await webkit.evaluate(() => window.errors)).toEqual([]);
});

test("in WebKit terms fit a font that comes late", async ({ server, safari: { webkit, line } }) => {
  const releaseFonts = line.holdFonts();
  await webkit.goto(`${server.url}/print?deck=de`);
  const shrunk = async () => (await webkit.texts('.fitted > [style*="font-size"]')).length;
  await expect.poll(shrunk).toBeGreaterThan(0);
  const inWiderFont = await shrunk();
  releaseFonts();
  await expect.poll(shrunk).toBeLessThan(inWiderFont);
});
