// scripts/cluster, in the place of a single server.
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { BINARY, HOST } from "./server.js";

export class Cluster {
  #folder = `/tmp/kritzel-cluster-${randomUUID()}`;

  /** @param {...string} words */
  async run(...words) {
    const env = { ...process.env, KRITZEL_BIN: BINARY, KRITZEL_CLUSTER: this.#folder };
    await promisify(execFile)("scripts/cluster", words, { env });
  }

  /** @param {string} part */
  #portOf(part) {
    return Number(readFileSync(`${this.#folder}/${part}.port`, "utf8"));
  }

  get url() {
    return `http://${HOST}:${this.#portOf("haproxy")}`;
  }

  /** @param {string} node @returns {Promise<number>} */
  async playersOn(node) {
    const metrics = await fetch(`http://127.0.0.1:${this.#portOf(node)}/metrics`);
    return Number(/^kritzel_players (\d+)/m.exec(await metrics.text())[1]);
  }
}
