// Avatars, as socket players draw them and as pages show them.
import { encode, SHEET_SIZE } from "../support/client.js";

/** @param {import("../support/shapes.js").Stroke[]} shape @returns {string} for the `avatar` command */
export function inkOf(shape) {
  let last = { x: 0, y: 0, pressure: 8 };
  const log = shape.flatMap((stroke) =>
    stroke.flatMap((place, index) => {
      const [x, y] = place.map((share) => Math.round(share * (SHEET_SIZE - 1)));
      const before = last;
      last = { x, y, pressure: 8, kind: index ? "next" : "thin", afterMs: 8 };
      return encode(last, before);
    }),
  );
  return Buffer.from(log).toString("base64");
}

/** The thin lines of a player's avatar in the lobby. @param {import("@playwright/test").Page} page @param {string} name */
export function avatarOf(page, name) {
  return page.locator(".seat", { hasText: name }).locator(".avatar path").first();
}
