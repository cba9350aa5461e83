// A finished game's drawings, guessed alone by whoever gets the link.
import { button, heading } from "./screens/lobby.js";
import { audit } from "./support/axe.js";
import { drawingOf, expect, inkShare, SHAPES, test } from "./support/index.js";
import { allReady, allSend } from "./support/moves.js";

const NAMES = ["Anna", "<b>Ben</b>", "Cleo"];

/** Two rounds in English. Ben and Cleo guess Anna's right, and Anna takes Ben's for her own. */
async function playGame({ server, newSocketPlayer }, settings = {}) {
  const code = await server.createRoom();
  const players = [];
  for (const name of NAMES) players.push(await newSocketPlayer(code, name));
  const [anna, ben, cleo] = players;
  await anna.send({ type: "configure", rounds: 2, ...settings });
  await anna.send({ type: "start" });
  const rounds = [];
  for (const round of [0, 1]) {
    await allReady(players, "preview");
    for (const player of players) await player.draw(Object.values(SHAPES)[player.seat + 3 * round]);
    const secrets = players.map(({ view }) => view.you.secret);
    rounds.push({ secrets, holder: anna.view.table.holder });
    await allSend([ben, cleo], { type: "guess", seat: 0, ...secrets[0] });
    await anna.send({ type: "guess", seat: 1, ...secrets[0] });
    if (round) await anna.send({ type: "hide", seat: 2, on: true });
    await allSend(players, { type: "finish", stars: 0 });
    await allReady(players, "result");
  }
  const { table } = await anna.until((view) => view.table.key);
  return { code, anna, rounds, key: table.key };
}

async function openAsHost(page, server, { code, key, anna }) {
  await page.addInitScript(
    ([name, token]) => localStorage.setItem(name, JSON.stringify(token)),
    [`kritzel.token.${code}`, anna.token],
  );
  await page.goto(`${server.url}/r/${code}/g/${key}`);
  await button(page, "Let others guess").click();
  return (await page.locator(".pass-on").textContent()).split("\n")[1];
}

function word(page, holder, { letter, number }) {
  const name = `${"ABC"[letter]}${number} ${holder[letter].terms.de[number - 1]}`;
  return page.getByRole("button", { name, exact: true });
}

async function guess(page, holder, place) {
  await word(page, holder, place).click();
  await page.locator("footer .primary").click();
}

test("a stranger guesses an English game's drawings in German", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const game = await playGame({ server, newSocketPlayer });
  const [first, second] = game.rounds;
  const hostPage = await newPlayer();
  const link = await openAsHost(hostPage, server, game);
  const page = await newPlayer({ locale: "de-DE", viewport: { width: 360, height: 640 } });
  const bodies = [link];
  page.on(
    "response",
    async (response) =>
      response.url().includes("/c/") && bodies.push(await response.text().catch(() => "")),
  );
  await page.clock.install();
  await page.goto(link);
  await expect(page.getByText(/Anna.*<b>Ben<\/b>.* und .*Cleo/)).toBeVisible();
  await button(page, "Los geht’s").click();
  await button(page, "Bereit").click();
  await expect.poll(() => inkShare(drawingOf(page, 0))).toBeGreaterThan(0.002);
  await guess(page, first.holder, first.secrets[0]);

  // The clock goes on where it was after a reload, and the first guess has spent its row.
  await expect(page.getByText("Bild 2 von 3")).toBeVisible();
  await page.clock.fastForward(16_000);
  await expect(page.getByRole("img", { name: "2 Sterne" })).toBeVisible();
  await page.reload();
  await expect(word(page, first.holder, first.secrets[0])).toBeDisabled();
  await word(page, first.holder, first.secrets[1]).click();
  await page.locator("footer .primary").click();
  await audit(page, "guessing alone", page.getByText("Bild 3 von 3"));
  expect(bodies.join()).not.toContain('"number"');

  await page.route("**/guesses*", (route) => route.abort(), { times: 1 });
  await button(page, "Keine Ahnung").click();
  await button(page, "Noch mal versuchen").click();
  await expect(heading(page)).toHaveText("2 von 3 richtig");
  await expect(page.locator(".challenge-answers small")).toHaveText([
    "Am Tisch: 2 von 2",
    "Am Tisch: 0 von 1",
  ]);
  await audit(page, "a challenge's answers", heading(page));
  await button(page, "Nächste Runde").click();
  await button(page, "Bereit").click();
  await expect(page.getByText("Bild 1 von 2")).toBeVisible();
  await guess(page, second.holder, second.secrets[2]);
  await expect(page.getByText("Bild 2 von 2")).toBeVisible();
  await guess(page, second.holder, second.secrets[1]);
  await button(page, "Wie gut war ich?").click();

  // 3 + 2 + 0, and 0 + 3. The table got 4 of the 10 that it could have.
  await expect(heading(page)).toHaveText("Du schlägst den Tisch!");
  await expect(page.locator(".challenge-ranking li")).toHaveText([
    "<b>Ben</b> 2 von 3",
    "Du 3 von 5",
    "Cleo 2 von 4",
    "Anna 0 von 3",
  ]);
  await expect(page.locator(".pass-on")).toContainText(
    `8 Sterne. Schaffst du mehr? 🟩🟨⬜ ⬜🟩 ${link}`,
  );
  await audit(page, "a challenge's end", heading(page));
  for (const secret of [game.code, game.key]) expect(bodies.join()).not.toContain(secret);

  await button(hostPage, "Withdraw the link").click();
  await expect(hostPage.getByText("The link is withdrawn")).toBeVisible();
  await page.reload();
  await expect(heading(page)).toHaveText("Dieses Rätsel gibt es nicht");
  await page.getByRole("link", { name: "Eigenes Spiel starten" }).click();
  await expect(heading(page)).toHaveText("Kritzel");
});

test("a picture game is guessed in pictures", async ({ server, newPlayer, newSocketPlayer }) => {
  const { anna } = await playGame({ server, newSocketPlayer }, { deck: "pictures" });
  const page = await newPlayer();
  await page.goto(`/c/${anna.view.table.challenge.id}`);
  await button(page, "Let’s go").click();
  await button(page, "Ready").click();
  await page.locator("button.term").first().click();
  const sizes = (all) => all.map((image) => image.getBoundingClientRect().height > 24);
  await expect
    .poll(() => page.locator("main img").evaluateAll(sizes))
    .toEqual(Array(22).fill(true));
});
