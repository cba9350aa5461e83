// Avatars: drawn in the lobby, kept on the device, and hidden by the host.
import { avatarOf, inkOf } from "./screens/avatar.js";
import { button, host, join, setting } from "./screens/lobby.js";
import { draw, expect, line, SHAPES, test } from "./support/index.js";

async function doodle(page, shape) {
  await button(page, "Doodle yourself").click();
  await draw(page, shape);
  await button(page, "That’s me!").click();
}

/** Counts the avatars that a page sends. */
function countSent(page) {
  const sent = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      if (`${payload}`.includes('"type":"avatar"')) sent.push(JSON.parse(payload).ink);
    }),
  );
  return sent;
}

test("an avatar is seen by all, follows its device, and can be hidden", async ({
  server,
  newPlayer,
}) => {
  const [anna, ben] = [await newPlayer(), await newPlayer()];
  const sent = countSent(ben);
  await host(ben, server.url, "Ben");
  await doodle(ben, SHAPES.house);
  const lines = await avatarOf(ben, "Ben").getAttribute("d");

  await join(ben, await host(anna, server.url, "Anna"), "Ben");
  await expect(avatarOf(anna, "Ben")).toHaveAttribute("d", lines);
  await expect(avatarOf(anna, "Anna")).toHaveCount(0);
  await ben.reload();
  await expect(avatarOf(ben, "Ben")).toHaveAttribute("d", lines);

  await anna.getByRole("button", { name: /^Manage/ }).click();
  await setting(anna, "Hide the picture").click();
  await expect(ben.getByText("The host has hidden your picture")).toBeVisible();
  await expect(avatarOf(anna, "Ben")).toHaveCount(0);
  await setting(anna, "Hide the picture").click();
  await expect(avatarOf(ben, "Ben")).toHaveAttribute("d", lines);
  expect(sent).toHaveLength(2);

  await button(ben, "Doodle yourself").click();
  await ben.locator('button[data-tool="clear"]').click();
  await ben.keyboard.press("Escape");
  await expect(avatarOf(anna, "Ben")).toHaveCount(0);
});

test("a full avatar says so, is accepted, and has room again after undo", async ({
  server,
  newPlayer,
}) => {
  const page = await newPlayer();
  const sent = countSent(page);
  const dots = Array.from({ length: 810 }, (_, at) => [[(at % 30) / 30, at / 900]]);
  await page.addInitScript(
    (ink) => localStorage.setItem("kritzel.avatar", JSON.stringify({ ink, drawnMs: 1 })),
    inkOf(dots),
  );
  await host(page, server.url, "Anna");
  const before = await avatarOf(page, "Anna").getAttribute("d");
  await button(page, "Doodle yourself").click();
  await draw(page, [line([0.1, 0.9], [0.9, 0.1])]);
  await expect(page.getByText("Your picture is full")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(page.getByText("Your picture is full")).toHaveCount(0);
  await draw(page, SHAPES.house);
  await button(page, "That’s me!").click();
  await expect(avatarOf(page, "Anna")).not.toHaveAttribute("d", before);
  expect(Buffer.from(sent.at(-1), "base64").length).toBeLessThanOrEqual(4096);
});

test.describe("on a fast clock", () => {
  test.use({ serverFlags: ["--clock-rate", "50"] });

  test("a reclaimed seat keeps its avatar", async ({ server, newPlayer, newSocketPlayer }) => {
    const page = await newPlayer();
    const sent = countSent(page);
    await host(page, server.url, "Somebody");
    await doodle(page, SHAPES.house);
    await expect(avatarOf(page, "Somebody")).toHaveCount(1);
    const code = await server.createRoom();
    const [anna, ben] = [await newSocketPlayer(code, "Anna"), await newSocketPlayer(code, "Ben")];
    await ben.send({ type: "avatar", ink: inkOf(SHAPES.fish) });
    await anna.send({ type: "lock", on: true });
    ben.close();
    await anna.until(({ table }) => !table.seats[1].present);
    await page.goto(`/r/${code}`);
    await page.getByRole("button", { name: /^I am / }).click();
    const { table } = await anna.until((view) => view.table.reclaims.length);
    await anna.send({ type: "admit", member: table.reclaims[0].member, on: true });
    await expect(avatarOf(page, "Ben")).toHaveCount(1);
    await page.reload();
    await expect(avatarOf(page, "Ben")).toHaveCount(1);
    expect(sent).toHaveLength(1);
  });
});
