// Real pointer input on the player's own sheet, and what a canvas shows.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./shapes.js").Stroke} Stroke */

/** The sheet to draw on. @param {Page} page */
export function pad(page) {
  return page.locator("canvas.ink-pad");
}

/** A seat's drawing, wherever it is on show. @param {Page} page @param {number} seat */
export function drawingOf(page, seat) {
  return page.locator(`canvas[data-seat="${seat}"]:visible`).first();
}

/** Mouse, stylus and fingers, moved through the browser's input pipeline. Places are from 0 to 1. */
export class Hand {
  /** Waits until the sheet takes ink and nothing covers it. @param {Page} page */
  static async over(page) {
    await pad(page).and(page.locator(':not([data-tool="none"])')).hover();
    return new Hand(await page.context().newCDPSession(page), await pad(page).boundingBox());
  }

  constructor(devtools, box) {
    this.devtools = devtools;
    this.box = box;
  }

  #onPage([x, y]) {
    return { x: this.box.x + x * this.box.width, y: this.box.y + y * this.box.height };
  }

  /**
   * @param {"mousePressed" | "mouseMoved" | "mouseReleased"} type
   * @param {object} [more] further fields of Input.dispatchMouseEvent, such as pointerType and force
   */
  async point(type, at, more = {}) {
    const held = { button: "left", buttons: type === "mouseReleased" ? 0 : 1, clickCount: 1 };
    const event = { type, ...this.#onPage(at), ...held, ...more };
    await this.devtools.send("Input.dispatchMouseEvent", event);
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {{at: number[], id?: number, radiusX?: number, radiusY?: number}[]} fingers
   */
  async touch(type, fingers = [], more = {}) {
    const touchPoints = fingers.map(({ at, ...rest }) => ({ ...this.#onPage(at), id: 0, ...rest }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, ...more });
  }

  /** @param {Stroke} stroke @param {{pointerType?: "mouse" | "pen" | "touch", force?: number}} how */
  async stroke([first, ...rest], how = {}) {
    if (how.pointerType === "touch") {
      await this.touch("touchStart", [{ at: first }]);
      for (const at of rest) await this.touch("touchMove", [{ at }]);
      await this.touch("touchEnd");
    } else {
      await this.point("mousePressed", first, how);
      for (const at of rest) await this.point("mouseMoved", at, how);
      await this.point("mouseReleased", rest.at(-1) ?? first, how);
    }
  }
}

/** @param {Page} page @param {Stroke[]} shape @param {Parameters<Hand["stroke"]>[1]} [how] */
export async function draw(page, shape, how) {
  const hand = await Hand.over(page);
  for (const stroke of shape) await hand.stroke(stroke, how);
}

/**
 * The share of a canvas that is inked: of all of it, or of the square of `reach` around a place.
 * @param {import("@playwright/test").Locator} canvas @returns {Promise<number>}
 */
export function inkShare(canvas, [x, y] = [0.5, 0.5], reach = 0.5) {
  return canvas.evaluate(
    (element, area) => {
      const pixels = area.map((share) => Math.ceil(share * element.width));
      const { data } = element.getContext("2d").getImageData(...pixels);
      return (
        data.reduce((sum, value, at) => (at % 4 === 3 ? sum + value : sum), 0) / 63.75 / data.length
      );
    },
    [x - reach, y - reach, 2 * reach, 2 * reach],
  );
}
