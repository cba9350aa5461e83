// The TV of a room with several tables, and what any TV keeps back until the host has seen it.
import { drawTerms, guessAndFinish, joinCrowd, openClassroom } from "./screens/crowd.js";
import { heading } from "./screens/lobby.js";
import { plain } from "./screens/result.js";
import { beginPlay, expectFits, finishWith, moveOn, openWall, termOf } from "./screens/wall.js";
import { audit } from "./support/axe.js";
import { expect, inkShare, test } from "./support/index.js";

test.use({ serverFlags: ["--clock-rate", "4"] });

const UNHURRIED = { rounds: 1, timeLimitS: 1800 };
const nameOf = (pupil) => pupil.view.you.name;
const placeOf = ({ view: { you } }) => ({ table: you.table, seat: you.seat });
const drawingBy = (wall, pupil) =>
  wall.getByRole("img", { name: `Drawing by \u2068${nameOf(pupil)}\u2069`, exact: true });
const podium = (wall) => wall.locator(".wall-placed .fitted");
const others = (wall) => wall.getByRole("list", { name: /big hand for$/ }).locator(".fitted");

test("a class of 28 on the wall, from the lobby to the podium", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { code, host } = await openClassroom({ server, newSocketPlayer }, UNHURRIED);
  const wall = await openWall(newPlayer, code);
  await expect(wall.getByText("Who will be first?")).toBeVisible();
  const pupils = await joinCrowd(newSocketPlayer, code, 28);
  await expect(wall.getByRole("list", { name: "Who is here" }).locator(".fitted")).toHaveText(
    pupils.map(nameOf),
  );
  await audit(wall, "lobby", wall.getByText("28 are here"));
  await host.send({ type: "hideCode", on: true });
  await expect(wall.locator("body")).not.toContainText(code);
  await host.send({ type: "hideCode", on: false });

  await host.send({ type: "start" });
  await expect(wall.locator(".term")).toHaveCount(21);
  await expect(wall.getByText(code)).toBeVisible();
  await beginPlay(host, pupils);
  await expect(wall.locator("canvas")).toHaveCount(28);
  const first = pupils.filter(({ view }) => view.you.table === 0);
  const [hidden, blanked, loved, fan] = pupils.filter(({ view }) => view.you.table === 1);
  await expect.poll(() => inkShare(drawingBy(wall, loved))).toBeGreaterThan(0);

  await test.step("a table that has finished tells nothing, and the clock runs on", async () => {
    await guessAndFinish(first);
    await expect(wall.getByText(`${first.length} of 28 finished`)).toBeVisible();
    await expect(wall.getByRole("img", { name: "finished" })).toHaveCount(first.length);
    await expect(wall.getByText(termOf(first[0]), { exact: true })).toHaveCount(1);
    await audit(wall, "play", wall.getByRole("timer", { name: "Time left" }));
    await expectFits(wall);
  });

  await host.send({ type: "hide", ...placeOf(hidden), on: true });
  await host.send({ type: "blank", ...placeOf(blanked), on: true });
  await expect(wall.locator("canvas")).toHaveCount(26);
  await host.send({ type: "pause", on: true });
  await expect(wall.getByText("The game is paused.")).toBeVisible();
  await host.send({ type: "pause", on: false });

  await test.step("the round's best pass by, without the hidden drawings", async () => {
    await guessAndFinish(pupils.filter((pupil) => !first.includes(pupil)));
    await expect(wall.getByText("The reveal is on your phone.")).toBeVisible();
    await expect(wall.locator(".wall-leaders")).toHaveCount(0);
    for (const { seat } of [loved, hidden]) await fan.send({ type: "heart", seat, on: true });
    await host.until(({ table }) => table.phase === "result");
    await host.send({ type: "skip" });
    const shown = pupils.filter((pupil) => pupil !== hidden && pupil !== blanked);
    const title = await wall.getByRole("heading", { name: /^\d+ × / }).textContent();
    const [count, term] = title.replaceAll("\u00ad", "").split(" × ");
    expect(shown.filter((pupil) => termOf(pupil) === term)).toHaveLength(Number(count));
    await expect(wall.locator("[data-kind=mixUps] .wall-bubble")).toHaveCount(2);
    await expect(wall.locator("[data-kind=hearts] figcaption")).toHaveText([nameOf(loved)]);
    const [best] = (await host.until(({ table }) => !table.othersPlaying)).table.standings;
    await expect(
      wall.locator(".wall-leaders [data-rank='1']", { hasText: best.name }),
    ).toContainText(`${best.total} ★`);
    await audit(wall, "best", wall.getByText("At the top"));
    await expectFits(wall);
  });

  const { table } = await moveOn(host);
  const top = table.standings.filter(({ total }) => total >= table.standings[2].total);
  await audit(wall, "podium", wall.getByRole("img", { name: /link to the gallery/ }));
  const names = top.map(({ name }) => name);
  expect((await podium(wall).allTextContents()).sort()).toEqual(names.sort());
  const rest = pupils.map(nameOf).filter((name) => !names.includes(name));
  await expect(others(wall)).toHaveText(rest.sort((a, b) => a.localeCompare(b)));
  await expect(wall.getByRole("list", { name: "Awards" }).first()).toContainText(
    table.honours[0].name,
  );
  await expectFits(wall);
});

test("120 people fit, and their tables take turns", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { code, host } = await openClassroom({ server, newSocketPlayer }, UNHURRIED);
  const pupils = await joinCrowd(newSocketPlayer, code, 120);
  const wall = await openWall(newPlayer, code);
  await expect(wall.getByRole("list", { name: "Who is here" }).locator("li")).toHaveCount(120);
  await expectFits(wall);
  await host.send({ type: "start" });
  await beginPlay(host, pupils);
  await expect(wall.getByRole("list", { name: "All tables" }).locator("li")).toHaveCount(20);
  await expectFits(wall);
  const later = pupils.find(({ view }) => view.you.table === 5);
  await expect.poll(() => inkShare(drawingBy(wall, later))).toBeGreaterThan(0);
  await expect(wall.locator("canvas")).toHaveCount(30);

  // One at each table ties for the first place.
  const sharp = pupils.filter(({ seat }) => seat === 0);
  await finishWith(pupils, sharp);
  await expect(wall.getByText("and 12 more")).toBeVisible();
  await expectFits(wall);
  await moveOn(host);
  await expect(heading(wall)).toHaveText("20 of you share the win!");
  await expect(podium(wall)).toHaveCount(20);
  await expectFits(wall);
});

for (const { count, sharp, placed, headline } of [
  { count: 3, sharp: 1, placed: 1, headline: "Anna wins!" },
  { count: 3, sharp: 0, placed: 0, headline: "You all share the win!" },
  { count: 4, sharp: 3, placed: 2, headline: "Anna wins!" },
]) {
  test(`nobody is left over as the last of ${count}, when ${sharp} guess`, async ({
    server,
    newPlayer,
    newSocketPlayer,
  }) => {
    const { code, host } = await openClassroom({ server, newSocketPlayer }, UNHURRIED);
    const pupils = await joinCrowd(newSocketPlayer, code, count);
    await host.send({ type: "start" });
    await beginPlay(host, pupils);
    await finishWith(pupils, pupils.slice(0, sharp));
    await host.until(({ you }) => you.may.includes("advance"));
    await host.send({ type: "skip" });
    const wall = await openWall(newPlayer, code);
    await expect(heading(wall)).toHaveText("The round’s best");
    await expect(wall.locator(".wall-leaders li")).toHaveCount(placed);
    await moveOn(host);
    await expect(others(wall)).toHaveCount(count - placed);
    await expect(podium(wall)).toHaveCount(placed);
    expect(plain(await heading(wall).textContent())).toBe(headline);
  });
}

test("only approved drawings reach the wall, at the end too", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { code, host } = await openClassroom({ server, newSocketPlayer }, UNHURRIED);
  await host.send({ type: "safety", approveDrawings: true });
  const pupils = await joinCrowd(newSocketPlayer, code, 7);
  const wall = await openWall(newPlayer, code);
  await host.send({ type: "start" });
  await beginPlay(host, pupils);
  await expect(wall.getByText("Surprise!")).toHaveCount(7);
  await audit(wall, "wrapped", wall.getByText("Surprise!"));
  await finishWith(pupils, []);
  await expect(wall.getByText("The ink is still drying")).toBeVisible();
  const [approved, loved, fan] = pupils.filter(({ view }) => view.you.table === 1);
  await fan.send({ type: "heart", seat: loved.seat, on: true });
  await host.send({ type: "approve", round: 1, ...placeOf(approved) });
  await expect.poll(() => inkShare(drawingBy(wall, approved))).toBeGreaterThan(0);
  await expect(wall.locator("canvas")).toHaveCount(1);
  await moveOn(host);
  // The award names the term once the record is there.
  await expect(wall.getByRole("list", { name: "Awards" }).first()).toContainText(termOf(loved));
  await expect(wall.locator("canvas")).toHaveCount(0);
  await host.send({ type: "safety" });
  await expect(wall.locator("canvas")).toHaveCount(1);
});

test("one table's TV waits for the approval of a host without a seat", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const settings = { ...UNHURRIED, tables: false };
  const { code, host } = await openClassroom({ server, newSocketPlayer }, settings);
  await host.send({ type: "safety", approveDrawings: true });
  const pupils = await joinCrowd(newSocketPlayer, code, 3);
  const [anna, ben] = pupils;
  const tv = await openWall(newPlayer, code);
  await expect(tv.getByText(/Ms Rivera.* starts the game/)).toBeVisible();
  await host.send({ type: "start" });
  await host.send({ type: "advance" });
  await drawTerms(pupils);
  await expect(tv.getByText("Surprise!")).toHaveCount(3);
  await finishWith(pupils, [anna]);
  await host.until(({ table }) => table.phase === "result");
  await host.send({ type: "skip" });
  await host.send({ type: "approve", round: 1, seat: ben.seat });
  await expect.poll(() => inkShare(drawingBy(tv, ben))).toBeGreaterThan(0);
  await host.send({ type: "blank", seat: ben.seat, on: true });
  await expect(tv.getByText("Hidden")).toBeVisible();
  await moveOn(host);
  await expect(heading(tv)).toContainText("Anna");
  await host.send({ type: "safety" });
  await expect(tv.locator(".masterpieces canvas")).toHaveCount(1);
  await host.send({ type: "safety", approveDrawings: true });
  await expect(tv.locator("canvas")).toHaveCount(0);
});
