// A game for two (R24).
import { hostCards, paste } from "./screens/cards.js";
import { dealTo, drawBoth, guessInTurn, sums } from "./screens/duet.js";
import { expectInk } from "./screens/easel.js";
import { button, heading, host, join, setting, unfold } from "./screens/lobby.js";
import { draw, readyUp, term, tile } from "./screens/play.js";
import { named, openControls } from "./screens/table.js";
import { audit } from "./support/axe.js";
import { drawingOf, expect, line, test } from "./support/index.js";
import { allReady } from "./support/moves.js";
import { Wire } from "./support/wire.js";

const across = (y) => [line([0.2, y], [0.8, y])];

/** Anna is dealt her sheets in a browser, on a wire. Ben is a socket. */
async function annaDraws({ server, newPlayer, newSocketPlayer }) {
  const anna = await newPlayer();
  const wire = await Wire.into(anna);
  const ben = await newSocketPlayer((await host(anna, server.url, "Anna")).slice(-6), "Ben");
  await button(anna, "Play as two").click();
  await allReady([ben], "preview");
  await readyUp(anna);
  const strokes = () => [0, 2].map((seat) => ben.sheets[seat].strokes.length);
  return { anna, ben, wire, strokes };
}

/** Runs in the page: the colour of a canvas's ink. */
function inkColour(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const at = data.findIndex((value, index) => index % 4 === 3 && value === 255);
  return at < 0 ? null : [...data.slice(at - 3, at)];
}

test("two play their own list, and are given a rank", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const pages = [await newPlayer(), await newPlayer()];
  const [anna, ben] = pages;
  const code = await hostCards(anna, server);
  await paste(anna, Array.from({ length: 25 }, (_, index) => `thing${index + 1}`).join("\n"));
  await button(anna, "Play with these 25 words").click();
  await anna.getByRole("radio", { name: /^Quick/ }).check();
  await join(ben, `/r/${code}`, "Ben");
  await expect(ben.getByText("can start a game for two")).toBeVisible();
  await button(anna, "Play as two").click();
  const visitor = await newSocketPlayer(code);
  await expect(ben.locator(".time-ahead")).toContainText("2:30");
  await expect(ben.locator(".ready-who li")).toHaveCount(2);

  await dealTo(pages);
  await expect(anna.getByRole("timer")).toHaveText(/^2:[23]/);
  await expect(anna.locator(".tiles")).toContainText(/thing\d+.*thing\d+/);
  let [annas, bens] = await Promise.all(pages.map(drawBoth));
  await guessInTurn(anna, bens);
  await expect(heading(anna)).toHaveText("All done!");
  await guessInTurn(ben, annas.slice(0, 1));
  const secondsLeft = async () => {
    const [minutes, seconds] = (await ben.getByRole("timer").innerText()).split(":");
    return 60 * Number(minutes) + Number(seconds);
  };
  // The clock rounds up. Away from a full ten, the bonus does not hang on how long a tap takes.
  await expect
    .poll(async () => (await secondsLeft()) % 10, { intervals: [100] })
    .toBeGreaterThan(4);
  const bonus = Math.floor((await secondsLeft()) / 10);
  await guessInTurn(ben, annas.slice(1));
  // Four right guesses are 4 × 3 stars, and each full ten seconds are one more.
  for (const page of pages)
    await expect(sums(page)).toHaveText(["+12", `+${bonus}`, `${12 + bonus} ★`]);
  await anna
    .getByRole("button", { name: /^Give a heart/ })
    .last()
    .click();
  await visitor.until(({ table }) => table.seats[3].hearts === 1);
  await audit(ben, "the reveal for two", ben.getByText("All four right"));

  for (const page of pages) await button(page, "Next round").click();
  await dealTo(pages);
  [annas, bens] = await Promise.all(pages.map(drawBoth));
  await guessInTurn(anna, bens);
  await guessInTurn(ben, [annas[0], bens[0]]);
  // Three right guesses are 3 × 3 stars, and earn no bonus.
  const total = 12 + bonus + 9;
  await expect(sums(anna)).toHaveText(["+9", "+0", `${total} ★`]);
  for (const page of pages) await button(page, "See your rank").click();
  // The best rank takes 15 stars a round, and the next 12.
  const rank = total >= 30 ? "Mind readers" : "Dream team";
  await expect(heading(ben)).toHaveText(rank);
  await audit(ben, "the finale for two", ben.getByText(`${total} stars`));

  await ben.goto(await ben.getByRole("link", { name: /gallery/i }).evaluate(({ href }) => href));
  await expect(heading(ben)).toHaveText(rank);
  await expect(ben.locator(".gallery-artist bdi")).toHaveText(
    Array(4).fill(["Anna", "Ben"]).flat(),
  );
  await button(anna, "Let others guess").click();
  await button(anna, "Withdraw the link").click();
  await expect(anna.getByText("The link is withdrawn")).toBeVisible();
  await anna.keyboard.press("Escape");
  await button(anna, "Play again").click();
  await expect(anna.getByText(`A game for two. Your best: ${total} ★`)).toBeVisible();
  await unfold(anna);
  await expect(setting(anna, "On paper")).toBeVisible();
  await expect(anna.getByText(/Time pressure|Time limit|black sheep/)).toHaveCount(0);
});

test("a blank sheet is not frozen unasked, and both outlast a reload", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { anna, strokes } = await annaDraws({ server, newPlayer, newSocketPlayer });
  await draw(anna, across(0.3));
  await audit(anna, "drawing for two", button(anna, "Next drawing"));
  await tile(anna, 1).click();
  await guessInTurn(anna, [{ number: 1 }]);
  await audit(anna, "a blank sheet", anna.getByText("This sheet is still blank"));
  await button(anna, "Draw it").click();
  await draw(anna, across(0.7));

  await anna.reload();
  await expectInk(anna, 0, [0.5, 0.3]);
  await expectInk(anna, 0, [0.5, 0.7], false);
  await expectInk(anna, 2, [0.5, 0.7]);
  await tile(anna, 2).click();
  await draw(anna, across(0.5));
  await expect.poll(strokes).toEqual([1, 2]);

  await button(anna, "Done, now guess").click();
  await guessInTurn(anna, [{ number: 1 }]);
  await expect(term(anna, 1)).toBeDisabled();
  await expect(anna.locator(".term.mine")).toHaveCount(2);
  const colours = [];
  for (const seat of [0, 2]) {
    await tile(anna, seat).click();
    await expect(anna.getByText("Your finished drawing")).toBeVisible();
    const canvas = drawingOf(anna.locator(".stage"), seat);
    await expect.poll(() => canvas.evaluate(inkColour)).not.toBeNull();
    colours.push(await canvas.evaluate(inkColour));
  }
  for (const [channel, value] of colours[0].entries())
    expect(Math.abs(value - colours[1][channel])).toBeLessThan(8);
});

test("ink drawn offline on both sheets arrives", async ({ server, newPlayer, newSocketPlayer }) => {
  const { anna, ben, wire, strokes } = await annaDraws({ server, newPlayer, newSocketPlayer });
  await expect(button(anna, "Next drawing")).toBeVisible();
  await wire.cut();
  await ben.until(({ table }) => !table.seats[0].present);
  await drawBoth(anna);
  await guessInTurn(anna, [{ number: 1 }, { number: 2 }]);
  wire.mend();
  await ben.until(({ table }) => table.seats[0].finished);
  await expect.poll(strokes).toEqual([1, 1]);
});

test("the host can hide a second sheet by itself", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { anna, ben } = await annaDraws({ server, newPlayer, newSocketPlayer });
  await openControls(anna);
  await expect(named(anna, "Manage Ben")).toHaveCount(1);
  await named(anna, "Manage Ben").click();
  await anna.getByRole("checkbox", { name: /^Hide the drawing.*sheet 2/ }).click();
  const { table } = await ben.until((view) => view.table.seats[3].hidden);
  expect(table.seats[1].hidden).toBe(false);
});

test("on paper, both secrets are shown at the deal, and covered after a reload", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const anna = await newPlayer();
  const ben = await newSocketPlayer((await host(anna, server.url, "Anna")).slice(-6), "Ben");
  await unfold(anna);
  await setting(anna, "On paper").check();
  await button(anna, "Play as two").click();
  await allReady([ben], "preview");
  await readyUp(anna);
  const secrets = anna.locator(".both-secrets > *");
  await expect(secrets).toHaveCount(2);
  await anna.reload();
  await expect(anna.locator(".play.paper")).toBeVisible();
  await expect(secrets).toHaveCount(0);
});
