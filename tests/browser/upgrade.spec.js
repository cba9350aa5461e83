// A page that is left open while its server is upgraded.
import { button, seated } from "./screens/lobby.js";
import { seatAll } from "./screens/table.js";
import { expect, test } from "./support/index.js";

test("a page whose parts are gone reloads itself, and keeps its seat", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const page = await newPlayer();
  await page.clock.install();
  await seatAll({ server, newSocketPlayer, newPlayer: () => page }, ["Anna", "Ben"], "Anna");
  await page.clock.fastForward(20_000);
  // To the server, this page now looks as one of another version does.
  const rename = (route) =>
    route.continue({
      url: route
        .request()
        .url()
        .replace(/-\w+\.js$/, "-0LDHASH0.js"),
    });
  await page.route(/Manual-\w+\.js$/, rename, { times: 1 });
  await Promise.all([page.waitForEvent("load"), button(page, "Rules").click()]);
  await expect(seated(page)).toHaveText(["Anna", "Ben"]);
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog", { name: "Rules" })).toBeVisible();
});
