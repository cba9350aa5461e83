// Shortcuts on keyboards other than the US one.
import { openEasel } from "./screens/easel.js";
import { term } from "./screens/play.js";
import { expect, line, test } from "./support/index.js";

const CONTROL = 2;
/** What each layout types, and where, for Z and Y. */
const LAYOUTS = {
  Russian: ["я KeyZ", "н KeyY"],
  Greek: ["ζ KeyZ", "υ KeyY"],
  Hebrew: ["ז KeyZ", "ט KeyY"],
  Thai: ["ผ KeyZ", "\u0e31 KeyY"],
  QWERTZ: ["z KeyY", "y KeyZ"],
  AZERTY: ["z KeyW", "y KeyY"],
  Dvorak: ["z Slash", "y KeyT"],
};

test("shortcuts follow Latin letters, and else the keys' places", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  const { hand, strokes } = await openEasel(page, server, newSocketPlayer);
  const press = async (keyAndCode, modifiers = 0) => {
    const [key, code] = keyAndCode.split(" ");
    for (const type of ["rawKeyDown", "keyUp"]) {
      await hand.devtools.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
    }
  };
  await hand.stroke(line([0.2, 0.2], [0.8, 0.2]));
  await expect.poll(() => strokes().length).toBe(1);
  for (const [layout, [undo, redo]] of Object.entries(LAYOUTS)) {
    await press(undo, CONTROL);
    await expect.poll(() => strokes().length, { message: layout }).toBe(0);
    await press(redo, CONTROL);
    await expect.poll(() => strokes().length, { message: layout }).toBe(1);
  }

  // Other Latin keys in Z's place undo nothing.
  for (const other of ["w KeyZ", "; KeyZ", "à KeyZ"]) await press(other, CONTROL);
  await hand.stroke(line([0.2, 0.4], [0.8, 0.4]));
  await expect.poll(() => strokes().length).toBe(2);

  await press("é Digit2");
  await expect(page.locator('.tools [data-tool="thick"]')).toHaveAttribute("aria-pressed", "true");
  await press("з KeyP");
  await expect(page.locator('.play[data-mode="guess"]')).toBeVisible();
  await press("۴ Digit4");
  await press("и KeyB");
  await expect(term(page, 4, 1)).toHaveAttribute("aria-pressed", "true");
});
