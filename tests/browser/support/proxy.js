// Real nginx and Caddy, run from the files in deploy/ with a test's names, ports and paths.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "@playwright/test";
import { freePort } from "./ports.js";
import { onPath } from "./programs.js";
import { HOST } from "./server.js";

/** @param {string} name @param {Record<string, string>} substitutes @returns {string} */
function deployed(name, substitutes) {
  let file = readFileSync(new URL(`../../../deploy/${name}`, import.meta.url), "utf8");
  for (const [from, to] of Object.entries(substitutes)) {
    expect(file).toContain(from);
    file = file.replaceAll(from, to);
  }
  return file;
}

/** Each gives the main configuration, and the command that runs it. */
const SETUPS = {
  nginx(folder, port, upstream) {
    const site = deployed("nginx.conf", {
      "listen 443": `listen 127.0.0.1:${port}`,
      "listen [::]:443": `listen unix:${folder}/socket`,
      "/etc/ssl/example.org": folder,
      "example.org": HOST,
      "127.0.0.1:8080": upstream,
      "/var/log/nginx/kritzel.log": "log",
    });
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
      .map((kind) => `${kind}_temp_path ${kind};`)
      .join(" ");
    return {
      config: `daemon off; master_process off; pid pid; error_log log; events {}
        http { access_log log; ${temporary}\n${site} }`,
      command: [onPath("nginx") ?? "/usr/sbin/nginx", "-e", "stderr", "-p", folder, "-c", "config"],
    };
  },

  caddy(folder, port, upstream) {
    const config = deployed("Caddyfile", {
      "\tlog default {": "admin off\nauto_https off\nskip_install_trust\nlog default {",
      "example.org {": `${HOST}:${port} {
        bind 127.0.0.1
        tls ${folder}/fullchain.pem ${folder}/privkey.pem`,
      "127.0.0.1:8080": upstream,
    });
    return {
      config,
      command: ["caddy", "run", "--adapter", "caddyfile", "--config", "config"],
    };
  },
};

/** @param {string} folder */
function makeCertificate(folder) {
  const key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem";
  const names = `-subj /CN=${HOST} -addext subjectAltName=DNS:${HOST}`;
  const args = `req -x509 ${key} ${names} -days 1 -out fullchain.pem`.split(" ");
  execFileSync("openssl", args, { cwd: folder, stdio: "pipe" });
}

export class ReverseProxy {
  #folder = mkdtempSync(join(tmpdir(), "kritzel-proxy-"));
  #process = null;
  #port = 0;

  get origin() {
    return `https://${HOST}:${this.#port}`;
  }

  /** All that it has logged, with the settings of Debian's package. */
  get log() {
    return readFileSync(join(this.#folder, "log"), "utf8");
  }

  /** The start page. */
  get url() {
    return `${this.origin}/kritzel/`;
  }

  /** @param {"nginx" | "caddy"} kind @param {import("./server.js").Server} server */
  async start(kind, server) {
    const folder = this.#folder;
    this.#port = await freePort();
    makeCertificate(folder);
    const { config, command } = SETUPS[kind](folder, this.#port, `127.0.0.1:${server.port}`);
    writeFileSync(join(folder, "config"), config);
    const env = { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
    const log = openSync(join(folder, "log"), "a");
    this.#process = spawn(command[0], command.slice(1), {
      cwd: folder,
      env,
      stdio: ["ignore", log, log],
    });
    closeSync(log);
    await once(this.#process, "spawn");
    const health = () => this.ask("/kritzel/healthz").catch((error) => `${error}\n${this.log}`);
    await expect
      .poll(health, { intervals: [50] })
      .toEqual(expect.objectContaining({ status: 200 }));
  }

  /**
   * A request with the path just as written, and with a body a POST.
   * @param {string} path @param {{from?: string, headers?: object, body?: string}} [how]
   * @returns {Promise<{status: number, headers: object, body: string}>}
   */
  async ask(path, { from, headers, body } = {}) {
    const asking = request({
      host: "127.0.0.1",
      port: this.#port,
      localAddress: from,
      agent: false,
      ca: readFileSync(join(this.#folder, "fullchain.pem")),
      method: body === undefined ? "GET" : "POST",
      path,
      headers: { host: `${HOST}:${this.#port}`, ...headers },
    });
    const [response] = await once(asking.end(body), "response");
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  async dispose() {
    if (this.#process?.kill()) await once(this.#process, "exit");
    rmSync(this.#folder, { recursive: true });
  }
}
