// The audience, the host's controls, and talk.
import { button, heading, host, join, seated, setting, useMenu } from "./screens/lobby.js";
import { finish, guess, readyUp } from "./screens/play.js";
import { manage, named, openControls } from "./screens/table.js";
import { expect, inkShare, SHAPES, test } from "./support/index.js";

/** Anna hosts in a browser; the others are sockets. @param {string[]} names */
async function annasTable({ server, newPlayer, newSocketPlayer }, names) {
  const anna = await newPlayer();
  const link = await host(anna, server.url, "Anna");
  const others = [];
  for (const name of names) others.push(await newSocketPlayer(link.slice(-6), name));
  return { anna, link, others };
}

async function readyAll(players) {
  for (const player of players) {
    await player.until(({ you }) => you.may.includes("ready"));
    await player.send({ type: "ready", on: true });
  }
  for (const player of players) await player.until(({ you }) => you.secret);
}

/** Anna in a browser, and Ben and Cleo on sockets, in the first round. */
async function annasRound(fixtures) {
  const { anna, link, others } = await annasTable(fixtures, ["Ben", "Cleo"]);
  await button(anna, "Start").click();
  const dealt = readyAll(others);
  await expect(anna.getByText("Tap when ready")).toBeVisible();
  await readyUp(anna);
  await dealt;
  return { anna, link, ben: others[0], cleo: others[1] };
}

test("a latecomer guesses along for points of their own", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { code } = await (await fetch(`${server.directUrl}/api/rooms`, { method: "POST" })).json();
  const players = [];
  for (const name of ["Anna", "Ben", "Cleo"]) players.push(await newSocketPlayer(code, name));
  const [anna, ben] = players;
  await anna.send({ type: "start" });
  const gus = await newPlayer({ viewport: { width: 360, height: 640 } });
  await gus.goto(`r/${code}`);
  await gus.getByRole("textbox", { name: "Your name" }).fill("Gus");
  await button(gus, "Join the audience").click();
  await expect(gus.locator(".holder .term")).toHaveCount(21);

  await readyAll(players);
  await anna.draw(Object.values(SHAPES)[0]);
  await expect.poll(() => inkShare(gus.locator(".stage canvas"))).toBeGreaterThan(0);
  await guess(gus, 0, anna.view.you.secret.number);
  await guess(gus, 2, ben.view.you.secret.number);
  const size = await gus.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]);
  expect(size).toEqual([360, 640]);
  await expect(named(gus, "Chat")).toHaveCount(0);

  for (const player of players) await player.send({ type: "finish", stars: 0 });
  const { table } = await anna.until((view) => view.table.result);
  expect(table.result.piles.flatMap((pile) => pile.guesses)).toEqual([]);
  await anna.send({ type: "skip" });
  await expect(gus.getByRole("region", { name: "Who leads" })).toBeVisible();
  for (const player of players) await player.send({ type: "ready", on: true });
  await expect(gus.getByText("Your points: 1")).toBeVisible();
  await anna.send({ type: "end" });
  await expect(heading(gus)).toContainText("win");
});

test("R17: a pause, a hidden drawing, and a return on a new device", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { anna, link, ben, cleo } = await annasRound({ server, newPlayer, newSocketPlayer });
  await openControls(anna);
  await named(anna, "Manage Cleo").click();
  await setting(anna, "Hide the drawing").click();
  await cleo.until(({ table }) => table.seats[2].hidden);
  await button(anna, "Close").click();
  await openControls(anna);
  await button(anna, "Pause").click();
  await expect(heading(anna)).toHaveText("The game is paused");

  const { letter, number } = ben.view.you.secret;
  ben.close();
  const stranger = await newPlayer();
  await stranger.goto(link);
  await named(stranger, "I am Ben").click();
  await expect(stranger.getByText("Waiting for a player to let you in")).toBeVisible();
  await button(anna, "No").click();
  await expect(stranger.getByText("Waiting for a player")).toHaveCount(0);
  await expect(stranger.getByText("You were not let into that seat")).toBeVisible();
  const phone = await newPlayer();
  await phone.goto(link);
  await named(phone, "I am Ben").click();
  await button(anna, "Let in").click();
  await expect(phone.getByText("Your seat moves here within 15 seconds")).toBeVisible();
  await button(anna, "Resume").click();
  await expect(phone.locator(".pencil-down")).toBeVisible({ timeout: 30_000 });
  await expect(phone.locator(".secret b")).toHaveText(`${"ABC"[letter]}${number}`);
});

test("R17: a player watches, and the host fills the seat", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { anna, link, others } = await annasTable({ server, newPlayer, newSocketPlayer }, ["Ben"]);
  const cleo = await newPlayer();
  await join(cleo, link, "Cleo");
  await button(anna, "Start").click();
  await expect(heading(cleo)).toContainText("Round 1");
  await useMenu(cleo, "Join the audience");
  await expect(heading(anna)).toHaveText("Too few to play on");
  await button(anna, "Give a seat").click();
  await named(anna, "In place of Ben").click();
  await expect(anna.getByRole("dialog")).toContainText("joins the audience");
  expect(others[0].seat).toBe(1);
  await button(anna, "Yes, do it").click();
  await others[0].until(({ you }) => you.seat === null);
  await expect(anna.getByRole("dialog")).toHaveCount(0);
  await button(anna, "Give a seat").click();
  await button(anna, "Green is free").click();
  await others[0].until(({ you }) => you.seat === 2);
  await readyUp(cleo);
  await others[0].until(({ table }) => table.seats[1].name === "Cleo" && table.seats[1].ready);
});

test("R17: too few at a result go on with a guest", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { anna, link, ben, cleo } = await annasRound({ server, newPlayer, newSocketPlayer });
  const gus = await newSocketPlayer(link.slice(-6), "Gus");
  await ben.send({ type: "leave" });
  await cleo.send({ type: "finish", stars: 0 });
  await finish(anna);
  await button(anna, "Skip for all").click();
  await button(anna, "Go on with a guest").click();
  await cleo.until(({ table }) => table.seats[0].ready);
  await cleo.send({ type: "ready", on: true });
  await button(anna, "Give a seat").click();
  await button(anna, "Blue is free").click();
  await gus.until(({ you }) => you.seat === 1);
  await expect(heading(anna)).toContainText("Round 2");
});

test("the host hides the code, locks, removes, bans and hands over", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { anna, link, others } = await annasTable({ server, newPlayer, newSocketPlayer }, ["Ben"]);
  const code = link.slice(-6);
  await expect(anna.getByRole("link", { name: "TV screen" })).toHaveJSProperty(
    "href",
    `${link}/tv`,
  );
  await openControls(anna);
  await setting(anna, "Hide the code").click();
  await setting(anna, "Lock the table").click();
  await others[0].until(({ table }) => table.locked);
  await expect(anna).not.toHaveURL(new RegExp(code));
  await anna.reload();
  await expect(seated(anna)).toHaveText(["Anna", "Ben"]);
  await expect(anna.locator("body")).not.toContainText(code);
  await expect(anna.getByRole("img", { name: "QR code" })).toHaveCount(0);

  const cleo = await newPlayer();
  await cleo.goto(link);
  await expect(heading(cleo)).toHaveText("This table is locked");
  await openControls(anna);
  await setting(anna, "Lock the table").click();
  await setting(anna, "Hide the code").click();
  await button(anna, "Close").click();
  await expect(anna).toHaveURL(link);
  await join(cleo, link, "Cleo");
  await manage(anna, "Cleo", "Remove");
  await expect(heading(cleo)).toHaveText("Who is drawing?");
  await button(cleo, "Take a seat").click();
  await manage(anna, "Cleo", "Ban");
  await expect(cleo.getByText("The host has banned you")).toBeVisible();
  await manage(anna, "Ben", "Make host");
  await others[0].until(({ table }) => table.seats[1].host);
  await expect(named(anna, "Manage")).toHaveCount(0);
});

test("chat stays text, reactions arrive, and a muted person is not heard", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { anna, others } = await annasTable({ server, newPlayer, newSocketPlayer }, [
    "Ben",
    "Cleo",
  ]);
  const [ben, cleo] = others;
  const markup = "<img src=x onerror=alert(1)> {name} &lt;";
  await button(anna, "React").click();
  await button(anna, "Applause").click();
  await expect(anna.getByRole("log")).toHaveText("Anna: Applause");
  await button(anna, "React").click();
  await ben.send({ type: "chat", text: markup });
  await expect(anna.getByRole("log")).toHaveText(`Ben: ${markup}`);
  await named(anna, "Chat").click();
  const chat = anna.getByRole("dialog");
  const said = chat.locator(".said");
  await button(anna, "Send").click();
  await expect(chat.getByRole("alert")).toHaveText("Type something first.");
  await chat.getByRole("textbox").fill("Hello");
  await anna.keyboard.press("Enter");
  await expect(said).toHaveText(["👏", markup, "Hello"]);
  await expect(anna.locator("img")).toHaveCount(0);

  await named(anna, "Mute Ben").click();
  await ben.send({ type: "chat", text: "Unheard" });
  await cleo.send({ type: "chat", text: "Heard" });
  await expect(said).toHaveText(["👏", "Hello", "Heard"]);
  await anna.reload();
  await named(anna, "Chat").click();
  await expect(said).toHaveText(["👏", "Hello", "Heard"]);
  await named(anna, "Unmute Ben").click();
  await expect(said).toHaveText(["👏", markup, "Hello", "Unheard", "Heard"]);
});
