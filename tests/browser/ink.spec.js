import assert from "node:assert/strict";
import { openEasel } from "./screens/easel.js";
import { decode, encode, Pen, Sheet } from "./support/client.js";
import { curve, expect, test } from "./support/index.js";

/** Whole numbers below a bound, the same on every run. */
function seeded(seed) {
  return (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
}

function penOn(sheet) {
  return new Pen({ ownSheet: () => sheet, mayDraw: () => true, penChanged() {} });
}

test("every point survives encoding, in each of its sizes", () => {
  const random = seeded(1);
  const sizes = new Set();
  let last = { x: 0, y: 0, pressure: 8 };
  for (let count = 0; count < 3000; count++) {
    const reach = [64, 130, 2048][random(3)];
    const near = (at) => Math.max(0, Math.min(2047, at + random(2 * reach) - reach));
    const kind = ["next", "next", "next", "thin", "thick"][random(5)];
    const pressure = random(2) ? last.pressure : random(16);
    const point = { kind, x: near(last.x), y: near(last.y), pressure };
    const bytes = encode({ ...point, afterMs: random(100) }, last);
    const { afterMs: _, ...decoded } = decode(bytes, last);
    assert.deepEqual(decoded, point);
    sizes.add(bytes.length);
    last = point;
  }
  expect([...sizes].sort()).toEqual([2, 3, 5]);
});

test("coarse times do not drift, and jitter in pressure costs nothing", () => {
  const sheet = new Sheet();
  const pen = penOn(sheet);
  for (let step = 0; step <= 300; step++) {
    const pressure = 8 + Math.sin(step);
    pen[step ? "move" : "down"]({ x: 6 * step, y: 0, pressure, timeMs: step * 11 });
  }
  expect(Math.abs(sheet.last.atMs - 3300)).toBeLessThan(16);
  expect(sheet.log).toHaveLength(5 + 2 * 300);
});

test("the pen stops at the sheet's limits", () => {
  const sheet = new Sheet();
  const pen = penOn(sheet);
  for (let dot = 0; dot <= 2000; dot++) pen.down({ x: dot, y: 0, pressure: 8, timeMs: dot });
  expect([sheet.strokes.length, pen.full]).toEqual([2000, true]);
  sheet.replace([]);
  for (let step = 0; step <= 20_000; step++) {
    pen[step ? "move" : "down"]({ x: (step % 2) * 9, y: 0, pressure: 8, timeMs: step * 16 });
  }
  expect([sheet.pointCount, pen.full]).toEqual([20_000, true]);
});

test("ink averages at most 4 bytes a point", async ({ newPlayer, server, newSocketPlayer }) => {
  const page = await newPlayer();
  let bytes = 0;
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      if (typeof payload !== "string") bytes += payload.length;
    }),
  );
  await page.clock.install();
  const { ben, hand } = await openEasel(page, server, newSocketPlayer);
  // The page's clock moves by one frame a point, so a busy machine cannot thin out the batches.
  await page.clock.pauseAt(Date.now() + 3000);
  let timestamp = Date.now() / 1000;
  for (const pointerType of ["mouse", "pen"]) {
    const wave = curve(59, (share) => [0.1 + 0.8 * share, 0.5 + 0.2 * Math.sin(9 * share)]);
    for (const [index, at] of wave.entries()) {
      const type = index === 0 ? "mousePressed" : index === 59 ? "mouseReleased" : "mouseMoved";
      timestamp += 1 / 60;
      await hand.point(type, at, { pointerType, timestamp, force: 0.2 + index / 80 });
      await page.clock.runFor(16);
    }
  }
  await page.clock.resume();
  await expect.poll(() => ben.sheets[0].pointCount).toBe(120);
  console.log(`${(bytes / 120).toFixed(2)} bytes a point, with the messages' headers`);
  expect(bytes / 120).toBeLessThanOrEqual(4);
});
