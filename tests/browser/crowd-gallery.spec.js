// The gallery of a game with several tables.
import { readFileSync } from "node:fs";
import { guessAndFinish, joinCrowd, openClassroom } from "./screens/crowd.js";
import { handOver } from "./screens/full-table.js";
import { button } from "./screens/lobby.js";
import { beginPlay, moveOn, termOf } from "./screens/wall.js";
import { audit } from "./support/axe.js";
import { expect, test } from "./support/index.js";

/** Plays a whole game. `drawn` has, for each round, what everyone drew and where. */
async function play(fixtures, count, rounds) {
  const { code, link, host } = await openClassroom(fixtures, { rounds });
  const pupils = await joinCrowd(fixtures.newSocketPlayer, code, count);
  await host.send({ type: "start" });
  const drawn = [];
  while (drawn.length < rounds) {
    await beginPlay(host, pupils);
    drawn.push(pupils.map((pupil) => ({ ...pupil.view.you, term: termOf(pupil) })));
    await guessAndFinish(pupils);
    await moveOn(host);
  }
  const { key, standings } = host.view.table;
  const open = (page, player) =>
    handOver(page, { code, link: `${link}/g/${key}`, players: [player] });
  return { code, host, pupils, drawn, standings, open };
}

/** @returns {string[]} the queries with which the page asks for the record from now on */
function recordQueries(page) {
  const queries = [];
  page.on("request", (request) => {
    const { pathname, search } = new URL(request.url());
    if (pathname.endsWith("/record")) queries.push(search);
  });
  return queries;
}

async function save(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return {
    name: file.suggestedFilename(),
    url: file.url(),
    bytes: readFileSync(await file.path()),
  };
}

const artists = (page) => page.locator(".gallery-frame .gallery-artist bdi");
const canvases = (page) => page.locator(".gallery-frame canvas");

function namesAt(round, table) {
  const sitters = round.filter((drawer) => drawer.table === table);
  return sitters.sort((a, b) => a.seat - b.seat).map(({ name }) => name);
}

test("a phone browses 120 people's drawings, and fetches only the ink that it shows", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { pupils, drawn, standings, open } = await play({ server, newSocketPlayer }, 120, 3);
  const page = await newPlayer();
  const queries = recordQueries(page);
  await open(page, pupils[0]);
  await expect(artists(page)).toHaveText(namesAt(drawn[0], drawn[0][0].table));
  await audit(page, "by table", canvases(page));
  await expect(page.locator(".wall-leaders")).toContainText(standings[0].name);
  expect(await page.locator(".wall-leaders li").count()).toBeLessThan(30);
  await expect(page.getByRole("button", { name: /CSV/ })).toHaveCount(0);

  await button(page, "Round 2").click();
  const table = (drawn[1][0].table + 1) % 20;
  await button(page, "Next table").click();
  await expect(artists(page)).toHaveText(namesAt(drawn[1], table));
  await expect(canvases(page)).toHaveCount(6);
  const heart = page.getByRole("button", { name: /^Heart/ }).first();
  await heart.click();
  await expect(heart).toHaveText("1");
  await button(page, "By word").click();
  const alike = drawn[1].filter(({ term }) => term === drawn[1][0].term);
  await expect(canvases(page)).toHaveCount(alike.length);
  expect((await artists(page).allTextContents()).sort()).toEqual(
    alike.map(({ name }) => name).sort(),
  );
  const poster = await save(page, button(page, "Save poster of round 2"));
  expect(poster.bytes.readUInt32BE(20)).toBeGreaterThan(3000);
  expect(queries).toEqual(["?language=en&inkRound=1", "?language=en&inkRound=2"]);

  await test.step("ink that does not come can be asked for again", async () => {
    await page.route("**/record?*", (route) => route.abort(), { times: 1 });
    await button(page, "My drawings").click();
    await button(page, "Try again").click();
    await expect(canvases(page)).toHaveCount(3);
    await expect(artists(page)).toHaveText(["Anna", "Anna", "Anna"]);
  });

  await page.reload();
  await button(page, "Round 2").click();
  await page.getByRole("combobox", { name: "Table" }).selectOption(`${table}`);
  await expect(heart).toHaveAttribute("aria-pressed", "true");
});

test("the host hides a drawing of one table, and saves the results", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { host, drawn, open } = await play({ server, newSocketPlayer }, 7, 2);
  const page = await newPlayer();
  await open(page, host);
  await button(page, "Next table").click();
  const names = namesAt(drawn[0], 1);
  await page.locator(".gallery-open").first().click();
  await button(page, "Hide drawing").click();
  await expect(canvases(page)).toHaveCount(names.length - 1);
  await button(page, "Show drawing").click();
  await expect(canvases(page)).toHaveCount(names.length);
  await button(page, "Next drawing").click();
  await expect(page.getByRole("dialog").locator(".gallery-artist bdi")).toHaveText(names[1]);
  await button(page, "Close").click();

  const record = JSON.parse((await save(page, button(page, "Save record (JSON)"))).bytes);
  expect(record.rounds.flatMap(({ piles }) => piles).filter(({ ink }) => ink)).toHaveLength(14);
  const people = await save(page, page.getByRole("button", { name: "Results by person (CSV)" }));
  expect(people.name).toBe("kritzel-people.csv");
  expect(`${people.bytes}`).toMatch(/Anna"?,/);

  const german = await newPlayer({ locale: "de-DE" });
  await open(german, host);
  const terms = await save(
    german,
    german.getByRole("button", { name: "Ergebnisse je Begriff (CSV)" }),
  );
  expect(terms.name).toBe("kritzel-begriffe.csv");
  expect(`${terms.bytes}`).toMatch(/Begriff"?;/);
});

test("a pupil removes themselves from every table that they sat at", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { code, pupils, open } = await play({ server, newSocketPlayer }, 9, 2);
  const pupil = pupils[4];
  const { name } = pupil.view.you;
  const page = await newPlayer();
  await open(page, pupil);
  const inkless = () =>
    JSON.parse(server.operate("game", "export", code, "1")).rounds.flatMap(({ names, piles }) =>
      piles.filter(({ ink }) => !ink).map(({ seat }) => names[seat]),
    );
  expect(inkless()).toEqual([]);
  await button(page, "Remove me from this game").click();
  await button(page, "Yes, remove").click();
  await expect(page.getByText("Your name and drawings are removed from this game.")).toBeVisible();
  expect(inkless()).toEqual(Array(2).fill(`[${pupil.view.you.member}]`));
  expect(server.operate("game", "show", code, "1")).not.toContain(`"${name}"`);
});
