// Sound, vibration, the theme, motion, and what a shared link shows.
import { openEasel } from "./screens/easel.js";
import { button, host } from "./screens/lobby.js";
import { finish, tile } from "./screens/play.js";
import { expect, pad, test } from "./support/index.js";
import { allSend } from "./support/moves.js";

test.use({ animated: true });

/** Runs in the page: counts the notes and buzzes, and lets them through. */
function listen() {
  window.felt = { notes: 0, buzzes: 0 };
  const count = (owner, method, kind) => {
    const real = owner[method];
    owner[method] = function (...args) {
      window.felt[kind]++;
      return real.apply(this, args);
    };
  };
  count(OscillatorNode.prototype, "start", "notes");
  count(Navigator.prototype, "vibrate", "buzzes");
}

/** @param {import("@playwright/test").Page} page @param {string} name */
async function flip(page, name) {
  await button(page, "Menu").click();
  await page.getByRole("switch", { name }).click();
  await page.keyboard.press("Escape");
}

/** From 0 for black to 255. @param {import("@playwright/test").Locator} part */
function brightness(part) {
  return part.evaluate((e) => Number(getComputedStyle(e).backgroundColor.match(/\d+/g)[1]));
}

test("the start, a guess, a token and the reveal are felt, unless muted", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  await page.addInitScript(listen);
  const { ben, cleo } = await openEasel(page, server, newSocketPlayer);
  const felt = () => page.evaluate(() => window.felt);
  const expectCue = async (cause) => {
    const before = await felt();
    await cause();
    await expect.poll(async () => (await felt()).notes).toBeGreaterThan(before.notes);
    expect((await felt()).buzzes).toBe(before.buzzes + 1);
  };
  expect(await felt()).toEqual({ notes: 4, buzzes: 1 });
  await expectCue(() => ben.send({ type: "guess", seat: 0, number: 1 }));
  await expectCue(() => ben.send({ type: "finish", stars: 2 }));

  await flip(page, "Sound");
  await page.reload();
  await finish(page, 0);
  await cleo.send({ type: "guess", seat: 0, number: 1 });
  await expect(tile(page, 0)).toHaveAccessibleName(/Cleo/);
  expect(await felt()).toEqual({ notes: 0, buzzes: 0 });

  await flip(page, "Sound");
  await expectCue(() => allSend([cleo], { type: "finish", stars: 0 }));
});

test("the theme follows the system until switched, and drawing paper stays light", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  await openEasel(page, server, newSocketPlayer);
  const background = () => brightness(page.locator("body"));
  expect(await background()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(background).toBeLessThan(50);
  expect(await brightness(pad(page).locator(".."))).toBeGreaterThan(200);
  await flip(page, "Dark");
  await page.reload();
  await expect(pad(page)).toBeVisible();
  expect(await background()).toBeGreaterThan(200);
});

test("nothing moves for those who ask for reduced motion", async ({ server, newPlayer }) => {
  const page = await newPlayer();
  await host(page, server.url, "Anna");
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog")).not.toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.getByRole("dialog")).toHaveCSS("animation-name", "none");
});

test("on plain HTTP a video keeps phone and TV awake", async ({ server, newPlayer }) => {
  const page = await newPlayer();
  const code = await server.createRoom();
  // What browsers ask of a video before they keep the screen on for it.
  const counts = (video) =>
    !video.paused && !video.muted && video.videoWidth > 0 && video.webkitAudioDecodedByteCount > 0;
  const video = page.locator("video");
  for (const path of [`/r/${code}`, `/r/${code}/tv`]) {
    await page.goto(path);
    await page.getByRole("heading").first().tap();
    await expect.poll(() => video.evaluate(counts)).toBe(true);
    await expect(video).not.toBeInViewport();
    await video.evaluate((element) => element.pause());
    await page.keyboard.press("a");
    await expect.poll(() => video.evaluate(counts)).toBe(true);
  }
});

test("a table's link has a preview and icons of the sizes it names", async ({
  server,
  newPlayer,
}) => {
  const page = await newPlayer();
  await host(page, server.url, "Anna");
  const sizeOf = (src) =>
    page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
      return `${width}x${height}`;
    }, src);
  const preview = await page.locator('[property="og:image"]').getAttribute("content");
  expect(preview).toBe(`${server.url}/preview.png`);
  expect(await sizeOf(preview)).toBe("1200x630");
  const apple = await page.locator('[rel="apple-touch-icon"]').getAttribute("href");
  expect(await sizeOf(apple)).toBe("180x180");
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const pictures = manifest.icons.filter(({ type }) => type === "image/png");
  expect(await Promise.all(pictures.map(({ url }) => sizeOf(url)))).toEqual(["192x192", "512x512"]);
});
