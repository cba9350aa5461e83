// Leads a browser that cannot be told about the made-up host to the test's server, and nowhere else.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";

export class ForwardProxy {
  #listener = createServer();
  #sockets = [];
  #fontsMayPass = Promise.resolve();

  /** @param {import("./server.js").Server} server @returns {Promise<string>} its own host and port */
  async start(server) {
    const target = { host: "127.0.0.1", port: server.port };
    this.#listener.on("connection", (socket) => this.#sockets.push(socket));
    this.#listener.on("request", async (asked, answer) => {
      const { pathname, search } = new URL(asked.url, server.url);
      if (/nunito-latin-\d/.test(pathname)) await this.#fontsMayPass;
      const { method, headers } = asked;
      const onward = request({ ...target, method, headers, path: pathname + search, agent: false });
      onward.on("response", (got) => got.pipe(answer.writeHead(got.statusCode, got.headers)));
      asked.pipe(onward).on("error", () => answer.destroy());
    });
    // WebKit asks for a WebSocket as for a page, without a tunnel.
    this.#listener.on("upgrade", ({ url, headers }, socket) => {
      const { pathname, search } = new URL(url, server.url);
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      const onward = connect(target);
      onward.write(`GET ${pathname}${search} HTTP/1.1\r\n${lines.join("")}\r\n`);
      pipeline(socket, onward, socket, () => {});
    });
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    return `127.0.0.1:${this.#listener.address().port}`;
  }

  /** @returns {() => void} lets them through */
  holdFonts() {
    let release;
    this.#fontsMayPass = new Promise((resolve) => (release = resolve));
    return release;
  }

  async dispose() {
    for (const socket of this.#sockets) socket.destroy();
    await once(this.#listener.close(), "close");
  }
}
