import { expectInk, openEasel } from "./screens/easel.js";
import { button } from "./screens/lobby.js";
import { finish, openPreview, readyUp } from "./screens/play.js";
import { leaveResult } from "./screens/result.js";
import { test as base, draw, expect, inkShare, line, pad } from "./support/index.js";
import { allReady, allSend } from "./support/moves.js";

const across = (y) => line([0.2, y], [0.8, y]);

const test = base.extend({
  easel: async ({ newPlayer, server, newSocketPlayer }, use) => {
    const page = await newPlayer();
    await use({ page, ...(await openEasel(page, server, newSocketPlayer)) });
  },
});

test("finger, mouse and stylus draw, a tap is a dot, and pressure shows", async ({ easel }) => {
  const { page, hand, strokes } = easel;
  await hand.stroke([[0.5, 0.1]], { pointerType: "touch" });
  await hand.stroke(across(0.2), { pointerType: "touch" });
  await hand.stroke(across(0.4));
  await hand.stroke(across(0.6), { pointerType: "pen", force: 0.2 });
  await hand.stroke(across(0.8), { pointerType: "pen", force: 1 });
  await expect
    .poll(() => strokes().map(({ points }) => points[0].pressure))
    .toEqual([8, 8, 8, 3, 15]);
  for (const y of [0.1, 0.2, 0.4, 0.6, 0.8]) await expectInk(page, 0, [0.5, y]);
  const width = (y) => inkShare(pad(page), [0.5, y], 0.03);
  expect(await width(0.8)).toBeGreaterThan(1.5 * (await width(0.6)));
});

test("a palm leaves no ink, and fingers work again after the stylus", async ({ easel }) => {
  const { page, hand, strokes } = easel;
  await hand.touch("touchStart", [{ at: [0.9, 0.9] }]);
  await hand.stroke(across(0.2), { pointerType: "pen", force: 1 });
  await hand.touch("touchMove", [{ at: [0.7, 0.9] }]);
  await hand.touch("touchEnd");
  await expect.poll(() => strokes().map(({ points }) => points[0].pressure)).toEqual([15]);
  await expectInk(page, 0, [0.9, 0.9], false);
  await expect(async () => {
    await hand.stroke(across(0.5), { pointerType: "touch" });
    expect(await inkShare(pad(page), [0.5, 0.5], 0.03)).toBeGreaterThan(0);
  }).toPass();
});

test("a flat finger draws, and a hand does not, even if it lands edge first", async ({ easel }) => {
  const { hand, strokes } = easel;
  const sweep = async (y, ...widths) => {
    for (const [step, width] of widths.entries()) {
      const finger = { at: [0.2 + 0.2 * step, y], radiusX: width / 2, radiusY: width / 2 };
      await hand.touch(step ? "touchMove" : "touchStart", [finger]);
    }
    await hand.touch("touchEnd");
  };
  await sweep(0.1, 230, 230, 230);
  await sweep(0.2, 60, 150, 260);
  await sweep(0.5, 129, 129, 129);
  await expect
    .poll(() => strokes().map(({ points }) => Math.round(points[0].y / 204.8)))
    .toEqual([5]);
});

/** The ways in which a touch turns out to have been a palm. */
const GIVEAWAYS = {
  "is cancelled": (hand) => hand.touch("touchCancel"),
  spreads: (hand) => hand.touch("touchMove", [{ at: [0.5, 0.62], radiusX: 130, radiusY: 130 }]),
  "is followed by the stylus": (hand) => hand.stroke([[0.1, 0.9]], { pointerType: "pen" }),
};

for (const [giveaway, happen] of Object.entries(GIVEAWAYS)) {
  test(`a palm that ${giveaway} gives back what it erased`, async ({ easel }) => {
    const { page, hand, strokes } = easel;
    for (const y of [0.2, 0.4, 0.6]) await hand.stroke(across(y));
    await button(page, "Eraser").click();
    await hand.stroke([[0.5, 0.2]], { pointerType: "touch" });
    await expect.poll(() => strokes().length).toBe(2);
    await hand.touch("touchStart", [{ at: [0.5, 0.4] }]);
    await hand.touch("touchMove", [{ at: [0.5, 0.6] }]);
    await expect.poll(() => strokes().length).toBe(0);
    await happen(hand);
    await expect.poll(() => strokes().length).toBe(2);
    await expectInk(page, 0, [0.5, 0.2], false);
  });
}

test("the next round's sheet takes ink although the eraser was last in use", async ({ easel }) => {
  const { page, ben, cleo, strokes } = easel;
  await button(page, "Eraser").click();
  await finish(page, 0);
  await allSend([ben, cleo], { type: "finish", stars: 0 });
  await button(page, "Skip for all").click();
  await allReady([ben, cleo], "result");
  await leaveResult([page]);
  await allReady([ben, cleo], "preview");
  await readyUp(page);
  await draw(page, [across(0.5)]);
  await expect.poll(() => strokes().length).toBe(1);
});

test("a canvas that was discarded in the background is painted again", async ({ easel }) => {
  const { page, hand } = easel;
  await hand.stroke(across(0.5));
  await expectInk(page, 0, [0.8, 0.5]);
  await pad(page).evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(() => inkShare(pad(page), [0.3, 0.5], 0.03)).toBeGreaterThan(0);
});

test("a stroke outlasts a cancel, the edge, a lost release and a rotation", async ({ easel }) => {
  const { page, hand, strokes } = easel;
  await hand.touch("touchStart", [{ at: [0.2, 0.2] }]);
  await hand.touch("touchMove", [{ at: [0.5, 0.2] }]);
  await expectInk(page, 0, [0.4, 0.2]);
  await hand.touch("touchCancel");
  await hand.stroke([...line([0.3, 0.7], [0.3, 1.1]), ...line([0.7, 1.1], [0.7, 0.7])]);
  await hand.point("mousePressed", [0.1, 0.5]);
  await hand.point("mouseMoved", [0.9, 0.5], { button: "none", buttons: 0 });
  await expect.poll(() => strokes().length).toBe(3);
  expect(Math.max(...strokes()[1].points.map(({ y }) => y))).toBe(2047);
  await page.setViewportSize({ width: 664, height: 390 });
  await expectInk(page, 0, [0.4, 0.2]);
  await expectInk(page, 0, [0.7, 0.8]);
  await expectInk(page, 0, [0.5, 0.5], false);
});

test("undo, redo, the eraser and clear reach another screen", async ({ server, newPlayer }) => {
  const pages = await openPreview({ server, newPlayer }, ["Anna", "Ben", "Cleo"]);
  for (const page of pages) await readyUp(page);
  const [anna, ben] = pages;
  const expectLines = async (upper, lower) => {
    await expectInk(ben, 0, [0.5, 0.3], upper);
    await expectInk(ben, 0, [0.5, 0.7], lower);
  };
  await draw(anna, [across(0.3), across(0.7)]);
  await expectLines(true, true);
  await button(anna, "Undo").click();
  await expectLines(true, false);
  await button(anna, "Redo").click();
  await expectLines(true, true);
  await button(anna, "Eraser").click();
  await draw(anna, [line([0.25, 0.1], [0.25, 0.5], 1)]);
  await expectLines(false, true);
  await button(anna, "Clear the sheet").click();
  await expectLines(false, false);
  await button(anna, "Undo").click();
  await expectLines(false, true);
});
