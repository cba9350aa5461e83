// What appears unasked takes no stray tap, covers nothing that is needed, and goes in time.
import { button, offerName } from "./screens/lobby.js";
import { finish, putPencilDown, readyUp } from "./screens/play.js";
import { deal, named, seatAll, toast } from "./screens/table.js";
import { test as base, expect } from "./support/index.js";
import { allReady, allSend } from "./support/moves.js";

const test = base.extend({
  /** Anna hosts and has the page. */
  table: async ({ server, newPlayer, newSocketPlayer }, use) =>
    use(await seatAll({ server, newPlayer, newSocketPlayer }, ["Anna", "Ben", "Cleo"], "Anna")),
});

test("the name of a seat that is away points to the way back", async ({ table, newPlayer }) => {
  const [ben, cleo] = table.sockets;
  cleo.close();
  await ben.until((view) => view.table.seats[2]?.present === false);
  const phone = await newPlayer();
  await phone.goto(table.link);
  await offerName(phone, "cleo");
  await expect(toast(phone, "Cleo already has a seat here")).toBeVisible();
  await named(phone, "I am Cleo").click();
  await expect(button(table.page, "Let in")).toBeVisible();
});
