import { openEasel } from "./screens/easel.js";
import { pickLanguage } from "./screens/languages.js";
import { button, host, setting } from "./screens/lobby.js";
import { finish, guess, putPencilDown, readSecret, term, tile } from "./screens/play.js";
import { draw, expect, line, test } from "./support/index.js";

// The reveal passes quickly.
test.use({ serverFlags: ["--clock-rate", "20"] });

/** Sends a command for each socket player, once the table allows it. */
async function allSend(players, command) {
  for (const player of players) {
    await player.until(({ you }) => you.may.includes(command.type));
    await player.send(command);
  }
}

/** Seats the page as Anna and two more on sockets. @returns the socket players */
async function seatThree(page, server, newSocketPlayer) {
  const code = (await host(page, server.url, "Anna")).slice(-6);
  return [await newSocketPlayer(code, "Ben"), await newSocketPlayer(code, "Cleo")];
}

/** Reaches a control with Tab, and presses it. */
async function tabAndPress(page, control) {
  await expect(control).toBeEnabled();
  const focused = () => control.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < 60 && !(await focused()); tabs++) await page.keyboard.press("Tab");
  await expect(control).toBeFocused();
  await page.keyboard.press("Enter");
}

test("the how-to is offered once, and loads only when opened", async ({ server, newPlayer }) => {
  const page = await newPlayer({ viewport: { width: 360, height: 640 } });
  const manuals = [];
  page.on("request", (request) => /manual/i.test(request.url()) && manuals.push(request.url()));
  await host(page, server.url, "Anna");
  const offer = page.getByRole("button", { name: /^First time/ });
  const dialog = page.getByRole("dialog");
  await expect(offer).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Start")).toBeInViewport({ ratio: 1 });
  await expect(dialog).toHaveCount(0);
  expect(manuals).toEqual([]);

  await offer.click();
  for (const title of [/One word/, /draws at once/, /Guess the others/, /wins stars/]) {
    await expect(dialog.getByRole("heading", { level: 3 })).toHaveText(title);
    await expect(button(page, "Next")).toBeInViewport({ ratio: 1 });
    await button(page, "Next").click();
  }
  await button(page, "Got it!").click();
  await expect(dialog).toHaveCount(0);
  expect(manuals).not.toEqual([]);

  await page.reload();
  await button(page, "How to play").click();
  await button(page, "Skip").click();
  await expect(dialog).toHaveCount(0);
  await expect(offer).toHaveCount(0);
});

test("the rules follow a switch of language", async ({ server, newPlayer }) => {
  const page = await newPlayer();
  await page.goto(server.url);
  for (const [rules, words] of [
    ["Rules", /Only the number counts.*No letters, digits.*Draw large.*Keyboard/],
    ["Regeln", /Es zählt nur die Zahl.*Keine Buchstaben.*Zeichne groß.*Tastatur/],
  ]) {
    await button(page, rules).click();
    await expect(page.getByRole("article")).toContainText(words);
    await expect(page.getByRole("article")).not.toContainText(/rules\.\w/);
    await page.keyboard.press("Escape");
    await pickLanguage(page, "de");
  }
});

test("the lobby warns a small table of time pressure", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  const [ben] = await seatThree(page, server, newSocketPlayer);
  await expect(setting(page, "Time pressure")).toHaveAccessibleName(/Below five/);
  for (const name of ["Dana", "Emil"]) await newSocketPlayer(ben.view.table.code, name);
  await expect(setting(page, "Time pressure")).not.toHaveAccessibleName(/Below five/);
});

test("each hint appears once on a device", async ({ server, newPlayer, newSocketPlayer }) => {
  const page = await newPlayer({ reducedMotion: "reduce" });
  for (const count of [1, 0]) {
    const hint = (words) => expect(page.getByText(words)).toHaveCount(count);
    const others = await seatThree(page, server, newSocketPlayer);
    await setting(page, "Learning round").uncheck();
    await button(page, "Start").click();
    await allSend(others, { type: "ready", on: true });
    await button(page, "Ready").click();
    const { number } = await readSecret(page);
    await hint("costs you stars");
    await putPencilDown(page);
    await hint("Quick and right wins stars");
    await guess(page, 1, number);
    await expect(page.getByText("Quick and right wins stars")).toHaveCount(0);
    await hint(`Row ${number} is used up`);

    await page.locator(".finish > .button").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await hint("the bigger your bonus");
    await page.keyboard.press("Escape");
    await finish(page);
    await allSend(others, { type: "finish", stars: 0 });
    await expect(page.locator(".summary")).toBeVisible();
  }
});

test("a round by keyboard alone, announced", async ({ server, newPlayer, newSocketPlayer }) => {
  const page = await newPlayer({ viewport: { width: 1440, height: 900 }, hasTouch: false });
  const others = await seatThree(page, server, newSocketPlayer);
  const [ben, cleo] = others;
  const { keyboard } = page;
  await tabAndPress(page, button(page, "Start"));
  await allSend(others, { type: "ready", on: true });
  await tabAndPress(page, button(page, "Ready"));
  const secret = await readSecret(page);
  const news = page.locator(".play").getByRole("log");
  await expect(news).toContainText(secret.term);
  await keyboard.press("2");
  await expect(button(page, "Thick line")).toHaveAttribute("aria-pressed", "true");

  await keyboard.press("p");
  await expect(tile(page, 1)).toHaveAttribute("aria-pressed", "true");
  await expect(tile(page, 1)).toBeFocused();
  await keyboard.press("ArrowRight");
  for (const other of [cleo, ben]) {
    const { letter, number } = (await other.until(({ you }) => you.secret)).you.secret;
    await expect(tile(page, other.seat)).toHaveAttribute("aria-pressed", "true");
    await keyboard.type(`${"abc"[letter]}${number}`);
    await expect(term(page, number, letter)).toHaveAttribute("aria-pressed", "true");
    await keyboard.press("Enter");
    await expect(tile(page, 1)).toBeFocused();
  }

  await ben.send({ type: "guess", seat: 0, number: secret.number });
  await ben.send({ type: "finish", stars: 2 });
  await cleo.send({ type: "finish", stars: 0 });
  await expect(news.locator("p")).toHaveText([
    /^Your word/,
    /Ben. has made a guess at your drawing/,
    /Ben. has finished and taken 2 stars/,
    /Cleo. has finished\./,
  ]);
  await keyboard.press("f");
  await expect(page.getByRole("dialog")).toBeVisible();
  await keyboard.press("Escape");
  await expect(page.locator(".finish > .button")).toBeFocused();
  await keyboard.press("f");
  await expect(page.getByRole("radio", { name: "2 stars" })).toBeFocused();
  await keyboard.press("ArrowRight");
  await keyboard.press("Enter");
  const { table } = await ben.until((view) => view.table.result);
  expect(table.result.piles[0]).toMatchObject({ won: 4, wrongGuesses: 0, blackValue: 1 });
});

test("single-key shortcuts can be switched off", async ({ server, newPlayer, newSocketPlayer }) => {
  const page = await newPlayer();
  await page.goto(server.url);
  await button(page, "Rules").click();
  await setting(page, "Single-key").uncheck();
  await openEasel(page, server, newSocketPlayer);
  await page.keyboard.type("p2");
  await draw(page, [line([0.2, 0.2], [0.8, 0.8])]);
  await expect(button(page, "Undo")).toBeEnabled();
  await expect(button(page, "Thin line")).toHaveAttribute("aria-pressed", "true");
});
