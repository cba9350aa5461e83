// Firefox with resistFingerprinting, as Tor Browser has it, scrambles what a page reads from a canvas.
import { button } from "./screens/lobby.js";
import { test } from "./support/firefox.js";
import { expect, SHAPES } from "./support/index.js";
import { allReady, allSend } from "./support/moves.js";

test.use({ preferences: { "privacy.resistFingerprinting": true } });

test("scrambled pictures are not saved, and the SVG is offered", async ({
  server,
  newPlayer,
  newSocketPlayer,
  savedFiles,
}) => {
  const code = await server.createRoom();
  const players = [];
  for (const name of ["Anna", "Ben", "Cleo"]) players.push(await newSocketPlayer(code, name));
  await players[0].send({ type: "start" });
  await allReady(players, "preview");
  await players[0].draw(SHAPES.house);
  await allSend(players, { type: "finish", stars: 0 });
  await players[0].until(({ table }) => table.phase === "result");
  const { table } = await players[0].send({ type: "end" });

  const page = await newPlayer({ viewport: { width: 1024, height: 700 }, hasTouch: false });
  await page.goto(`${server.url}/r/${code}/g/${table.key}`);
  await button(page, "Save poster").click();
  await expect(page.getByRole("alert")).toContainText("as SVG instead");
  await page
    .getByRole("button", { name: /drawn by/ })
    .first()
    .click();
  for (const format of ["PNG", "GIF"]) {
    await button(page, format).click();
    await expect(button(page, format).locator("+ [role=alert]")).toContainText("as SVG instead");
  }
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveCount(1);
  await button(page, "SVG").click();
  await expect.poll(savedFiles).toEqual([expect.stringMatching(/\.svg$/)]);
});
