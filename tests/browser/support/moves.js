// What several socket players do together.

/** @typedef {import("./socket-player.js").SocketPlayer} SocketPlayer */

/** Each sends the command as soon as it is allowed. @param {SocketPlayer[]} players */
export async function allSend(players, command) {
  for (const player of players) {
    await player.until(({ you }) => you.may.includes(command.type));
    await player.send(command);
  }
}

/** Ready for the round after `phase`. @param {SocketPlayer[]} players @param {string} phase */
export async function allReady(players, phase) {
  for (const player of players) await player.until(({ table }) => table.phase === phase);
  await allSend(players, { type: "ready", on: true });
}
