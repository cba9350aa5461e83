import { pickLanguage } from "./screens/languages.js";
import {
  button,
  heading,
  host,
  join,
  offerName,
  seated,
  setting,
  unfold,
  useMenu,
} from "./screens/lobby.js";
import { expect, test } from "./support/index.js";

test("a host needs three taps from the start page to the first cards", async ({
  server,
  newPlayer,
}) => {
  const anna = await newPlayer();
  await anna.goto(server.url);
  await button(anna, "New game").click();
  await expect(anna.getByRole("textbox", { name: "Your name" })).toBeFocused();
  await anna.keyboard.type("Anna");
  await button(anna, "Take a seat").click();
  await expect(anna.getByText("Waiting for company.")).toBeVisible();
  await expect(button(anna, "Start")).toBeDisabled();
  for (const name of ["Ben", "Cleo"]) await join(await newPlayer(), anna.url(), name);
  await button(anna, "Start").click();
  await expect(heading(anna)).toContainText("Round 1");

  const late = await newPlayer();
  await late.goto(anna.url());
  await expect(heading(late)).toHaveText("The game has begun");
  await late.getByRole("textbox", { name: "Your name" }).fill("Dora");
  await button(late, "Join the audience").click();
  await expect(heading(late)).toHaveText("Round 1 of 4");
});

test("a typed code, a chosen colour and a remembered name", async ({ server, newPlayer }) => {
  const [anna, ben] = [await newPlayer(), await newPlayer()];
  const link = await host(anna, server.url, "Anna");
  await ben.goto(server.url);
  await ben.getByLabel("Or type your table’s code").fill(link.slice(-6).toLowerCase());
  await button(ben, "Join").click();
  await expect(ben.getByRole("radio", { name: "Anna" })).toBeDisabled();
  await ben.getByRole("radio", { name: "Purple" }).check();
  await offerName(ben, "Anna");
  await expect(ben.getByRole("alert")).toHaveText("Someone here already has that name.");
  await offerName(ben, "Ben");
  const seats = anna.getByRole("list", { name: "Seats" }).getByRole("listitem");
  await expect(seats.nth(4)).toHaveText("Ben");
  await button(ben, "Green is free: move there").click();
  await expect(seats.nth(2)).toHaveText("Ben");

  await unfold(anna);
  await anna.getByLabel("Round 2").selectOption("Easy");
  await setting(anna, "Time pressure").click();
  await expect(setting(ben, "Time pressure")).toBeChecked();
  await expect(setting(ben, "Time pressure")).toBeDisabled();
  await expect(ben.getByLabel("Round 2")).toHaveValue("1");

  await ben.goto(server.url);
  await button(ben, "New game").click();
  await expect(ben.getByRole("textbox", { name: "Your name" })).toHaveValue("Ben");
});

test("the link is copied without the clipboard API", async ({ server, newPlayer }) => {
  const anna = await newPlayer();
  const link = await host(anna, server.url, "Anna");
  expect(await anna.evaluate(() => navigator.clipboard)).toBeUndefined();
  await expect(anna.getByRole("img", { name: "QR code" }).locator("path")).toHaveAttribute(
    "d",
    /^M/,
  );
  await button(anna, "Copy link").click();
  await button(anna, "Change your name").click();
  const field = anna.getByRole("textbox", { name: "Your name" });
  await field.clear();
  await field.press("ControlOrMeta+v");
  await expect(field).toHaveValue(link);
});

test("a wrong code, typed or linked, is explained", async ({ server, newPlayer }) => {
  const page = await newPlayer();
  await page.goto(server.url);
  for (const [code, problem] of [
    ["BKD", "A table code has six letters."],
    ["BKDFTZ", "There is no table with that code."],
  ]) {
    await page.getByLabel("Or type your table’s code").fill(code);
    await button(page, "Join").click();
    await expect(page.getByRole("alert")).toHaveText(problem);
  }
  await page.goto(new URL("r/bkdftz", server.url).href);
  await expect(heading(page)).toHaveText("There is no table BKDFTZ");
  await expect(button(page, "New game")).toBeVisible();
});

test("at a full table one watches, and sits down when a seat comes free", async ({
  server,
  newSocketPlayer,
  newPlayer,
}) => {
  const anna = await newPlayer();
  const link = await host(anna, server.url, "Anna");
  const others = ["Ben", "Cleo", "Dora", "Emil", "Finn"];
  for (const name of others) await newSocketPlayer(link.slice(-6), name);
  const gus = await newPlayer();
  await gus.goto(link);
  await expect(heading(gus)).toHaveText("This table is full");
  await gus.getByRole("textbox", { name: "Your name" }).fill("Gus");
  await button(gus, "Join the audience").click();
  await expect(heading(gus)).toHaveText("You are in the audience");
  await useMenu(anna, "Leave the table");
  await button(gus, "Take a seat").click();
  await expect(seated(gus)).toHaveText(["Gus", ...others]);
});

test("the older of two tabs says so, and can take the seat back", async ({ server, newPlayer }) => {
  const first = await newPlayer();
  const link = await host(first, server.url, "Anna");
  const second = await first.context().newPage();
  await second.goto(link);
  await expect(seated(second)).toHaveText(["Anna"]);
  await expect(heading(first)).toHaveText("You are playing in another tab");
  await button(first, "Play here instead").click();
  await expect(seated(first)).toHaveText(["Anna"]);
  await expect(heading(second)).toHaveText("You are playing in another tab");
});

test("a blocked socket is explained until it gets through", async ({ server, newPlayer }) => {
  const page = await newPlayer();
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(window.unblocked ? url : `${url}-blocked`);
      }
    };
  });
  await page.goto(server.url);
  await button(page, "New game").click();
  await expect(heading(page)).toHaveText("No line to the table");
  await page.evaluate(() => Object.assign(window, { unblocked: true }).unblocked);
  await expect(heading(page)).toHaveText("Who is drawing?");
});

test("markup in a name stays text", async ({ server, newPlayer }) => {
  const name = "<img src=x>{name}&lt;";
  const link = await host(await newPlayer(), server.url, name);
  const ben = await newPlayer();
  await ben.goto(link);
  await expect(ben.getByText("has saved you a seat")).toContainText(name);
  await offerName(ben, "Ben");
  await expect(seated(ben)).toHaveText([name, "Ben"]);
  await expect(ben.locator("img")).toHaveCount(0);
});

test("the language follows the browser, and a switch is remembered", async ({
  server,
  newPlayer,
}) => {
  const page = await newPlayer({ locale: "de-AT" });
  await page.goto(server.url);
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  const sent = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload))),
  );
  await button(page, "Neues Spiel").click();
  await page.getByRole("textbox", { name: "Dein Name" }).fill("Anna");
  await button(page, "Platz nehmen").click();
  await button(page, "Menü").click();
  await pickLanguage(page, "en");
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  await expect
    .poll(() => sent)
    .toContainEqual(expect.objectContaining({ type: "language", language: "en" }));
  await page.reload();
  await expect(button(page, "Start")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("the first load is at most 100 KB on the wire, all from one host", async ({
  server,
  newPlayer,
}) => {
  const link = await host(await newPlayer(), server.url, "Anna");
  const page = await newPlayer({ locale: "de" });
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await page.goto(link);
  await expect(button(page, "Platz nehmen")).toBeVisible();
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  const urls = requests.map((request) => new URL(request.url()));
  expect(urls.filter((url) => url.pathname.endsWith(".woff2"))).toHaveLength(2);
  expect(urls.filter((url) => url.host !== new URL(link).host)).toEqual([]);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce(
    (sum, size) => sum + size.responseHeadersSize + size.responseBodySize,
    0,
  );
  console.log(`The first load is ${bytes} bytes`);
  expect(bytes).toBeGreaterThan(30_000);
  expect(bytes).toBeLessThanOrEqual(100_000);
});
