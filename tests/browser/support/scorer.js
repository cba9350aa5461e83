// A round's scores by R3 and R10 to R12, with nothing from the server's rules.

const OWN_TOKENS = { 3: [2, 1], 4: [2, 1, 1], 5: [3, 2, 1, 1], 6: [3, 2, 1, 1, 1] };

/**
 * @param {string[]} names of those at one table
 * @param {{by: string, on: string, right: boolean}[]} guesses in the order in which they were laid
 * @param {Map<string, number>} black the stars on each one's black token, if they took one
 * @returns {Map<string, number>}
 */
export function scoreTable(names, guesses, black) {
  const kept = new Map(names.map((name) => [name, [...OWN_TOKENS[names.length]]]));
  const won = new Map(names.map((name) => [name, 0]));
  for (const { by, on, right } of guesses) {
    if (right) won.set(by, won.get(by) + kept.get(on).shift());
  }
  const wrong = (name) => guesses.filter(({ by, right }) => by === name && !right).length;
  const sheep = names.find((name) =>
    names.every((other) => other === name || wrong(name) > wrong(other)),
  );
  return new Map(
    names.map((name) => {
      const left = kept.get(name);
      const sign = name === sheep ? -1 : Number(left.length < names.length - 1);
      const lost = left.reduce((sum, stars) => sum + stars, 0);
      return [name, won.get(name) - lost + sign * (black.get(name) ?? 0)];
    }),
  );
}
