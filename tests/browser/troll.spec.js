// The host can always deal with a troll.
import { button, heading, host, seated, setting } from "./screens/lobby.js";
import { finish, putPencilDown, tile } from "./screens/play.js";
import { deal, manage, named, openControls, seatAll } from "./screens/table.js";
import { expect, SHAPES, test } from "./support/index.js";
import { allSend } from "./support/moves.js";

test("a host who is left alone keeps the controls, and the lobby shows the lock", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { page } = await seatAll({ server, newPlayer, newSocketPlayer }, ["Anna", "Troll"], "Anna");
  await openControls(page);
  await setting(page, "Lock the table").click();
  await manage(page, "Troll", "Ban");
  await expect(seated(page)).toHaveText(["Anna"]);
  await expect(page.getByText("The table is locked")).toBeVisible();
  await openControls(page);
  await expect(setting(page, "Lock the table")).toBeChecked();
  await button(page, "Close").click();
  await button(page, "Unlock").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
});

test("a ban takes the drawings, the chat and the crown", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const table = await seatAll(
    { server, newPlayer, newSocketPlayer },
    ["Anna", "Ben", "Cleo", "Troll"],
    "Anna",
  );
  const { page, link, sockets } = table;
  const [ben, cleo, troll] = sockets;
  await troll.send({ type: "chat", text: "Rude words" });
  await expect(named(page, "Chat")).toContainText("Rude words");
  const tv = await newPlayer({ viewport: { width: 1280, height: 720 } });
  await tv.goto(`${link}/tv`);
  await deal(table);
  await troll.draw(SHAPES.fish);
  await cleo.draw(SHAPES.house);
  await troll.send({ type: "guess", seat: 1, number: ben.view.you.secret.number });
  await troll.send({ type: "finish", stars: 2 });
  await cleo.send({ type: "leave" });
  await openControls(page);
  await manage(page, "Troll", "Ban");
  await expect(tv.locator(".tv-covered")).toHaveCount(1);
  // Whoever has merely left can be hidden too.
  await openControls(page);
  await named(page, "Manage Cleo").click();
  await setting(page, "Hide the drawing").click();
  await expect(tv.locator(".tv-covered")).toHaveCount(2);
  await button(page, "Close").click();

  await allSend([ben], { type: "finish", stars: 0 });
  await finish(page, 0);
  await button(page, "Skip").click();
  await expect(named(page, "Chat")).not.toContainText("Rude words");
  await button(page, "End the game").click();
  await button(page, "Yes, end it").click();
  await expect(heading(page)).toHaveText("Ben wins!");
  await expect(tv.locator(".tv-podium")).not.toContainText("Troll");
  await page.goto(await page.getByRole("link", { name: "Open the gallery" }).getAttribute("href"));
  await expect(heading(page)).toContainText("Ben");
  await expect(page.getByText("Hidden by the host")).toHaveCount(2);
});

test("a guest who has closed the page can be removed, and a mute outlasts rejoining", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { page, sockets } = await seatAll(
    { server, newPlayer, newSocketPlayer },
    ["Anna", "Ben", "Troll"],
    "Anna",
  );
  const [ben, troll] = sockets;
  await troll.send({ type: "chat", text: "First" });
  await named(page, "Chat").click();
  await named(page, "Mute Troll").click();
  await troll.send({ type: "leave" });
  await troll.send({ type: "join", name: "Angel", watch: true });
  await troll.send({ type: "chat", text: "Second" });
  await ben.send({ type: "chat", text: "Hello" });
  await expect(page.getByRole("dialog").locator(".said")).toHaveText(["Hello"]);
  await button(page, "Close").click();

  troll.close();
  await ben.until(({ table }) => table.guestCount === 0);
  await openControls(page);
  await manage(page, "Angel", "Remove");
  await ben.send({ type: "rename", name: "Angel" });
});

test("a hidden code is in no address, link or text of any page", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const table = await seatAll(
    { server, newPlayer, newSocketPlayer },
    ["Anna", "Ben", "Cleo"],
    "Anna",
  );
  const { page, code, link, sockets } = table;
  const expectNoCode = async (shown) => {
    await expect(shown).not.toHaveURL(new RegExp(code));
    expect(
      await shown.evaluate(() => {
        const body = document.body.cloneNode(true);
        for (const unseen of body.querySelectorAll(".visually-hidden")) unseen.remove();
        return body.textContent + [...document.links].join();
      }),
    ).not.toContain(code);
  };
  const follow = async (from, name) => {
    const opened = from.context().waitForEvent("page");
    await from.getByRole("link", { name }).click();
    return opened;
  };
  const farTv = await newPlayer({ viewport: { width: 1280, height: 720 } });
  await farTv.goto(`${link}/tv`);
  await openControls(page);
  await setting(page, "Hide the code").click();
  await button(page, "Close").click();
  await expectNoCode(page);
  const tv = await follow(page, "TV screen");
  await expect(tv.getByText("The code is secret")).toBeVisible();
  await expectNoCode(tv);
  await tv.close();

  await deal(table);
  await allSend(sockets, { type: "finish", stars: 0 });
  await finish(page);
  await button(page, "Menu").click();
  await button(page, "End the game").click();
  await button(page, "Yes, end it").click();
  await farTv.reload();
  for (const from of [page, farTv]) {
    const gallery = await follow(from, "Open the gallery");
    await expect(heading(gallery)).toContainText("win");
    await expectNoCode(from);
    await expectNoCode(gallery);
    await expect(gallery.locator(".gallery-buttons .visually-hidden")).toContainText(`${link}/g/`);
  }
});

test("the QR code comes once the server answers", async ({ server, newPlayer }) => {
  const page = await newPlayer();
  let requests = 0;
  await page.route(/invite\?/, (route) =>
    ++requests === 1
      ? route.abort()
      : requests === 2
        ? route.fulfill({ status: 503 })
        : route.continue(),
  );
  await host(page, server.url, "Anna");
  await expect(page.locator(".qr path")).toHaveAttribute("d", /M/);
});

test("a banned player's drawing is covered on phones, and not offered first", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const table = await seatAll(
    { server, newPlayer, newSocketPlayer },
    ["Anna", "Ben", "Troll", "Cleo"],
    "Ben",
  );
  const {
    page,
    sockets: [anna, troll, cleo],
  } = table;
  const drawing = page.locator('canvas[data-seat="2"]');
  await deal(table);
  await troll.draw(SHAPES.fish);
  await anna.send({ type: "ban", member: troll.view.you.member });
  await expect(tile(page, 2).locator(".withheld")).toBeVisible();
  await putPencilDown(page);
  await expect(tile(page, 3)).toHaveAttribute("aria-pressed", "true");
  await tile(page, 2).click();
  await expect(page.locator(".stage .withheld")).toBeVisible();
  await expect(drawing).toHaveCount(0);
  await allSend([anna, cleo], { type: "finish", stars: 0 });
  await finish(page, 0);
  await anna.until(({ you }) => you.may.includes("skip"));
  await anna.send({ type: "skip" });
  await expect(page.locator(".sum .withheld")).toHaveCount(1);
  await expect(drawing).toHaveCount(0);
});

test("a troll who has left can still be banned", async ({ server, newPlayer, newSocketPlayer }) => {
  const table = await seatAll(
    { server, newPlayer, newSocketPlayer },
    ["Anna", "Ben", "Troll"],
    "Anna",
  );
  const {
    page,
    sockets: [ben, troll],
  } = table;
  await deal(table);
  await troll.send({ type: "leave" });
  await openControls(page);
  await manage(page, "Troll", "Ban");
  await ben.until((view) => view.table.seats[2].banned);
  await expect(tile(page, 2).locator(".withheld")).toBeVisible();
});
