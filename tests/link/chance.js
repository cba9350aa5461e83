// Chance from a seed: xorshift on 32 bits.

export class Chance {
  #state;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  /** From 0 to just under 1. */
  share() {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return (this.#state >>> 0) / 2 ** 32;
  }

  /** A whole number; both ends are included. */
  between(low, high) {
    return low + Math.floor(this.share() * (high - low + 1));
  }

  oneIn(count) {
    return this.share() * count < 1;
  }

  pick(list) {
    return list[this.between(0, list.length - 1)];
  }
}
