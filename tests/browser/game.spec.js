// Whole games. The expected scores are worked out from docs/rules.md, not by the server's code.
import { button, heading, host, join, seated, setting, useMenu } from "./screens/lobby.js";
import { draw, finish, guess, readSecret, readyUp } from "./screens/play.js";
import {
  expectScores,
  expectSheet,
  expectShowFits,
  expectStandings,
  leaveResult,
  object,
  plain,
} from "./screens/result.js";
import { expect, test } from "./support/index.js";

const NAMES = ["Anna", "Ben", "Cleo", "Dora", "Emil", "Finn"];

// In a script, players are letters in seat order. "A+B" is A guessing B's drawing right, "A-B"
// wrong, and "A2" is A finishing with a black token of 2. Beside each score: won, left over, black.
const ROUNDS_OF_THREE = [
  // The learning round spares C, the only one with a wrong guess: 4-0+2, 3-1+2, 1-0+1.
  { script: "A+B A+C B+A B+C C+A C-B A2 B2 C1", scores: [6, 4, 2] },
  // C is the black sheep: 2-1+1, 4-1+2, 0-1-2.
  { script: "B+A B+C C-A C-B A+B A-C B2 C2 A1", scores: [2, 5, -3] },
  // No sheep in a tie, nobody gets A's drawing, and B takes no token: 3-3+0, 0-0, 2-1+2.
  { script: "B-A C-A C+B A+B A+C A2 C2 B0", scores: [0, 0, 3] },
  // All are right: 4-0+2, 3-0+2, 2-0+1.
  { script: "A+B B+A C+A C+B A+C B+C A2 B2 C1", scores: [6, 5, 3] },
];

// F is cut off and C is the black sheep: 6-0+3, 3-5+2, 2-3-1, 1-8+0, 1-8+0, 3-8.
const ROUND_OF_SIX = {
  script: "B+A C+A D+A E+A F+A A+B C-B A+C F+C A3 B2 C1 D1 E1",
  scores: [9, 0, -2, -7, -7, -5],
};

test.describe.configure({ timeout: 300_000 });

async function seatPlayers({ server, newPlayer }, count) {
  const pages = [await newPlayer()];
  const link = await host(pages[0], server.url, NAMES[0]);
  for (const name of NAMES.slice(1, count)) {
    pages.push(await newPlayer());
    await join(pages.at(-1), link, name);
  }
  return pages;
}

async function deal(pages) {
  for (const page of pages) await readyUp(page);
  const secrets = await Promise.all(pages.map(readSecret));
  await Promise.all(pages.map((page) => draw(page)));
  return secrets;
}

/** Plays a script; `shift` moves every part that many seats round the table. */
async function play(pages, secrets, script, shift = 0) {
  const seatOf = (letter) => ("ABCDEF".indexOf(letter) + shift) % pages.length;
  const undealt = [1, 2, 3, 4, 5, 6, 7].filter((n) => secrets.every(({ number }) => number !== n));
  const wrongNumbers = pages.map(() => [...undealt]);
  for (const [actor, action, target] of script.split(" ")) {
    const seat = seatOf(actor);
    if (!target) await finish(pages[seat], Number(action));
    else {
      const number = action === "+" ? secrets[seatOf(target)].number : wrongNumbers[seat].pop();
      await guess(pages[seat], seatOf(target), number);
      // Order decides the tokens, so the next guess waits until the drawer has seen this one.
      const news = pages[seatOf(target)].locator(".play").getByRole("log");
      await expect(news).toContainText(new RegExp(`${NAMES[seat]}. has made a guess`));
    }
  }
}

async function playToResult(pages, { script, scores }, shift = 0) {
  await play(pages, await deal(pages), script, shift);
  await button(pages[0], "Skip for all").click();
  const shifted = scores.map((_, seat) => scores.at(seat - shift));
  for (const page of pages) await expectScores(page, shifted);
}

test("three play four rounds, share the win and play again", async ({ server, newPlayer }) => {
  const pages = await seatPlayers({ server, newPlayer }, 3);
  const [anna, ben] = pages;
  await button(anna, "Start").click();
  for (const round of ROUNDS_OF_THREE) {
    await playToResult(pages, round);
    if (round === ROUNDS_OF_THREE[1]) {
      await expect(pages[2].locator(".own-sum .reasons li")).toHaveText([
        "You guessed no drawing right 0",
        "1 friend did not guess yours −1",
        "Most wrong guesses: bonus turns minus −2",
      ]);
      await expectStandings(ben, ["Ben 9", "Anna 8", "Cleo −1"]);
    }
    await leaveResult(pages);
  }
  for (const page of pages) {
    await expect(heading(page)).toHaveText("Anna and Ben share the win!");
    await expectSheet(page, ["Anna 6 2 0 6 14", "Ben 4 5 0 5 14", "Cleo 2 −3 3 3 5"]);
  }
  await button(anna, "Rematch").click();
  await expect(seated(ben)).toHaveText(NAMES.slice(0, 3));
  await expect(setting(ben, "Learning round")).not.toBeChecked();
  await button(anna, "Start").click();
  // As round 1 before, but now C is the black sheep: 1-0-1.
  await playToResult(pages, { ...ROUNDS_OF_THREE[0], scores: [6, 4, 0] });
  await expectStandings(ben, ["Anna 6", "Ben 4", "Cleo 0"]);
});

test("six play four rounds under time pressure", async ({ server, newPlayer }) => {
  const pages = await seatPlayers({ server, newPlayer }, 6);
  await setting(pages[0], "Time pressure").click();
  await setting(pages[0], "Learning round").click();
  await button(pages[0], "Start").click();
  for (const shift of [0, 1, 2, 3]) {
    await playToResult(pages, ROUND_OF_SIX, shift);
    await leaveResult(pages);
  }
  for (const page of pages) await expect(heading(page)).toHaveText("Cleo wins!");
  await expectSheet(pages[5], [
    "Cleo −2 0 9 −5 2",
    "Dora −7 −2 0 9 0",
    "Ben 0 9 −5 −7 −3",
    "Anna 9 −5 −7 −7 −10",
    "Emil −7 −7 −2 0 −16",
    "Finn −5 −7 −7 −2 −21",
  ]);
});

test.describe(() => {
  test.use({ animated: true });

  test("R10: the show tells each drawing in order, then the black sheep", async ({
    server,
    newPlayer,
  }) => {
    const pages = await seatPlayers({ server, newPlayer }, 3);
    const [anna, ben, cleo] = pages;
    await ben.clock.install();
    await ben.emulateMedia({ reducedMotion: "reduce" });
    await ben.reload();
    await setting(anna, "Learning round").click();
    await button(anna, "Start").click();
    const secrets = await deal(pages);
    await play(pages, secrets, "B+A C-A C+B A+B B2 C2");
    // Ben's clock is stepped from here on, so that no beat can slip past.
    await ben.clock.pauseAt((await ben.evaluate(() => Date.now())) + 5000);
    await finish(anna, 1);
    await button(cleo, "Skip").click();
    await expectScores(cleo, [1, 4, -3]);
    while (!(await button(ben, "Skip").isVisible())) await ben.clock.runFor(20);
    const told = new Set();
    while (await button(ben, "Skip").isVisible()) {
      const parts = await ben
        .locator(
          ".pile-secret:not(.turned), .mix-up.new bdi, .hit, .narration > p, .sheep-stage h2",
        )
        .allTextContents();
      // Which of these guesses are lucky hits depends on the deal.
      const line = parts.map((part) => part.replace(/🍀.*/, "")).join(" ");
      if (line && !told.has(line)) await expectShowFits(ben);
      if (line) told.add(line);
      await ben.clock.runFor(500);
    }
    expect([...told]).toEqual([
      "What did Anna draw?",
      "What did Anna draw? Cleo",
      "Ben+2★ One did not get it. That costs Anna 1 star.",
      "What did Ben draw?",
      "Cleo+2★ Anna+1★ Everyone got it!",
      "What did Cleo draw?",
      "Nobody got it. That costs Cleo 3 stars.",
      "Who is the black sheep?",
      "Cleo is the black sheep!",
    ]);
    await expectScores(ben, [1, 4, -3]);
  });
});

test("R14, R16, R17: wrong terms, a foul, and too few to play on", async ({
  server,
  newPlayer,
}) => {
  const pages = await seatPlayers({ server, newPlayer }, 3);
  const [anna, ben, cleo] = pages;
  await button(anna, "Start").click();
  await playToResult(pages, ROUNDS_OF_THREE[3]);

  await object(cleo, "Cleo", "I drew the wrong word");
  await button(anna, "Agree").click();
  await expect(cleo.getByText("Votes so far: 1. It takes 2")).toBeVisible();
  await expectScores(cleo, [6, 5, 3]);
  await button(ben, "Agree").click();
  // C's pile pays nobody: 2-0+2, 2-0+2, 2-3+0.
  await expectScores(cleo, [4, 4, -1]);

  await object(anna, "Ben", "Call a foul");
  await button(ben, "Accept").click();
  // Nor does B's: 0-0+2, 2-3+0, 1-3+0.
  await expectScores(anna, [2, -1, -2]);
  await expect(ben.locator(".own-sum")).toContainText("A foul counts as guessed by nobody");
  await leaveResult(pages);

  const secrets = await deal(pages);
  await useMenu(cleo, "I drew the wrong word");
  await play(pages, secrets, "A+B B+A A2 B2 C0");
  await button(anna, "Skip for all").click();
  await expectScores(anna, [3, 3, -3]);

  await useMenu(cleo, "Leave the table");
  await expect
    .poll(async () => plain(await ben.locator(".toasts").innerText()))
    .toBe("Cleo has left the table.");
  await button(anna, "End the game").click();
  await button(anna, "Yes, end it").click();
  await expect(heading(ben)).toHaveText("Anna wins!");
});
