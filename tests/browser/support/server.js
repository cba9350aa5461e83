// The real binary, on loopback and with a data folder of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const HOST = "kritzel.test";
export const BINARY = process.env.KRITZEL_BIN ?? "build/kritzel";

export class Server {
  port = 0;
  /** More variables for its next start. */
  environment = {};
  #process = null;
  #dataHome = mkdtempSync(join(tmpdir(), "kritzel-"));

  /** @param {string[]} flags more flags for `kritzel serve` */
  constructor(flags) {
    this.flags = flags;
  }

  /** The start page as browsers open it, without the final slash. */
  get url() {
    return `http://${HOST}:${this.port}`;
  }

  /** The same for requests from Node, which does not know the made-up host. */
  get directUrl() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Starts on a free port, and after `stop` on the same one again. */
  async start() {
    const args = ["serve", "--bind", "127.0.0.1", "--port", `${this.port}`, ...this.flags];
    args.push("--data", join(this.#dataHome, "kritzel.db"));
    const env = { ...process.env, ...this.environment };
    const child = spawn(BINARY, args, { env, stdio: ["ignore", "pipe", "pipe"] });
    // Through a pipe, because a full disk would stop a log that goes to a file.
    child.stderr.on("data", (chunk) => process.stderr.write(chunk));
    this.port = await new Promise((resolve, reject) => {
      let output = "";
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`The server ended before it listened: ${output}`)));
      child.stdout.on("data", (chunk) => {
        output += chunk;
        const port = /http:\/\/127\.0\.0\.1:(\d+)\D/.exec(output)?.[1];
        if (port) resolve(Number(port));
      });
    });
    this.#process = child;
  }

  /** Fails if the server has crashed, or does not stop cleanly. @param {NodeJS.Signals} signal */
  async stop(signal = "SIGINT") {
    const child = this.#process;
    this.#process = null;
    if (!child) return;
    if (child.kill(signal)) await once(child, "exit");
    if (child.exitCode !== 0 && !(signal === "SIGKILL" && child.signalCode === signal)) {
      throw new Error(`The server ended with ${child.exitCode ?? child.signalCode}`);
    }
  }

  /** @param {NodeJS.Signals} [signal] */
  async restart(signal) {
    await this.stop(signal);
    await this.start();
  }

  /** Makes every write to a file fail, as on a full disk, or work again. @param {boolean} full */
  setDiskFull(full) {
    const limit = `--fsize=${full ? 1 : "unlimited"}:`;
    execFileSync("prlimit", ["--pid", `${this.#process.pid}`, limit]);
  }

  /** Runs one of the operator's commands on its journal. @returns {string} what that prints */
  operate(...words) {
    const journal = join(this.#dataHome, "kritzel.db");
    return execFileSync(BINARY, [...words, "--data", journal], { encoding: "utf8" });
  }

  async dispose() {
    await this.stop().finally(() => rmSync(this.#dataHome, { recursive: true }));
  }

  /** @returns {Promise<string>} the new room's code */
  async createRoom() {
    const response = await fetch(`${this.directUrl}/api/rooms`, { method: "POST" });
    if (response.status !== 201) throw new Error(`No room: ${await response.text()}`);
    return (await response.json()).code;
  }
}
