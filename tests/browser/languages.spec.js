// Choosing a language, switching it, and several at one table.
import { IntlMessageFormat } from "intl-messageformat";
import { CODES, ownStrings, stringsOf } from "../../web/strings.mjs";
import { pickLanguage } from "./screens/languages.js";
import { choose, draw, finish, putPencilDown, readSecret, readyUp } from "./screens/play.js";
import { format } from "./support/client.js";
import { expect, test } from "./support/index.js";
import { allReady, allSend } from "./support/moves.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @returns {Promise<(english: string) => string>} by the card and the place of each term */
async function dictionary(server, code) {
  const [from, to] = await Promise.all(
    ["en", code].map(async (id) => (await fetch(`${server.directUrl}/api/decks/${id}`)).json()),
  );
  const termsOf = ({ cards }) => cards.flatMap(({ faces }) => faces.flat());
  return (english) => termsOf(to)[termsOf(from).indexOf(english)];
}

/** @param {Page} page */
async function sit(page, link, name) {
  await page.goto(link);
  await page.getByRole("textbox").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.locator(".menu-button")).toBeVisible();
}

test("every message reads as ICU's own formatter has it", () => {
  for (const code of CODES) {
    for (const [key, message] of Object.entries(ownStrings(code))) {
      const icu = new IntlMessageFormat(message, `${code}-u-nu-latn`);
      for (const count of message.includes("plural") ? [0, 1, 2, 3, 5, 11, 21, 100] : [7]) {
        const values = Object.fromEntries(
          (message.match(/\w+/g) ?? []).map((name) => [name, count]),
        );
        const [ours, theirs] = [
          format(message, values, code, String),
          [icu.format(values)].flat().join(""),
        ];
        if (ours !== theirs) expect(ours, `${code} ${key}`).toBe(theirs);
      }
    }
  }
  expect(ownStrings("en-US")["start.new"]).toBeUndefined();
  expect(stringsOf("en-US")["start.new"]).toBe("New game");
});

test("the browser's languages choose, with their regions", async ({ newPlayer }) => {
  const page = await newPlayer();
  const choices = {
    "en-US": "en-US",
    "en-AU,en-US": "en",
    "pt-PT": "pt-BR",
    "zh-CN": "zh-Hans",
    no: "nb",
    "sw,uk-UA,ru": "uk",
    sw: "en",
  };
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: location.search.slice(1).split(",") }),
  );
  for (const [wishes, code] of Object.entries(choices)) {
    await page.goto(`/?${wishes}`);
    await expect(page.locator(".languages")).toHaveText(stringsOf(code)["language.name"]);
  }
});

test("the first load is at most 130 KB in any language", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const code = await server.createRoom();
  await newSocketPlayer(code, "Anna");
  const loads = {};
  for (const locale of CODES) {
    const page = await newPlayer({ locale });
    const requests = [];
    page.on("request", (request) => requests.push(request));
    await page.goto(`/r/${code}`);
    await expect(page.getByRole("button", { name: stringsOf(locale)["join.sit"] })).toBeVisible();
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    const sizes = await Promise.all(requests.map((request) => request.sizes()));
    loads[locale] = sizes.reduce(
      (sum, it) => sum + it.responseHeadersSize + it.responseBodySize,
      0,
    );
    await page.close();
  }
  console.log(`First loads: ${JSON.stringify(loads)}`);
  expect(Object.entries(loads).filter(([, bytes]) => bytes > 130_000 || bytes < 30_000)).toEqual(
    [],
  );
});

test("six languages play a round, with a TV in two and a latecomer in another", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const code = await server.createRoom();
  const link = `/r/${code}`;
  const names = { uk: "Оля", ar: "ليلى", tr: "Emre", ja: "ゆき", hi: "आरव", fi: "Aino" };
  const players = [];
  for (const [locale, name] of Object.entries(names)) {
    const page = await newPlayer({ locale });
    await sit(page, link, name);
    players.push({ page, read: await dictionary(server, locale) });
  }
  const witness = await newSocketPlayer(code);
  const tv = await newPlayer({ locale: "de", viewport: { width: 1280, height: 720 } });
  await tv.goto(`${link}/tv`);
  await tv.locator(".languages > button").click();
  await tv.getByRole("combobox").selectOption("he");
  await tv.keyboard.press("Escape");
  await players[0].page
    .getByRole("button", { name: stringsOf("uk")["lobby.start"], exact: true })
    .click();

  const { table } = await witness.until((view) => view.table.holder);
  const english = table.holder.flatMap((face) => face.terms.en);
  const holder = (page) => page.locator(".holder .term");
  for (const { page, read } of players) await expect(holder(page)).toHaveText(english.map(read));
  await expect(players[1].page.locator("html")).toHaveAttribute("dir", "rtl");
  const [de, he, ko] = await Promise.all(["de", "he", "ko"].map((id) => dictionary(server, id)));
  await tv.reload();
  await expect(holder(tv)).toHaveText(english.map((it) => `${de(it)} ${he(it)}`));

  for (const { page } of players) await readyUp(page);
  const secrets = [];
  for (const { page, read } of players) {
    const secret = await readSecret(page);
    expect(secret.term).toBe(read(english[7 * secret.letter + secret.number - 1]));
    secrets.push(secret);
    await draw(page);
  }
  const late = await newPlayer({ locale: "ko" });
  await sit(late, link, "민준");
  await expect(holder(late)).toHaveText(english.map(ko));

  for (const [seat, { page }] of players.entries()) {
    const next = (seat + 1) % players.length;
    await putPencilDown(page);
    await choose(page, next, secrets[next].number);
    await page.locator(".lay").click();
    await finish(page, 0);
  }
  const { result } = (await witness.until((view) => view.table.result)).table;
  expect(result.piles.map(({ guesses }) => guesses.map((it) => it.verdict))).toEqual(
    Array(6).fill(["right"]),
  );
});

test("a Persian table runs leftwards around Latin names, and has its own units", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const says = stringsOf("fa");
  const code = await server.createRoom();
  const others = [await newSocketPlayer(code, "Ben"), await newSocketPlayer(code, "Cleo")];
  const page = await newPlayer({ locale: "fa" });
  await sit(page, `/r/${code}`, "سارا");
  await allSend([others[0]], { type: "configure", timeLimitS: 90 });
  await expect(page.getByRole("main")).toContainText("90 ثانیه");

  await page.locator(".talk-latest").click();
  const field = page.getByPlaceholder(says["talk.say"]);
  await expect(field).toHaveCSS("direction", "rtl");
  await field.fill("Hello!");
  await expect(field).toHaveCSS("direction", "ltr");
  await page.keyboard.press("Escape");

  await allSend([others[0]], { type: "start" });
  await allReady(others, "preview");
  await readyUp(page);
  await draw(page);
  await putPencilDown(page);
  await choose(page, others[0].seat, others[0].view.you.secret.number);
  await page.locator(".lay").click();
  await choose(page, others[1].seat, others[1].view.you.secret.number);
  const question = page.locator(".advice .fitted > span");
  await expect(question).toHaveText(/^\u2068Cleo/);
  await expect(question).toHaveCSS("direction", "rtl");
});

test("a switch takes effect in play, in the gallery and in print", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const code = await server.createRoom();
  const others = [await newSocketPlayer(code, "Ben"), await newSocketPlayer(code, "Cleo")];
  const page = await newPlayer();
  await sit(page, `/r/${code}`, "Anna");
  await allSend([others[0]], { type: "start" });
  await allReady(others, "preview");
  await readyUp(page);
  await draw(page);
  const secret = (await readSecret(page)).term;
  const [pl, el, vi] = await Promise.all(["pl", "el", "vi"].map((id) => dictionary(server, id)));

  await page.route("**/assets/pl-*", (route) => route.abort(), { times: 1 });
  await page.locator(".menu-button").click();
  await page.locator(".languages > button").click();
  const french = page.waitForResponse("**/assets/lazy-fr-*");
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/assets/fr-*", (route) => held.then(() => route.continue()));
  await page.getByRole("button", { name: "Français" }).click();
  await expect(page.locator('[aria-busy="true"]')).toHaveText("Français");
  await page.getByRole("button", { name: "Polski" }).click();
  release();
  await (await french).finished();
  await expect(page.getByText("The server does not answer")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await pickLanguage(page, "pl");
  await page.keyboard.press("Escape");
  await expect(page.locator(".secret .fitted")).toHaveText(pl(secret));

  await finish(page, 0);
  await allSend(others, { type: "finish", stars: 0 });
  await allSend([others[0]], { type: "end" });
  await page.goto(`/r/${code}/g/${others[0].view.table.key}`);
  await expect(page.getByRole("main")).toContainText(pl(secret).replaceAll("\u00ad", ""));
  await pickLanguage(page, "el");
  await expect(page.getByRole("main")).toContainText(el(secret).replaceAll("\u00ad", ""));

  await page.goto("/print");
  await expect(page.locator(".print-card .fitted").first()).toHaveText(el("tent"));
  await pickLanguage(page, "vi");
  await expect(page.locator(".print-card .fitted").first()).toHaveText(vi("tent"));
});
