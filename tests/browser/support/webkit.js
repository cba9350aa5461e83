// The system's WebKitGTK on a screen of its own. Playwright cannot drive it, so this speaks WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freePort } from "./ports.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

export class WebKit {
  #home = mkdtempSync(join(tmpdir(), "kritzel-webkit-"));
  #screen = null;
  #driver = null;
  #url = "";

  /** @param {string} proxy the host and port through which it reaches everything */
  async start(proxy) {
    const screenFlags = "-displayfd 1 -screen 0 1200x1000x24 -nolisten tcp".split(" ");
    this.#screen = spawn("Xvfb", screenFlags, { stdio: ["ignore", "pipe", "ignore"] });
    await once(this.#screen, "spawn");
    const [display] = await once(this.#screen.stdout, "data");
    const env = {
      PATH: process.env.PATH,
      HOME: this.#home,
      LANG: "C.UTF-8",
      DISPLAY: `:${Number(display)}`,
      LIBGL_ALWAYS_SOFTWARE: "1",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      NO_AT_BRIDGE: "1",
      GTK_A11Y: "none",
      // Without an address, GTK would start a bus that outlives the browser.
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
    };
    const port = await freePort();
    // In a process group of its own, so that `dispose` can end all that it starts.
    const how = { env, stdio: "ignore", detached: true };
    this.#driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], how);
    await once(this.#driver, "spawn");
    this.#url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${this.#url}/status`)).toPass({ timeout: 15_000 });
    const capabilities = { alwaysMatch: { proxy: { proxyType: "manual", httpProxy: proxy } } };
    const { sessionId } = await this.#ask("/session", { capabilities });
    this.#url += `/session/${sessionId}`;
  }

  async dispose() {
    if (this.#driver?.pid && this.#driver.exitCode === null) {
      process.kill(-this.#driver.pid, "SIGKILL");
      await once(this.#driver, "exit");
    }
    if (this.#screen?.kill()) await once(this.#screen, "exit");
    rmSync(this.#home, { recursive: true, maxRetries: 5 });
  }

  /** @param {string} path @param {object} body */
  async #ask(path, body) {
    const response = await fetch(this.#url + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  /** Does not wait for the page to load, which a test may be holding up. @param {string} url */
  async goto(url) {
    await this.evaluate((to) => void setTimeout(() => location.assign(to)), url);
  }

  /** @param {Function} script runs in the page, with these arguments */
  evaluate(script, ...args) {
    return this.#ask("/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** @param {string} selector @returns {Promise<string[]>} */
  texts(selector) {
    const read = (css) => [...document.querySelectorAll(css)].map((part) => part.textContent);
    return this.evaluate(read, selector);
  }

  /** Waits for the element. @param {string} selector @returns {Promise<object>} WebDriver's reference */
  async find(selector) {
    let found;
    await expect(async () => {
      found = await this.#ask("/element", { using: "css selector", value: selector });
    }, selector).toPass({ timeout: 15_000 });
    return found;
  }

  /**
   * Clicks until something shows, since a click that comes as the screen changes may be lost.
   * @param {string} selector @param {string} outcome
   */
  async click(selector, outcome) {
    const shows = async () => expect(await this.texts(outcome), outcome).not.toEqual([]);
    const element = (await this.find(selector))[ELEMENT];
    await expect(async () => {
      await shows().catch(() => this.#ask(`/element/${element}/click`, {}));
      await expect(shows).toPass({ timeout: 2_000 });
    }).toPass({ timeout: 20_000 });
  }

  /** @param {string} selector @param {string} text */
  async type(selector, text) {
    await this.#ask(`/element/${(await this.find(selector))[ELEMENT]}/value`, { text });
  }

  /** With the mouse. @param {string} selector @param {import("./shapes.js").Stroke[]} shape */
  async draw(selector, shape) {
    const measure = (canvas) => canvas.getBoundingClientRect().toJSON();
    const box = await this.evaluate(measure, await this.find(selector));
    const moveTo = ([x, y]) => ({
      type: "pointerMove",
      x: Math.round(box.x + x * box.width),
      y: Math.round(box.y + y * box.height),
    });
    const actions = shape.flatMap(([first, ...rest]) => [
      moveTo(first),
      { type: "pointerDown", button: 0 },
      ...rest.map(moveTo),
      { type: "pointerUp", button: 0 },
    ]);
    await this.#ask("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}
