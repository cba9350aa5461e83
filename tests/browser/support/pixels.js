// What is really on screen, after the browser has had its way with the colours.

/**
 * Runs in the page.
 * @param {string} png in base 64 @returns {Promise<{width: number, values: string}>}
 */
async function decode(png) {
  const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const grey = (at) => 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];
  const values = Array.from({ length: data.length / 4 }, (_, at) =>
    String.fromCharCode(grey(4 * at)),
  );
  // A string leaves the page far faster than an array.
  return { width: image.width, values: values.join("") };
}

/**
 * The brightness of an element's pixels and of a margin around it, from 0 to 255, row after row.
 * @param {import("@playwright/test").Locator} part @returns {Promise<{width: number, values: Buffer}>}
 */
export async function brightnessOf(part, margin = 0) {
  await part.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await part.boundingBox();
  const clip = {
    x: x - margin,
    y: y - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
  };
  const png = await part.page().screenshot({ clip, caret: "initial" });
  const image = await part.page().evaluate(decode, png.toString("base64"));
  return { width: image.width, values: Buffer.from(image.values, "latin1") };
}
