import { expectInk, openEasel } from "./screens/easel.js";
import { button } from "./screens/lobby.js";
import { openPreview, readyUp } from "./screens/play.js";
import { test as base, draw, expect, inkShare, line, pad } from "./support/index.js";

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
