// A lesson from the first page to the spreadsheet: 28 pupils, a desk and a wall.
import { readFile } from "node:fs/promises";
import { joinCrowd } from "./screens/crowd.js";
import { box, LAPTOP } from "./screens/desk.js";
import { button, host, offerName, setting } from "./screens/lobby.js";
import { draw, finish, guess, readSecret } from "./screens/play.js";
import { openWall } from "./screens/wall.js";
import { expect, SHAPES, test } from "./support/index.js";
import { scoreTable } from "./support/scorer.js";

/** A pupil in a browser and one on a socket, behind the same three moves. */
function onPage(name, page) {
  return {
    name,
    secret: async () => (await readSecret(page)).number,
    draw: () => draw(page),
    async guess(seat, number) {
      await guess(page, seat, number);
      await expect(page.locator(`.tile[data-seat="${seat}"] .tile-laid`)).toBeVisible();
    },
    finish: (stars) => finish(page, stars),
  };
}

function onSocket(player) {
  return {
    name: player.view.you.name,
    secret: async () => player.view.you.secret.number,
    draw: () => player.draw(Object.values(SHAPES)[0]),
    guess: (seat, number) => player.send({ type: "guess", seat, number }),
    finish: (stars) => player.send({ type: "finish", stars }),
  };
}

/** Each table's pupils in seat order, with a socket player whose views tell how far it has got. */
async function findTables(sockets, pupils) {
  await Promise.all(sockets.map((one) => one.until(({ table }) => table.phase === "play")));
  const witnesses = new Map(sockets.map((one) => [one.view.you.table, one]));
  return [...witnesses.values()].map((witness) => ({
    witness,
    seats: witness.view.table.seats.filter(Boolean).map(({ name }) => pupils.get(name)),
    guesses: [],
    black: new Map(),
  }));
}

/** Each guesses the next two drawings, and every third guess is wrong. */
async function guessAt(table) {
  const { seats, witness, guesses } = table;
  const secrets = await Promise.all(seats.map((pupil) => pupil.secret()));
  const spare = [1, 2, 3, 4, 5, 6, 7].find((number) => !secrets.includes(number));
  for (const [seat, pupil] of seats.entries()) {
    for (const pile of [(seat + 1) % seats.length, (seat + 2) % seats.length]) {
      const right = (guesses.length + witness.view.you.table) % 3 > 0;
      await pupil.guess(pile, right ? secrets[pile] : spare);
      await witness.until((view) => view.table.seats[pile].pile.includes(seat));
      guesses.push({ by: pupil.name, on: seats[pile].name, right });
    }
  }
}

async function finishAt({ seats, witness, black }, leaver) {
  for (const [seat, pupil] of seats.entries()) {
    if (pupil.name === leaver) continue;
    black.set(pupil.name, witness.view.table.tokens.black[0]);
    await pupil.finish(black.get(pupil.name));
    await witness.until(({ table }) => table.seats[seat].finished);
  }
}

function addUp(tables, tally) {
  for (const { seats, guesses, black } of tables) {
    const names = seats.map(({ name }) => name);
    for (const [name, score] of scoreTable(names, guesses, black)) {
      const { stars = 0, right = 0 } = tally.get(name) ?? {};
      const hits = guesses.filter((one) => one.by === name && one.right).length;
      tally.set(name, { stars: stars + score, right: right + hits });
    }
  }
}

test("a class of 28 plays through a latecomer, a leaver and a crash, and every total is right", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  test.setTimeout(300_000);
  const desk = await newPlayer(LAPTOP);
  const link = await host(desk, server.url, "Ms Rivera");
  const code = link.slice(-6);
  await button(desk, "A whole class or party?").click();
  await button(desk, "Run the game without playing").click();
  await expect(box(desk, "Here")).toBeVisible();
  await desk.getByRole("radio", { name: /^Quick/ }).check();
  await setting(desk, "Learning round").uncheck();
  const wall = await openWall(newPlayer, code);

  const pupils = new Map();
  const phones = [await newPlayer(), await newPlayer()];
  for (const [index, phone] of phones.entries()) {
    await phone.goto(link);
    await offerName(phone, `Phone ${index}`);
    pupils.set(`Phone ${index}`, onPage(`Phone ${index}`, phone));
  }
  const sockets = await joinCrowd(newSocketPlayer, code, 26);
  for (const one of sockets) pupils.set(one.view.you.name, onSocket(one));
  await expect(wall.getByText("28 are here")).toBeVisible();
  await button(desk, "Start").click();
  await button(desk, "Begin drawing").click();

  const tally = new Map();
  let tables = await findTables(sockets, pupils);
  expect(tables.map(({ seats }) => seats.length).sort()).toEqual([5, 5, 6, 6, 6]);
  const late = await newSocketPlayer(code, "Late");
  expect(late.view.you).toMatchObject({ seat: null, plays: true });
  for (const pupil of pupils.values()) await pupil.draw();
  await Promise.all(tables.map(guessAt));
  await finishAt(tables[0]);
  await server.restart("SIGKILL");
  await Promise.all([...sockets, late].map((one) => one.connect()));
  await Promise.all(tables.slice(1).map((table) => finishAt(table)));
  addUp(tables, tally);
  await button(desk, "Skip the reveal on the phones").click();
  await expect(wall.getByRole("heading", { name: "The round’s best" })).toBeVisible();

  // Whoever is away at the seating would sit out.
  await late.until(({ table }) => table.phase === "result");
  for (const phone of phones) {
    await expect(phone.getByText(/^Place \d+ of 28/)).toBeVisible();
  }
  await button(desk, "Next round").click();
  await button(desk, "Begin drawing").click();
  pupils.set("Late", onSocket(late));
  tables = await findTables([...sockets, late], pupils);
  await Promise.all(tables.map(guessAt));
  const leaver = sockets.find((one) => tables.every(({ witness }) => witness !== one));
  const leaversName = leaver.view.you.name;
  await leaver.send({ type: "leave" });
  await Promise.all(tables.map((table) => finishAt(table, leaversName)));
  addUp(tables, tally);
  await button(desk, "Final result").click();

  const { table } = await late.until((view) => view.table.phase === "over");
  const totals = Object.fromEntries([...tally].map(([name, { stars }]) => [name, stars]));
  expect(tally.size).toBe(29);
  expect(Object.fromEntries(table.standings.map((line) => [line.name, line.total]))).toEqual(
    totals,
  );
  const rankOf = (name) => 1 + Object.values(totals).filter((stars) => stars > totals[name]).length;
  for (const [index, phone] of phones.entries()) {
    await expect(phone.getByText(`Place ${rankOf(`Phone ${index}`)} of 29`)).toBeVisible();
  }
  const lines = box(desk, "Ranking").getByRole("listitem");
  await expect(lines).toHaveCount(29);
  await expect(wall.locator(".wall-placed")).toContainText([table.standings[0].name]);

  const saving = desk.waitForEvent("download");
  await desk.getByRole("button", { name: "Results by person (CSV)" }).click();
  const rows = (await readFile(await (await saving).path(), "utf8")).trim().split("\r\n").slice(1);
  expect(rows.map((row) => row.split(",").slice(0, 4).join()).sort()).toEqual(
    [...tally].map(([name, { stars, right }]) => [name, rankOf(name), stars, right].join()).sort(),
  );
});
