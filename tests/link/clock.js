// Time that passes only when told to.

export class Clock {
  nowMs = 0;
  #timers = new Map();
  #lastId = 0;

  /** @param {number} ms @param {() => void} action @returns {number} the timer's id */
  after(ms, action) {
    this.#timers.set(++this.#lastId, { atMs: this.nowMs + ms, action });
    return this.#lastId;
  }

  cancel(id) {
    this.#timers.delete(id);
  }

  /** Runs what falls due, earliest first, and of equals the one that was set first. */
  pass(ms) {
    const endMs = this.nowMs + ms;
    for (;;) {
      let next = null;
      for (const entry of this.#timers) {
        if (entry[1].atMs <= endMs && (!next || entry[1].atMs < next[1].atMs)) next = entry;
      }
      if (!next) break;
      this.#timers.delete(next[0]);
      this.nowMs = next[1].atMs;
      next[1].action();
    }
    this.nowMs = endMs;
  }
}
