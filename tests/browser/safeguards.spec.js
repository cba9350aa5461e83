// The safeguards, and the controls of a host who plays along.
import { drawTerms, guessAndFinish, joinCrowd } from "./screens/crowd.js";
import { openDesk, tile } from "./screens/desk.js";
import { button, host, join, setting } from "./screens/lobby.js";
import { finish } from "./screens/play.js";
import { deal, named, openControls, seatAll, toast } from "./screens/table.js";
import { audit } from "./support/axe.js";
import { expect, SHAPES, test } from "./support/index.js";

const strip = (page) => page.getByRole("complementary", { name: "Safeguards" });

test("two quick taps both count, and only a new room of one's own gets them", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { page, pupils } = await openDesk({ server, newPlayer, newSocketPlayer }, 1);
  // Both within one task, so that no answer can come between them.
  const switches = setting(page, "No (chat|pictures)");
  await expect(switches).toHaveCount(2);
  await switches.evaluateAll((boxes) => boxes.map((input) => input.click()));
  await pupils[0].until(({ table }) => table.noChat && table.noAvatars);

  const othersRoom = await server.createRoom();
  const [anna, ben] = await joinCrowd(newSocketPlayer, othersRoom, 2);
  await join(page, `${server.url}/r/${othersRoom}`, "Ms Rivera");
  const { table } = await anna.until((view) => view.table.seats[2]);
  await anna.send({ type: "promote", member: table.seats[2].member });
  await button(page, "Start").click();
  expect((await ben.until((view) => view.table.phase === "preview")).table.noChat).toBeUndefined();

  const code = (await host(page, server.url, "Ms Rivera")).slice(-6);
  await expect(strip(page)).toContainText("No chat · No pictures by names");
  await audit(page, "lobby with safeguards", strip(page));
  const friend = await newSocketPlayer(code, "Anna");
  expect(friend.view.table).toMatchObject({ noChat: true, noAvatars: true });
  await strip(page).getByRole("button").click();
  await setting(page, "No chat").click();
  await setting(page, "No pictures").click();
  await friend.until(({ table }) => !table.noChat && !table.noAvatars);
  await expect(strip(page)).toHaveCount(0);
});

test("among friends, renaming, blanking and the safeguards are folded away", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const table = await seatAll(
    { server, newPlayer, newSocketPlayer },
    ["Anna", "Ben", "Cleo"],
    "Anna",
  );
  const { page } = table;
  const [ben, cleo] = table.sockets;
  await deal(table);
  await ben.draw(Object.values(SHAPES)[0]);
  await cleo.until(() => !cleo.sheets[ben.seat].isEmpty);
  await openControls(page);
  await expect(button(page, "Pause")).toBeVisible();
  await expect(setting(page, "Made-up names")).toBeHidden();
  await page.getByText("Safeguards", { exact: true }).click();
  await setting(page, "Made-up names").click();
  await expect(page.getByText("Everyone is renamed at once")).toBeVisible();
  await button(page, "Cancel").click();
  await named(page, "Manage Ben").click();
  await expect(button(page, "Remove")).toBeVisible();
  await expect(button(page, "Blank on every screen")).toBeHidden();
  await page.getByText("More", { exact: true }).click();
  await button(page, "Blank on every screen").click();
  await cleo.until(() => cleo.sheets[ben.seat].isEmpty);
  await button(page, "Make up a name").click();
  await ben.until(({ you }) => you.name !== "Ben");
  expect(cleo.view.you.name).toBe("Cleo");
});

test("a host who plays at one of several tables is in charge of all", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const {
    page,
    code,
    pupils,
    host: bride,
  } = await openDesk({ server, newPlayer, newSocketPlayer }, 0);
  await setting(page, "Approve drawings first").click();
  await button(page, "Play along after all").click();
  pupils.push(...(await joinCrowd(newSocketPlayer, code, 6)));
  await strip(page).getByRole("button").click();
  await setting(page, "Approve each arrival").click();
  await button(page, "Close").click();
  await pupils[0].until(({ table }) => table.approveArrivals);

  // Her socket takes over to begin the round, and then hands back.
  await bride.connect();
  await bride.send({ type: "start" });
  await bride.send({ type: "advance" });
  await button(page, "Play here instead").click();
  await drawTerms(pupils);
  const late = await newSocketPlayer(code, "Uncle Bo");
  await expect(toast(page, "Uncle Bo wants to join")).toBeVisible();
  await button(page, "Let in").click();
  await late.until(({ you }) => you.plays);

  const far = pupils.filter(({ view }) => view.you.table !== bride.view.you.table);
  await openControls(page);
  await button(page, "+30 seconds").click();
  await far[0].until(({ table }) => table.timeLeftMs > 150_000);
  await audit(page, "controls", button(page, "Look over the drawings"));
  await button(page, "Close").click();
  await guessAndFinish(pupils.filter((pupil) => !far.includes(pupil)));
  await finish(page, 0);

  await button(page, "Have a look").click();
  await audit(page, "drawings", tile(page, far[0].view.you.name));
  await tile(page, far[0].view.you.name).click();
  await button(page, "Blank on every screen").click();
  await far[1].until(() => far[1].sheets[far[0].seat].isEmpty);
  await page.keyboard.press("Escape");
  await button(page, "Approve all that are done").click();
  await expect(button(page, "Approve all that are done")).toBeDisabled();
  await button(page, "Close").click();
  await openControls(page);
  await expect(named(page, "Manage")).toHaveCount(7);
  await button(page, "Last call leaves 10 seconds").click();
  await far[0].until(({ table }) => table.timeLeftMs <= 10_000);
});
