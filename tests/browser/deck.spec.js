// The host's own cards: uploaded, pasted, refused and played.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { button, host, join, setting, unfold } from "./screens/lobby.js";
import { finish, readSecret, readyUp } from "./screens/play.js";
import { leaveResult, plain } from "./screens/result.js";
import { expect, test } from "./support/index.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Rows of terms that are all markup. @param {number} count @returns {string[][]} */
function faces(count) {
  return Array.from({ length: count }, (_, row) => [..."abcdefä"].map((x) => `<u>${x}${row}</u>`));
}

/** @param {string[][]} rows @param {string} separator */
function cells(rows, separator) {
  return rows.map((row) => row.join(separator)).join("\n");
}

/** @param {Page} page @param {string | Buffer} content */
function upload(page, content) {
  const file = { name: "ours.csv", mimeType: "text/csv", buffer: Buffer.from(content) };
  return page.getByLabel("Upload CSV").setInputFiles(file);
}

/** @param {Page} page @param {string} text */
async function expectOutcome(page, text) {
  const status = page.getByRole("dialog").getByRole("status");
  await expect.poll(async () => plain(await status.textContent())).toContain(text);
}

async function openCards({ server, newPlayer }) {
  const page = await newPlayer();
  const link = await host(page, server.url, "Anna");
  await unfold(page);
  await button(page, "Change the cards").click();
  return { page, code: link.slice(-6), row: page.locator(".cards-row > span") };
}

test("a whole game is played on an uploaded deck", async ({
  server,
  newPlayer,
  newSocketPlayer,
}) => {
  const { page, code, row } = await openCards({ server, newPlayer });
  const others = [await newSocketPlayer(code, "Ben"), await newSocketPlayer(code, "Cleo", "de")];
  const unseen = new Set(faces(12).map(String));
  await upload(page, `\ufeff${cells(faces(12), ";")}`);
  await expectOutcome(page, "Read 12 faces");
  await expect(page.locator("body")).not.toContainText("a0");
  await page.getByText("Show the terms").click();
  await expect(page.locator(".deck-terms li")).toHaveText(faces(12).map((f) => f.join(" · ")));
  await expect(page.getByRole("link", { name: "Print" })).toHaveAttribute(
    "href",
    `print?deck=own&room=${code}`,
  );
  await button(page, "Done").click();
  await expect(row).toContainText("Own deck · 12 faces");
  await button(page, "Start").click();

  const othersSend = async (phase, command) => {
    for (const other of others) {
      await other.until(
        ({ table, you }) => table.phase === phase && you.may.includes(command.type),
      );
      await other.send(command);
    }
  };
  for (let round = 1; round <= 4; round++) {
    await othersSend("preview", { type: "ready", on: true });
    await readyUp(page);
    const { letter, number, term } = await readSecret(page);
    const shown = await page.locator(".holder .term .fitted").allTextContents();
    for (const first of [0, 7, 14])
      expect(unseen.delete(String(shown.slice(first, first + 7)))).toBe(true);
    expect(term).toBe(shown[letter * 7 + number - 1]);
    await expect(page.locator("u")).toHaveCount(0);
    await othersSend("play", { type: "finish", stars: 0 });
    await finish(page, 0);
    await button(page, "Skip for all").click();
    await expect(page.locator("u")).toHaveCount(0);
    await othersSend("result", { type: "ready", on: true });
    await leaveResult([page]);
  }
  await others[0].until(({ table }) => table.phase === "over");
});

test("pasted cells outlast an error, and too few can be mixed", async ({ server, newPlayer }) => {
  const { page, row } = await openCards({ server, newPlayer });
  const field = page.getByRole("textbox", { name: "Cells from a spreadsheet" });
  const faulty = cells([...faces(2), [..."uvwxyz"]], "\t");
  await button(page, "Paste cells").click();
  await field.fill(faulty);
  await button(page, "Use these cells").click();
  await expectOutcome(page, "Row 3: A face needs seven terms, and this one has 6.");
  await button(page, "Close").click();
  await button(page, "Change the cards").click();
  await expect(field).toHaveValue(faulty);

  await field.fill(cells(faces(3), "\t"));
  await button(page, "Use these cells").click();
  await expectOutcome(page, "these levels need 9 more");
  await button(page, "Mix with Kritzel’s cards").click();
  await expect(row).toContainText("Own deck · 3 faces · mixed");
  await setting(page, "Mix with").uncheck();
  await expect(row).toContainText("9 cards are missing");
  await page.getByRole("radio", { name: /^Kritzel’s cards/ }).check();
  await expect(row).toHaveText(/^CardsKritzel’s cards · \d+ faces$/);
});

test("a bad file leaves the deck in use", async ({ server, newPlayer }) => {
  const { page, row } = await openCards({ server, newPlayer });
  await upload(page, cells(faces(13), ","));
  await expectOutcome(page, "Read 13 faces");
  for (const [content, message] of [
    [Buffer.from(cells(faces(12), ","), "latin1"), "Row 1: This is not UTF-8"],
    ["a,b,c,d,e,f,g\n<u>,b,c,d,e,f,<u>", "Row 2: “<u>” is on this face twice"],
    ["", "There are no terms"],
    [Buffer.alloc(1024 * 1024 + 1, "a"), "more than 1 MiB"],
  ]) {
    await upload(page, content);
    await expectOutcome(page, message);
  }
  await page.reload();
  await expect(row).toContainText("Own deck · 13 faces");
});

test("each language's template is a deck", async ({ server, newPlayer }) => {
  const { page } = await openCards({ server, newPlayer });
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download a template" }).click();
  await page.getByLabel("Upload CSV").setInputFiles(await (await download).path());
  await button(page, "Mix with Kritzel’s cards").click();
  await expectOutcome(page, "Read 4 faces");
  const german = await fetch(`${server.directUrl}/kritzel-vorlage.csv`);
  await upload(page, Buffer.from(await german.arrayBuffer()));
  await expectOutcome(page, "Read 4 faces");
  await page.getByText("Show the terms").click();
  await expect(page.locator(".deck-terms")).toContainText("Mülltonne");
});

test.describe("with installed decks", () => {
  const folder = `${tmpdir()}/kritzel-decks-${process.pid}`;
  test.use({ serverFlags: ["--decks", folder] });
  test.beforeAll(() => {
    mkdirSync(folder);
    writeFileSync(`${folder}/Biology & art.csv`, cells(faces(14), ","));
  });
  test.afterAll(() => rmSync(folder, { recursive: true }));

  test("everybody sees the host's choice", async ({ server, newPlayer }) => {
    const { page } = await openCards({ server, newPlayer });
    const other = await newPlayer();
    await join(other, page.url(), "Ben");
    await page.getByRole("radio", { name: /Biology & art/ }).check();
    await page.getByText("Show the terms").click();
    await expect(page.locator(".deck-terms li")).toHaveCount(14);
    await expect(other.locator(".cards-row")).toContainText(/Biology & art.* · 14 faces/);
    await expect(button(other, "Change the cards")).toHaveCount(0);
  });
});
