// R21 and R22: the desk of a host without a seat.
import { drawTerms, guessAndFinish, joinCrowd } from "./screens/crowd.js";
import { box, isOut, LAPTOP, openDesk, tile } from "./screens/desk.js";
import { button, heading, host, setting, useMenu } from "./screens/lobby.js";
import { manage, named, toast, wording } from "./screens/table.js";
import { audit } from "./support/axe.js";
import { expect, inkShare, test } from "./support/index.js";
import { Wire } from "./support/wire.js";

const inPhase = (player, phase) => player.until(({ table }) => table.phase === phase);

test("a teacher runs a game from the lobby to the ranking", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { page, code, pupils } = await openDesk({ server, newPlayer, newSocketPlayer }, 8, {
    rounds: 1,
  });
  const [anna, ben] = pupils;
  pupils.pop().close();
  await setting(page, "Approve drawings first").click();
  await anna.send({ type: "chat", text: "Can we start?" });
  await expect(box(page, "Chat")).toContainText("Anna Can we start?");
  await expect(page.getByRole("link", { name: "Open the wall" })).toHaveAttribute(
    "href",
    `r/${code}/tv`,
  );
  await audit(page, "lobby", box(page, "Away").getByText("Hugo"));
  await button(page, "Remove all who are away").click();
  await button(page, "Yes, do it").click();
  await expect(box(page, "Away")).toHaveCount(0);
  await button(page, "Start").click();

  for (const pupil of [anna, ben]) {
    await inPhase(pupil, "preview");
    await pupil.send({ type: "unknown", letter: 1, number: 3, on: true });
  }
  await anna.send({ type: "ready", on: true });
  const term = page.getByRole("list", { name: "Card B" }).getByRole("listitem").nth(2);
  await expect(term).toContainText("unknown to 2");
  await expect(button(page, "Begin drawing")).toHaveAccessibleDescription("1 of 7 ready");
  pupils.push(...(await joinCrowd(newSocketPlayer, code, 1, 8)));
  await audit(page, "preview", box(page, "Not in this round").getByText("Ida"));
  await button(page, "Swap card B").click();
  await expect(term).not.toContainText("unknown");
  await button(page, "Seat everyone anew").click();
  await pupils.at(-1).until(({ you }) => you.seat !== null);
  await button(page, "Begin drawing").click();

  await drawTerms(pupils);
  const [first, second] = [0, 1].map((table) =>
    pupils.filter(({ view }) => view.you.table === table),
  );
  await guessAndFinish(first);
  const next = button(page, "Final result");
  await expect(next).toHaveAccessibleDescription(/Tables finished: 1 of 2/);
  await expect(next).toBeDisabled();
  await audit(page, "play", page.getByRole("timer"));
  await button(page, "+30 seconds").click();
  await second[0].until(({ table }) => table.timeLeftMs > 150_000);
  await button(page, "Approve Table 1").click();
  await first[0].until(({ table }) => table.seats.every((seat) => !seat || seat.approved));

  const [troll, witness] = second;
  await expect
    .poll(() => inkShare(tile(page, troll.view.you.name).locator("canvas")))
    .toBeGreaterThan(0);
  await tile(page, troll.view.you.name).click();
  await audit(page, "a drawing", button(page, "Blank on every screen"));
  await button(page, "Blank on every screen").click();
  await witness.until(() => witness.sheets[troll.seat].isEmpty);
  await button(page, "Close").click();
  await expect(tile(page, troll.view.you.name)).toHaveAccessibleName(/^Hidden/);

  await guessAndFinish(second);
  await named(page, `Approve the drawing by ${witness.view.you.name}`).click();
  await witness.until(({ table }) => table.seats.filter((seat) => seat?.approved).length === 1);
  expect(witness.view.table.seats[witness.seat].approved).toBe(true);
  await audit(page, "result", box(page, "Who leads"));
  const { holder } = witness.view.table;
  const { letter, number } = witness.view.you.secret;
  await expect(tile(page, witness.view.you.name)).toContainText(
    Object.values(holder[letter].terms)[0][number - 1],
  );
  await button(page, "Approve all").click();
  await witness.until(({ table }) => table.seats.every((seat) => !seat || seat.approved));
  await next.click();

  const { standings } = (await inPhase(anna, "over")).table;
  await expect(box(page, "Ranking").locator("bdi")).toHaveText(standings.map(({ name }) => name));
  await audit(page, "end", page.getByRole("link", { name: "Open the gallery" }));
  await button(page, "Play again").click();
  await inPhase(anna, "lobby");
});

test("a second press of the button skips no preview", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { page, pupils } = await openDesk({ server, newPlayer, newSocketPlayer }, 3);
  await button(page, "Start").click();
  await button(page, "Begin drawing").click();
  await guessAndFinish(pupils);
  await expect(button(page, "Next round")).toBeEnabled();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await button(page, "Begin drawing").waitFor();
  await page.keyboard.press("Enter");
  await expect(button(page, "Begin drawing")).toBeEnabled();
  expect(pupils[0].view.table).toMatchObject({ round: 2, phase: "preview" });
  await page.keyboard.press("Enter");
  await inPhase(pupils[0], "play");
});

test("blanking that arrives a round late hits no other drawing", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { page, pupils, host: teacher } = await openDesk({ server, newPlayer, newSocketPlayer }, 3);
  const wire = await Wire.into(page);
  await page.reload();
  await button(page, "Start").click();
  await button(page, "Begin drawing").click();
  await tile(page, "Anna").click();
  await wire.cut();
  await button(page, "Blank on every screen").click();
  await teacher.connect();
  await guessAndFinish(pupils);
  await inPhase(teacher, "result");
  await teacher.send({ type: "advance" });
  await teacher.send({ type: "advance" });
  wire.mend();
  await expect(toast(page, "The drawing was not blanked")).toBeVisible();
  expect(pupils[0].view.table.seats.filter((seat) => seat?.blanked)).toEqual([]);
});

test.describe("on a fast clock", () => {
  test.use({ serverFlags: ["--clock-rate", "10"] });

  test("the desk says who is stuck, and stays in sight while the clock stands", async ({
    server,
    newPlayer,
    newSocketPlayer,
  }) => {
    const { page, pupils } = await openDesk({ server, newPlayer, newSocketPlayer }, 4, {
      timeLimitS: 1800,
    });
    const [anna, ben, cleo, deniz] = pupils;
    const stuck = box(page, "May need help").getByRole("listitem");
    await button(page, "Start").click();
    await button(page, "Begin drawing").click();
    await drawTerms([anna, ben, cleo]);
    await expect(stuck).toHaveText([/Deniz.*nothing drawn/]);
    await drawTerms([deniz]);
    for (const pupil of [anna, ben, cleo]) await pupil.send({ type: "finish", stars: 0 });
    await expect(stuck).toHaveText([/Deniz.*the last one/]);

    await button(page, "Pause").click();
    await anna.until(({ table }) => table.paused);
    await expect(tile(page, "Anna")).toBeVisible();
    await button(page, "Resume").click();
    await anna.until(({ table }) => !table.paused);

    for (const pupil of pupils) pupil.close();
    await expect(stuck).toHaveText([/Deniz.*away/]);
    await expect(button(page, "Next round")).toHaveAccessibleDescription(/No player is here/);
    // The clock stands, but the host's moves must not wait for it.
    await button(page, "Last call leaves 10 seconds").click();
    await expect(page.getByRole("timer")).toHaveText(/^0:(10|0\d)$/);
  });
});

test("a host leaves the seat for the desk, lets everyone play, and comes back", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  const code = (await host(page, server.url, "Ms Rivera")).slice(-6);
  await useMenu(page, "Run the game without playing");
  await expect(heading(page)).toHaveText("Your desk");
  await expect(button(page, "Start")).toHaveAccessibleDescription(
    "It takes at least three players.",
  );
  const pupils = await joinCrowd(newSocketPlayer, code, 8);
  await button(page, "Let everyone play").click();
  await pupils[7].until(({ you }) => you.plays);
  await audit(page, "lobby on a phone", box(page, "Here").getByText("Hugo"));

  await button(page, "Hugo").click();
  await page.getByRole("textbox", { name: "New name" }).fill("Hugo B.");
  await button(page, "Rename").click();
  await pupils[7].until(({ you }) => you.name === "Hugo B.");
  await button(page, "Remove").click();
  await button(page, "Yes, do it").click();
  await isOut(pupils[7]);

  await button(page, "Play along after all").click();
  await expect(heading(page).getByRole("img", { name: "Kritzel" })).toBeVisible();
  await expect(button(page, "Start")).toBeEnabled();
});

test("the host's link moves the desk, and a wrong one says so", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { page, link, host: teacher } = await openDesk({ server, newPlayer, newSocketPlayer }, 3);
  const opener = button(page, "Host’s link for another device");
  await expect(opener).toBeVisible();
  expect(await page.content()).not.toContain(teacher.view.you.hostKey);
  await opener.click();
  await button(page, "Show link").click();
  const hostLink = await page.getByRole("textbox", { name: "Host’s link" }).inputValue();
  expect(hostLink).toBe(`${link}#host=${teacher.view.you.hostKey}`);
  await button(page, "Close").click();
  await button(page, "People").click();
  await setting(page, "Hide the code").click();
  await expect(page).toHaveURL(/\/r\/hidden$/);

  const other = await newPlayer(LAPTOP);
  await other.goto(hostLink.slice(0, -1));
  await expect(heading(other)).toHaveText("That host’s link does not work");
  await button(other, "Got it").click();
  await expect(button(other, "Take a seat")).toBeVisible();
  await other.goto(hostLink);
  await expect(heading(other)).toHaveText("Your desk");
  await expect(other).toHaveURL(/\/r\/hidden$/);

  await expect(heading(page)).toHaveText("Your desk has moved");
  await page.reload();
  await audit(page, "moved", page.getByText("Your desk has moved"));
  // Only the part after the # changes, which loads no page.
  await page.goto(hostLink.replace(/\w{6}#/, "hidden#"));
  await expect(heading(page)).toHaveText("Your desk");
  await button(other, "Got it").click();
  await expect(button(other, "Take a seat")).toBeVisible();
  await expect(other.locator(".happening")).toHaveCount(0);
});

test("the host answers those at the door", async ({ server, newPlayer, newSocketPlayer }) => {
  const { page, code, link, pupils } = await openDesk({ server, newPlayer, newSocketPlayer }, 3);
  await setting(page, "Approve each arrival").click();
  await pupils[0].until(({ table }) => table.approveArrivals);
  const phone = await newPlayer();
  const knock = async (name) => {
    await phone.getByRole("textbox", { name: "Your name" }).fill(name);
    await phone.keyboard.press("Enter");
  };
  await phone.goto(link);
  await knock("Rude");
  await audit(phone, "waiting", phone.getByText(wording("Waiting for Ms Rivera to let you in")));
  await named(page, "Turn down Rude").click();
  await expect(heading(phone)).toHaveText("You were not let in");
  await button(phone, "Got it").click();

  await knock("Ruder");
  await named(page, "Rename Ruder").click();
  await page.getByRole("textbox", { name: "New name" }).fill("Rudi");
  await page.keyboard.press("Enter");
  await expect(heading(phone)).toHaveText(wording("Nearly in, Rudi"));
  await button(page, "Close").click();

  pupils[0].close();
  await expect(box(page, "Away")).toContainText("Anna");
  const returning = await newSocketPlayer(code, "Anna");
  const others = await joinCrowd(newSocketPlayer, code, 2, 3);
  await audit(page, "arrivals", box(page, "At the door").getByText("Emre"));
  await button(page, "Let all newcomers in").click();
  for (const other of others) await other.until(({ you }) => you.plays);
  await expect(heading(phone).getByRole("img", { name: "Kritzel" })).toBeVisible();
  await expect(box(page, "At the door").getByRole("listitem")).toHaveText([/Anna.*new device/]);
  await named(page, "Let in: Anna").click();
  await returning.until(({ you }) => you.reclaim?.admitted || you.plays);
});

test("a pupil can be made host", async ({ server, newPlayer, newSocketPlayer }) => {
  const { page, pupils } = await openDesk({ server, newPlayer, newSocketPlayer }, 14);
  await button(page, "People").click();
  await page.getByRole("searchbox", { name: "Find a name" }).fill("noo");
  await expect(named(page, "Manage")).toHaveCount(1);
  await manage(page, "Noor", "Make host");
  await pupils[13].until(({ you }) => you.host);
  await expect(heading(page)).toHaveText("You are in the audience");
});
