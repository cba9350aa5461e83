import { expectInk, openEasel } from "./screens/easel.js";
import { button, heading } from "./screens/lobby.js";
import { guess, putPencilDown, tile } from "./screens/play.js";
import { draw, expect, line, test } from "./support/index.js";
import { Wire } from "./support/wire.js";

const across = (y) => [line([0.2, y], [0.8, y])];

for (const storage of ["working", "blocked"]) {
  test(`a reload restores seat, drawings and guesses with ${storage} storage`, async ({
    newPlayer,
    server,
    newSocketPlayer,
  }) => {
    const page = await newPlayer();
    if (storage === "blocked") {
      await page.addInitScript(() =>
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("Blocked", "SecurityError");
          },
        }),
      );
    }
    const { ben } = await openEasel(page, server, newSocketPlayer);
    await ben.draw(across(0.7));
    await draw(page, across(0.3));
    await putPencilDown(page);
    await guess(page, 1, 4);
    await ben.until(({ table }) => table.seats[0].frozen);
    await page.reload();
    await expect(tile(page, 1).locator(".tile-laid")).toHaveText("4");
    await expectInk(page, 0, [0.5, 0.3]);
    await expectInk(page, 1, [0.5, 0.7]);
  });
}

test("ink and commands made offline arrive in order, even after a reload", async ({
  newPlayer,
  server,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  const wire = await Wire.into(page);
  const { ben, strokes } = await openEasel(page, server, newSocketPlayer);
  const drop = async () => {
    await wire.cut();
    await ben.until(({ table }) => !table.seats[0].present);
  };
  await draw(page, across(0.2));
  await drop();
  await draw(page, across(0.4));
  wire.mend();
  await expect.poll(() => strokes().length).toBe(2);
  await drop();
  await draw(page, across(0.6));
  await putPencilDown(page);
  await page.reload();
  wire.mend();
  await ben.until(({ table }) => table.seats[0].pencilDown);
  await expect.poll(() => strokes().length).toBe(3);
});

test("the newest tab wins, and the old one can take the seat back", async ({
  newPlayer,
  server,
  newSocketPlayer,
}) => {
  const first = await newPlayer();
  const { strokes } = await openEasel(first, server, newSocketPlayer);
  await draw(first, across(0.3));
  await expect.poll(() => strokes()[0]?.points.at(-1).x).toBeGreaterThan(1600);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await expect(heading(first)).toHaveText("You are playing in another tab");
  await draw(second, across(0.7));
  await expectInk(second, 0, [0.5, 0.3]);
  await expect.poll(() => strokes()[1]?.points.at(-1).x).toBeGreaterThan(1600);
  await button(first, "Play here instead").click();
  await expect(heading(second)).toHaveText("You are playing in another tab");
  await expectInk(first, 0, [0.5, 0.7]);
});

test("a blocked socket is explained, and tried until it opens", async ({ newPlayer, server }) => {
  const page = await newPlayer();
  const wire = await Wire.into(page);
  await wire.cut();
  await page.goto(`/r/${await server.createRoom()}`);
  await expect(heading(page)).toHaveText("No line to the table");
  wire.mend();
  await expect(heading(page)).toHaveText("Who is drawing?");
});

test("a page that has missed a patch connects again, and shows the true table", async ({
  newPlayer,
  server,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  let sockets = 0;
  let losesNext = false;
  await page.routeWebSocket(/\/ws$/, (socket) => {
    sockets++;
    socket.connectToServer().onMessage((data) => {
      if (losesNext && data.includes('"type":"patch"')) losesNext = false;
      else socket.send(data);
    });
  });
  const { ben, cleo } = await openEasel(page, server, newSocketPlayer);
  await expect(tile(page, 1)).toContainText("Ben");
  losesNext = true;
  await ben.send({ type: "rename", name: "Benno" });
  await cleo.send({ type: "pencil", on: true });
  await expect(tile(page, 1)).toContainText("Benno");
  expect(sockets).toBe(2);
});
