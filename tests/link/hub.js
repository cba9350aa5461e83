// The server's side: piped_hub.c as a child process.
import { spawn } from "node:child_process";
import { once } from "node:events";

const PROGRAM = process.env.KRITZEL_PIPED_HUB ?? "build-test/piped-hub";
/** Rounds run out, and absent players are given up on, within a short simulation. */
const CLOCK_RATE = 3;

export const DISK = { works: 0, slow: 1, fails: 2, failsAfterWriting: 3 };

export class Hub {
  #child;
  #ended;
  #input = [];
  #output = "";
  #waiting = null;

  /** @param {number} seed @param {(line: string) => void} trace */
  constructor(seed, trace) {
    this.trace = trace;
    this.#child = spawn(PROGRAM, [seed, CLOCK_RATE], { stdio: ["pipe", "pipe", "inherit"] });
    this.#ended = once(this.#child, "close");
    const fail = () => this.#waiting?.reject(new Error(`${PROGRAM} is missing or has crashed`));
    this.#ended.then(fail, fail);
    this.#child.stdin.on("error", fail);
    this.#child.stdout.setEncoding("utf8").on("data", (chunk) => {
      this.#output += chunk;
      if (/(^|\n)passed\n$/.test(this.#output.slice(-40))) this.#waiting.resolve();
    });
  }

  /** Takes effect with the next `pass`. */
  tell(...words) {
    this.#input.push(words.join(" "));
    this.trace(`> ${this.#input.at(-1)}`);
  }

  /** @returns {Promise<string[]>} the lines that the hub has answered */
  async pass(ms) {
    this.tell("pass", ms);
    this.#output = "";
    await new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#child.stdin.write(`${this.#input.splice(0).join("\n")}\n`);
    });
    return this.#output.split("\n").slice(0, -2);
  }

  async stop() {
    this.#child.stdin.end();
    const [status] = await this.#ended;
    if (status !== 0) throw new Error(`${PROGRAM} ended with ${status}`);
  }
}
