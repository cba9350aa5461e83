// Getting a crowd into a room, and what its players are offered there.
import { joinCrowd, openClassroom } from "./screens/crowd.js";
import { handOver } from "./screens/full-table.js";
import { button, host, offerName, setting, unfold } from "./screens/lobby.js";
import { audit } from "./support/axe.js";
import { expect, test } from "./support/index.js";

const AVATAR = "2AFABAA=";

/** @param {import("@playwright/test").Page} page */
function ownName(page) {
  return page.locator(".welcome-name bdi");
}

test("a seventh person lets the host seat everyone with one tap", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const [anna, gus] = [await newPlayer(), await newPlayer()];
  const link = await host(anna, server.url, "Teacher");
  await expect(button(anna, "A whole class or party?")).toBeInViewport();
  const [other] = await joinCrowd(newSocketPlayer, link.split("/").pop(), 5);
  await expect(button(anna, "A whole class or party?")).toHaveCount(0);
  await expect(button(anna, "Let everyone play")).toHaveCount(0);

  await gus.goto(link);
  await gus.getByRole("textbox", { name: "Your name" }).fill("Gus");
  await button(gus, "Join the audience").click();
  await expect(gus.getByText(/Teacher. can let everyone play/)).toBeVisible();
  await audit(anna, "the offer", button(anna, "Let everyone play"));
  await button(anna, "Let everyone play").click();

  await expect(ownName(gus)).toHaveText("Gus");
  await expect(gus.getByRole("list", { name: "Seats" })).toHaveCount(0);
  await expect(gus.locator(".happening")).toHaveCount(0);
  await expect(anna.getByRole("list", { name: "7 are here" }).locator("li")).toHaveCount(7);
  await audit(anna, "a host's crowd", ownName(anna));
  await audit(gus, "a player's crowd", ownName(gus));

  await anna.getByRole("radio", { name: /^Quick/ }).check();
  await unfold(anna);
  await setting(anna, "Small tables").check();
  const { table } = await other.until((view) => view.table.settings.smallTables);
  expect(table.settings).toMatchObject({ tables: true, rounds: 2, timeLimitS: 150 });

  await setting(anna, "Big group").uncheck();
  await expect(gus.getByText("There is only one table now.")).toBeVisible();
  await setting(anna, "Big group").check();
  await button(anna, "Run the game without playing").click();
  await other.until((view) => view.table.host?.name === "Teacher");
});

test("a made-up name is told, and can be asked for again on a new device", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { link, host: teacher } = await openClassroom({ server, newSocketPlayer });
  await teacher.send({ type: "safety", madeUpNames: true });
  const first = await newPlayer();
  await first.goto(link);
  await audit(first, "joining without a name", first.getByText(/Ms Rivera. has saved you a seat/));
  await expect(first.locator("input")).toHaveCount(0);
  await button(first, "Take a seat").click();
  await expect(first.getByRole("heading", { name: "You are in! Your name is" })).toBeVisible();
  await expect(button(first, "Change your name")).toHaveCount(0);

  const { table } = await teacher.until((view) => view.table.seats[0]);
  await expect(ownName(first)).toHaveText(table.seats[0].name);
  await teacher.send({ type: "renameMember", member: table.seats[0].member, name: "Mia" });
  await expect(first.getByText(/The host has changed your name to .Mia/)).toBeVisible();

  await first.close();
  await teacher.until((view) => !view.table.seats[0].present);
  const second = await newPlayer();
  await second.goto(link);
  await button(second, "I was here before").click();
  await expect(second.getByRole("button", { name: /on a new device/ })).toHaveCount(0);
  await offerName(second, "Mia");
  const { you } = await teacher.until((view) => view.you.arrivals);
  expect(you.arrivals).toMatchObject([{ name: "Mia", returning: true }]);
});

test("chat and avatars go when the host switches them off", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const room = await openClassroom({ server, newSocketPlayer });
  const [anna, ben] = await joinCrowd(newSocketPlayer, room.code, 2);
  await room.host.send({ type: "safety", noAvatars: true });
  const page = await newPlayer();
  await page.addInitScript(
    (ink) => localStorage.setItem("kritzel.avatar", JSON.stringify({ ink, drawnMs: 1 })),
    AVATAR,
  );
  await handOver(page, { ...room, players: [anna] });
  await ben.send({ type: "chat", text: "Something rude" });
  await page.getByRole("button", { name: /Something rude/ }).click();
  await expect(page.getByRole("dialog", { name: "Chat" })).toBeVisible();
  await expect(button(page, "Doodle yourself")).toHaveCount(0);
  await expect(page.locator(".problem")).toHaveCount(0);

  await room.host.send({ type: "safety", noChat: true });
  await expect(page.locator("dialog, .talk")).toHaveCount(0);
  await expect(page.locator(".welcome .avatar")).toBeVisible();
  await room.host.send({ type: "safety" });
  await expect(page.locator(".talk-latest")).toHaveText("Chat: Say something …");
});
