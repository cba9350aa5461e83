import { button } from "./screens/lobby.js";
import { draw, finish, tile } from "./screens/play.js";
import { entryAt, previewWith, startPlay } from "./screens/terms.js";
import { audit } from "./support/axe.js";
import { expect, test } from "./support/index.js";
import { allSend } from "./support/moves.js";

test.use({ serverFlags: ["--clock-rate", "2"] });

const PICTURES = {
  settings: { deck: "pictures" },
  device: { viewport: { width: 360, height: 640 } },
};

const picture = (name) => `img[src="pictures/${name}.svg"]`;
const looks = (page) => page.locator(".term-choice button");

function notePictureRequests(requests) {
  return (page) =>
    page.on(
      "request",
      (request) => request.url().includes("/pictures/") && requests.push(request.url()),
    );
}

test("a picture round is played without reading a word", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const requests = [];
  const room = await previewWith(
    { server, newPlayer, newSocketPlayer },
    { ...PICTURES, before: notePictureRequests(requests) },
  );
  const { page, sockets } = room;
  const [anna, cleo] = sockets;
  await expect(page.locator(".holder img")).toHaveCount(21);
  await audit(page, "a preview of pictures", looks(page));
  await looks(page).first().click();
  await expect(page.locator(".holder .face ol")).toHaveText(["", "", ""]);
  await expect.poll(() => new Set(requests).size).toBe(21);
  requests.length = 0;

  await startPlay(room);
  const secret = page.locator(".sheet img");
  expect((await secret.boundingBox()).width).toBeGreaterThan(200);
  const own = await secret.getAttribute("src");
  await audit(page, "a secret picture", secret);
  await draw(page);
  await expect(page.locator("img:visible")).toHaveCount(0);
  await page.locator(".peek").click();
  await expect(secret).toHaveAttribute("src", own);
  await expect(secret).toHaveCount(0);
  await page.locator(".act .primary:has(.icon)").click();

  await expect(page.locator(".tile:has(.tile-asking)")).toHaveCount(2);
  await expect(page.locator('.face [data-row="own"]')).toHaveCount(3);
  await expect(page.locator(".term.mine")).toHaveCount(0);
  const cell = (name) => page.locator(`.holder button:has(${picture(name)})`);
  const right = entryAt(anna, anna.view.you.secret).picture;
  await tile(page, anna.seat).click();
  expect((await cell(right).locator("img").boundingBox()).height).toBeGreaterThanOrEqual(44);
  await cell(right).click();
  const confirm = (name) => page.locator(`.act button:has(${picture(name)}):has(.icon)`);
  await audit(page, "a chosen picture", confirm(right));
  await confirm(right).click();
  await expect(tile(page, anna.seat).locator(picture(right))).toBeVisible();
  await expect(page.locator(".tile:has(.tile-asking)")).toHaveCount(1);
  await expect(page.locator(".holder button:disabled img")).toHaveCount(3);
  await expect(page.locator('.holder-numbers [data-row="spent"] .seat-shape')).toBeVisible();

  const number = (anna.view.you.secret.number % 7) + 1;
  await cleo.send({ type: "guess", seat: anna.seat, letter: 0, number });
  await allSend(sockets, { type: "finish", stars: 0 });
  await finish(page);
  const mistaken = entryAt(anna, { letter: 0, number }).picture;
  await expect(page.locator(`.mix-up ${picture(mistaken)}`)).toBeVisible();
  await expect(page.locator(`.pile-secret ${picture(right)}`)).toBeVisible();
  expect(requests).toEqual([]);
});

test("beside the sheet, the holder neither marks the secret nor is there to copy from", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const device = { viewport: { width: 1280, height: 720 } };
  const room = await previewWith({ server, newPlayer, newSocketPlayer }, { ...PICTURES, device });
  const { page } = room;
  await startPlay(room);
  const own = page.locator(
    `.holder img[src="${await page.locator(".sheet img").getAttribute("src")}"]`,
  );
  await expect(own).toHaveCSS("opacity", "1");
  await draw(page);
  await expect(own).toHaveCSS("opacity", "0");
  await expect(page.locator('.holder :is(.mine, [data-row="own"])')).toHaveCount(0);
});

test("words alone are remembered on the device, but leave the TV its pictures", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const room = await previewWith({ server, newPlayer, newSocketPlayer }, PICTURES);
  const { page, sockets, link } = room;
  const { word } = entryAt(sockets[0], { letter: 0, number: 1 });
  await expect(page.locator(".term").first()).toHaveText(word);
  await expect(page.locator(".term img").first()).toHaveAttribute(
    "alt",
    word.replaceAll("\u00ad", ""),
  );
  await button(page, "Words").click();
  await page.reload();
  await startPlay(room);
  await expect(page.locator(".neighbours")).toContainText("Not:");
  await expect(page.locator("img")).toHaveCount(0);
  const tv = await page.context().newPage();
  await tv.goto(`${link}/tv`);
  await expect(tv.locator(".holder img")).toHaveCount(21);
});

test("the word stands in for a picture that does not load", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const before = (page) => page.route("**/pictures/*", (route) => route.abort());
  const room = await previewWith({ server, newPlayer, newSocketPlayer }, { ...PICTURES, before });
  const { page, sockets } = room;
  await button(page, "Pictures").click();
  await expect(page.locator(".holder img")).toHaveCount(0);
  await expect(page.locator(".term").first()).toHaveText(
    entryAt(sockets[0], { letter: 0, number: 1 }).word,
  );
  await startPlay(room);
  await expect(page.locator(".secret-picture .fitted")).toHaveText(
    await page.locator("h1").textContent(),
  );
  await page.unrouteAll();
  await expect(page.locator(".secret-picture img")).toBeVisible();
});

test("where the cards become one column, each picture keeps its size", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const device = { viewport: { width: 300, height: 560 } };
  const { page } = await previewWith(
    { server, newPlayer, newSocketPlayer },
    { ...PICTURES, device },
  );
  const heights = (all) => all.map((image) => image.getBoundingClientRect().height > 40);
  await expect
    .poll(() => page.locator(".holder img").evaluateAll(heights))
    .toEqual(Array(21).fill(true));
});

test("an ordinary game fetches no picture and offers no choice", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const requests = [];
  const room = await previewWith(
    { server, newPlayer, newSocketPlayer },
    { before: notePictureRequests(requests) },
  );
  await expect(looks(room.page)).toHaveCount(0);
  await startPlay(room);
  await allSend(room.sockets, { type: "finish", stars: 0 });
  await finish(room.page);
  await expect(room.page.locator(".pile-secret.turned")).toBeVisible();
  expect(requests).toEqual([]);
});
