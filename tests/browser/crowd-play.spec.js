// A game at several tables, as its players see it.
import { dealt, drawTerms, guessAndFinish, joinCrowd, openClassroom } from "./screens/crowd.js";
import { handOver } from "./screens/full-table.js";
import { button, heading, offerName } from "./screens/lobby.js";
import { draw, finish, putPencilDown, term, tile } from "./screens/play.js";
import { plain } from "./screens/result.js";
import { beginPlay, finishWith, moveOn } from "./screens/wall.js";
import { audit } from "./support/axe.js";
import { expect, test } from "./support/index.js";
import { inkShare } from "./support/pointer.js";

/** Gives a socket player's identity to a new page. */
async function pageOf(newPlayer, room, player) {
  const page = await newPlayer();
  await handOver(page, { ...room, players: [player] });
  return page;
}

function matesOf(pupil, pupils) {
  return pupils.filter((other) => other !== pupil && other.view.you.table === pupil.view.you.table);
}

async function openRound(host, pupils) {
  await host.send({ type: "start" });
  await Promise.all(pupils.map((pupil) => pupil.until(({ table }) => table.phase === "preview")));
}

test("a player goes from their table to their place among all, and to the podium", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const room = await openClassroom({ server, newSocketPlayer }, { rounds: 2 });
  const { host } = room;
  const pupils = await joinCrowd(newSocketPlayer, room.code, 7);
  await openRound(host, pupils);
  const me = pupils.find((pupil) => matesOf(pupil, pupils).length === 2);
  const mates = matesOf(me, pupils);
  const rest = pupils.filter((pupil) => pupil !== me && !mates.includes(pupil));
  const page = await pageOf(newPlayer, room, me);
  await expect(page.getByRole("heading", { name: `Table ${me.view.you.table + 1}` })).toBeVisible();
  await expect(page.getByRole("list", { name: "At your table" }).locator("li")).toHaveText(
    mates.toSorted((a, b) => a.seat - b.seat).map(({ view }) => view.you.name),
  );
  await expect(page.getByText(/Ms Rivera. starts the round/)).toBeVisible();
  await expect(page.getByRole("button", { name: /^Swap/ })).toHaveCount(0);
  await term(page, 3).click();
  await audit(page, "the preview", page.locator(".unknown"));
  await page.reload();
  await expect(term(page, 3)).toHaveAttribute("aria-pressed", "true");

  await button(page, "Menu").click();
  await button(page, "How to play").click();
  await expect(button(page, "Next")).toBeVisible();
  await host.send({ type: "advance" });
  await expect(page.locator(".ink-pad")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await drawTerms([...mates, ...rest]);
  await host.send({ type: "moreTime" });
  await expect(page.getByText("30 seconds more!")).toBeVisible();
  await finish(page, 0);
  await guessAndFinish(mates);
  await button(page, "Skip").click();
  await audit(page, "waiting for others", page.getByText("The other tables are still playing"));

  // That leaves two at this table, which ends nothing.
  await mates[0].send({ type: "leave" });
  await guessAndFinish(rest);
  const { table } = await mates[1].until((view) => !view.table.othersPlaying);
  const { total } = table.seats[me.seat];
  const rank = 1 + table.standings.filter((line) => line.total > total).length;
  const overall = page.getByRole("region", { name: "All tables" });
  await expect(overall).toContainText(`Place ${rank} of 7`);
  await expect(overall.locator("li b").first()).toHaveText(`${table.standings[0].total} ★`);
  await expect(page.locator(".sum-rank")).toHaveCount(0);
  await audit(page, "the standings", page.getByText(/Ms Rivera. starts the next round/));
  host.close();
  await expect(page.getByText(/Ms Rivera. is away. The game waits/)).toBeVisible();

  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await host.connect();
  await host.send({ type: "advance" });
  await expect(heading(page)).toHaveText("Round 2 of 2");
  await expect(page.locator(".happening")).toHaveCount(0);
  const { honours, standings } = (await host.send({ type: "end" })).table;
  const podium = page.getByRole("list", { name: "Podium" });
  await expect(podium.locator("li").first()).toContainText(standings[0].name);
  expect(plain(await heading(page).textContent())).toContain(standings[0].name);
  await expect(page.getByRole("list", { name: "Awards" }).locator("bdi")).toHaveText(
    honours.map(({ name }) => name),
  );
  await expect(page.getByText(`Place ${rank} of 7`)).toBeVisible();
  await audit(page, "the end", page.getByRole("link", { name: "Open the gallery" }));
  expect(fetched.filter((url) => url.includes("/record"))).toEqual([]);
});

test("a host who plays sets the pace, and seats a latecomer", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const code = await server.createRoom();
  const room = { code, link: `${server.url}/r/${code}` };
  const [anna, ...others] = await joinCrowd(newSocketPlayer, code, 7);
  await anna.send({ type: "configure", tables: true, rounds: 2 });
  await openRound(anna, others);
  const page = await pageOf(newPlayer, room, anna);
  await others[0].send({ type: "ready", on: true });
  await others[0].send({ type: "unknown", letter: 1, number: 2, on: true });
  await expect(page.getByText("1 of 6 ready")).toBeVisible();
  await expect(term(page, 2, 1).getByRole("img", { name: "Unknown to 1" })).toBeVisible();

  const late = await newPlayer();
  await late.goto(room.link);
  await offerName(late, "Late");
  await expect(late.locator("footer")).toContainText("You play from the next round");
  await audit(page, "a host's preview", page.getByText("1 person has no seat yet"));
  await button(page, "Seat everyone anew").click();
  await expect(late.getByRole("list", { name: "At your table" }).locator("li")).toHaveCount(3);

  await button(page, "Begin drawing").click();
  await dealt(others);
  await draw(late);
  const lateSeat = ({ view }) => view.table.seats.findIndex((seat) => seat?.name === "Late");
  const neighbour = others.find((other) => lateSeat(other) >= 0);
  await expect.poll(() => neighbour.sheets[lateSeat(neighbour)].pointCount).toBeGreaterThan(0);
  await Promise.all([finish(page, 0), finish(late, 0)]);
  const near = others.filter(({ view }) => view.table.seats.some((seat) => seat?.host));
  await guessAndFinish(near);
  await button(page, "Skip").click();
  await expect(page.getByText("1 table is still playing")).toBeVisible();
  await expect(button(page, "Next round")).toBeDisabled();
  await guessAndFinish(others.filter((other) => !near.includes(other)));
  await expect(page.getByText("Some are still watching their reveal")).toBeVisible();

  await expect(button(page, "Next round")).toBeEnabled();
  await button(page, "Next round").press("Enter");
  await others[0].until(({ table }) => table.round === 2);
  await expect(button(page, "Begin drawing")).toBeDisabled();
  await page.keyboard.press("Enter");
  await expect(button(page, "Begin drawing")).toBeEnabled();
  expect(others[0].view.table).toMatchObject({ round: 2, phase: "preview" });
});

test("a blanked drawing is covered and passed over, and a latecomer guesses along", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const room = await openClassroom({ server, newSocketPlayer });
  const pupils = await joinCrowd(newSocketPlayer, room.code, 4);
  await openRound(room.host, pupils);
  await room.host.send({ type: "advance" });
  await drawTerms(pupils);
  const [first, second, third, away] = pupils.toSorted((a, b) => a.seat - b.seat);
  const guesser = await pageOf(newPlayer, room, first);
  const drawer = await pageOf(newPlayer, room, second);
  await expect(drawer.locator(".ink-pad")).toBeVisible();
  await room.host.send({ type: "blank", table: 0, seat: second.seat, on: true });
  await expect(drawer.getByText("The host has blanked your drawing.")).toBeVisible();
  await expect(drawer.locator(".stage .withheld")).toBeVisible();
  await expect(tile(guesser, second.seat).locator(".withheld")).toBeVisible();
  await putPencilDown(guesser);
  await expect(tile(guesser, third.seat)).toHaveAttribute("aria-pressed", "true");

  away.close();
  const late = await newPlayer();
  await late.goto(room.link);
  await offerName(late, "Late");
  await expect(late.getByText("You play next round")).toBeVisible();
  await expect(tile(late, second.seat).locator(".withheld")).toBeVisible();
  await button(late, "Menu").click();
  await expect(button(late, "Leave the table")).toBeVisible();
  await expect(late.getByRole("button", { name: /on a new device/ })).toHaveCount(0);

  await room.host.send({ type: "lastCall" });
  await expect(guesser.getByText("Last call: 10 seconds!")).toBeVisible();
  // The message that time is up may still lie over the button.
  await button(guesser, "Skip").press("Enter");
  await expect(guesser.locator(".sum .withheld")).toHaveCount(1);
});

test("a phone's podium names nobody who is last", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const room = await openClassroom({ server, newSocketPlayer }, { rounds: 1 });
  const pupils = await joinCrowd(newSocketPlayer, room.code, 7);
  await openRound(room.host, pupils);
  await beginPlay(room.host, pupils);
  const sharp = pupils.find((pupil) => matesOf(pupil, pupils).length === 3);
  await finishWith(pupils, [sharp]);
  const { standings } = (await moveOn(room.host)).table;
  const page = await pageOf(newPlayer, room, sharp);
  const podium = page.getByRole("list", { name: "Podium" });
  await expect(podium).toContainText(standings[0].name);
  await expect(podium).not.toContainText(`${standings.at(-1).total} ★`.replace("-", "−"));
  expect(await podium.locator("li").count()).toBeLessThan(
    new Set(standings.map(({ total }) => total)).size,
  );
});

test("a host who plays can blank a drawing at another table", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const code = await server.createRoom();
  const [anna, ...others] = await joinCrowd(newSocketPlayer, code, 7);
  await anna.send({ type: "configure", tables: true });
  await openRound(anna, others);
  await anna.send({ type: "advance" });
  for (const other of await dealt(others))
    await other.draw([
      [
        [0.2, 0.2],
        [0.8, 0.8],
      ],
    ]);
  const far = others.find(({ view }) => view.you.table !== anna.view.you.table);
  const page = await pageOf(newPlayer, { code, link: `${server.url}/r/${code}` }, anna);
  await button(page, "Menu").click();
  await button(page, "Host’s controls").click();
  await button(page, "Look over the drawings").click();
  const tile = page.getByRole("dialog").locator(`.host-tile [title^="${far.view.you.name} "]`);
  await expect.poll(() => inkShare(tile.locator("canvas").first())).toBeGreaterThan(0);
  await tile.click();
  await button(page, "Blank on every screen").click();
  await far.until(({ table, you }) => table.seats[you.seat].blanked);
  await expect(tile.locator(".withheld")).toHaveCount(1);
});
