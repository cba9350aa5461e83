// A server on the internet: who runs it, reports and take-downs, its password, and a link to keep.
import { button, heading, host, join, offerName, seated } from "./screens/lobby.js";
import { deal, seatAll } from "./screens/table.js";
import { audit } from "./support/axe.js";
import { expect, SHAPES, test } from "./support/index.js";
import { allReady, allSend } from "./support/moves.js";

/** @typedef {import("@playwright/test").Page} Page */

const MARKUP_NAME = "<b>Ben</b>";
const PRIVACY = "https://example.org/p?a=1&b=%22#it's";

/** A game of one round between sockets, with Anna as host. */
async function playGame({ server, newSocketPlayer }) {
  const code = await server.createRoom();
  const players = [];
  for (const name of ["Anna", MARKUP_NAME, "Cleo"]) players.push(await newSocketPlayer(code, name));
  await players[0].send({ type: "configure", rounds: 1 });
  await players[0].send({ type: "start" });
  await allReady(players, "preview");
  for (const player of players) await player.draw(Object.values(SHAPES)[player.seat]);
  await allSend(players, { type: "finish", stars: 0 });
  await allReady(players, "result");
  const { table } = await players[0].until((view) => view.table.key);
  return { code, players, room: `/r/${code}`, gallery: `/r/${code}/g/${table.key}` };
}

/** Makes this browser the one on which that player played. @param {Page} page */
async function become(page, { code }, { token }) {
  await page.goto("/");
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, JSON.stringify(value)),
    [`kritzel.token.${code}`, token],
  );
}

/** @param {Page} page */
function games(page) {
  return page.getByRole("navigation", { name: "Your games" }).getByRole("link");
}

test.describe("with an operator's links", () => {
  const flags = `--imprint-url https://example.org/i --privacy-url ${PRIVACY} --contact a@example.org`;
  test.use({ serverFlags: [...flags.split(" "), "--keep-days", "30"] });

  test("every page says who runs it, and a gallery how long it stays", async ({
    server,
    newPlayer,
    newSocketPlayer,
  }) => {
    const { room, gallery, players } = await playGame({ server, newSocketPlayer });
    const page = await newPlayer();
    const links = page.getByRole("navigation", { name: "About this server" }).getByRole("link");
    const challenge = `/c/${players[0].view.table.challenge.id}`;
    for (const path of [
      "/",
      "/print",
      "/keep",
      "/r/BBBBBB",
      room,
      `${room}/tv`,
      challenge,
      gallery,
    ]) {
      await page.goto(path);
      await expect(links, path).toHaveText(["Imprint", "Privacy", "Contact"]);
    }
    await expect(links.nth(1)).toHaveAttribute("href", PRIVACY);
    await expect(links.nth(2)).toHaveAttribute("href", "mailto:a@example.org");
    await expect(page.getByText(/^This gallery stays until .*\d{4}, unless/)).toBeVisible();
    await expect(button(page, "Remove me from this game")).toHaveCount(0);
    await host(page, server.url, "Dev");
    await expect(links).toHaveCount(3);
    await button(page, "Menu").click();
    await audit(page, "menu", page.getByRole("dialog").getByRole("link", { name: "Imprint" }));
  });
});

test("a player removes their name and drawings for everyone", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const game = await playGame({ server, newSocketPlayer });
  const [cleo, anna] = [await newPlayer(), await newPlayer()];
  await become(anna, game, game.players[0]);
  await anna.goto(game.room);
  await expect(anna.locator("main")).toContainText("Cleo");
  await become(cleo, game, game.players[2]);
  await cleo.goto(game.gallery);
  await expect(cleo.getByText("This gallery stays until the host deletes it.")).toBeVisible();
  await expect(cleo.getByRole("navigation", { name: "About this server" })).toHaveCount(0);
  await button(cleo, "Remove me from this game").click();
  await button(cleo, "Yes, remove").click();
  await expect(cleo.getByText("Your name and drawings are removed from this game.")).toBeVisible();
  expect(await cleo.evaluate(() => localStorage.getItem("kritzel.recent"))).not.toContain("Cleo");
  await expect(cleo.getByText("Removed by its artist")).toHaveCount(1);
  await expect(button(cleo, "Remove me from this game")).toHaveCount(0);
  await expect(cleo.locator("main")).not.toContainText("Cleo");
  // Anna is still at the finale.
  await expect(anna.locator("main")).toContainText("[3]");
  await expect(anna.locator("main")).not.toContainText("Cleo");
});

test("a drawing is reported over a bad line, and its game taken down", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { code, gallery } = await playGame({ server, newSocketPlayer });
  const page = await newPlayer();
  await page.goto(gallery);
  await page.locator(".gallery-open").nth(1).click();
  await page.getByRole("dialog").getByRole("button", { name: "Report" }).click();
  await page.getByRole("textbox").fill("Rude \u001b[2J");
  // The report arrives, but its answer does not.
  await page.route(
    "**/report",
    async (route) => {
      await route.fetch({ url: `${server.directUrl}${gallery}/report`, headers: {} });
      await route.abort();
    },
    { times: 1 },
  );
  await button(page, "Send report").click();
  await audit(page, "report", page.getByText("The server does not answer."));
  await button(page, "Send report").click();
  await expect(page.getByText("Your report has arrived.")).toBeVisible();
  const reports = server.operate("reports");
  expect(reports).toContain(`A drawing by "${MARKUP_NAME}" in round 1`);
  expect(reports).toContain("Open reports: 1");
  expect(reports).not.toContain("\u001b");

  server.operate("game", "delete", code, "1");
  await page.reload();
  await expect(heading(page)).toHaveText("This gallery is not here");
});

test("a name is reported during play, and the room closed", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const names = ["Anna", MARKUP_NAME, "Cleo"];
  const table = await seatAll({ server, newPlayer, newSocketPlayer }, names, "Cleo");
  const { page, code } = table;
  await deal(table);
  await button(page, "Menu").click();
  await button(page, "Report").click();
  await page.getByRole("radio", { name: "A name" }).check();
  await expect(page.getByRole("option")).toHaveText(["Which name?", MARKUP_NAME, "Anna"]);
  await page.getByRole("combobox", { name: "Which name?" }).selectOption(MARKUP_NAME);
  await button(page, "Send report").click();
  await expect(page.getByText("Your report has arrived.")).toBeVisible();
  expect(server.operate("reports")).toContain(`The name "${MARKUP_NAME}"`);

  server.operate("room", "close", code);
  await expect(heading(page)).toHaveText("This table is closed");
  server.operate("room", "open", code);
  server.operate("game", "delete", code, "1");
  // The server takes a moment to notice.
  await expect(async () => {
    await page.reload();
    await expect(seated(page)).toHaveText(names, { timeout: 1000 });
  }).toPass({ timeout: 15_000 });
});

test("a private server asks a host for its password once, and a guest never", async ({
  server,
  newPlayer,
}) => {
  server.environment = { KRITZEL_HOST_PASSWORD: "green sheep" };
  await server.restart();
  const page = await newPlayer();
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  await page.goto("/");
  await button(page, "New game").click();
  const field = page.getByLabel("Host password");
  await field.fill("black sheep");
  await field.press("Enter");
  await audit(page, "password", page.getByText("That is not the password."));
  await field.fill("green sheep");
  await field.press("Enter");
  await offerName(page, "Anna");
  await join(await newPlayer(), page.url(), "Ben");
  expect(addresses.join() + (await page.evaluate(() => JSON.stringify(localStorage)))).not.toMatch(
    /green/,
  );
  await host(page, server.url, "Anna");

  server.environment = { KRITZEL_HOST_PASSWORD: "purple sheep" };
  await server.restart();
  await page.goto("/");
  await button(page, "Play now").click();
  await field.fill("purple sheep");
  await page.getByRole("checkbox", { name: "Remember on this device" }).uncheck();
  await button(page, "Open the table").click();
  await page.waitForURL("**/r/*");
  expect(await page.evaluate(() => localStorage.getItem("kritzel.hostPass"))).toBeNull();
});

test("a link brings a host's games back, later ones too, until it is replaced", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const first = await playGame({ server, newSocketPlayer });
  const old = await newPlayer();
  await become(old, first, first.players[0]);
  await old.goto(first.gallery);
  await button(old, "Keep my games").click();
  await audit(old, "link to keep", old.locator(".pass-on"));
  const link = await old.locator(".pass-on").textContent();
  const second = await playGame({ server, newSocketPlayer });
  await become(old, second, second.players[0]);
  await Promise.all([old.waitForResponse("**/g/*/keep"), old.goto(second.room)]);

  // This browser already has a game, and a link of its own.
  const third = await playGame({ server, newSocketPlayer });
  const page = await newPlayer();
  await become(page, third, third.players[1]);
  await page.goto(third.gallery);
  await button(page, "Keep my games").click();
  await expect(page.locator(".pass-on")).toBeVisible();
  await page.goto(link);
  await button(page, "Bring my games back").click();
  await expect(games(page)).toHaveText([/Anna/, /Anna/, /Anna/]);
  await page.goto(first.gallery);
  await button(page, "Delete game").click();
  await button(page, "Yes, delete").click();
  await expect(heading(page)).toHaveText("This gallery is not here");

  await page.goto("/");
  await button(page, "Keep my games").click();
  await button(page, "Replace the link").click();
  await button(page, "Yes, replace").click();
  await expect(page.locator(".pass-on")).not.toHaveText(link);
  const other = await newPlayer();
  await other.goto(link);
  await expect(heading(other)).toHaveText("This link leads to no games");
  await other.goto(await page.locator(".pass-on").textContent());
  await button(other, "Bring my games back").click();
  await expect(games(other)).toHaveCount(2);

  // The first device does not bring the old link back to life, and gets its own games into a new one.
  const fourth = await playGame({ server, newSocketPlayer });
  await become(old, fourth, fourth.players[0]);
  await old.goto(fourth.gallery);
  await button(old, "Keep my games").click();
  await expect(old.locator(".pass-on")).not.toHaveText(link);
  await other.goto(link);
  await expect(heading(other)).toHaveText("This link leads to no games");
  const last = await newPlayer();
  await last.goto(await old.locator(".pass-on").textContent());
  await button(last, "Bring my games back").click();
  await expect(games(last)).toHaveCount(2);
});
