// A page's socket, led through the test so that it can be slow, cut or turned away.

export class Wire {
  /** Added in each direction. */
  lagMs = 0;
  #socket = null;
  /** While the wire is cut, how each new socket is closed. */
  #refusal = null;

  /** Call it before the page opens its socket. @param {import("@playwright/test").Page} page */
  static async into(page) {
    const wire = new Wire();
    await page.routeWebSocket(/\/ws$/, (socket) => wire.#connect(socket));
    return wire;
  }

  /** @param {{code?: number, reason?: string}} [refusal] */
  async cut(refusal = {}) {
    this.#refusal = refusal;
    await this.#socket?.close(refusal);
  }

  mend() {
    this.#refusal = null;
  }

  #connect(socket) {
    this.#socket = socket;
    if (this.#refusal) return socket.close(this.#refusal);
    const server = socket.connectToServer();
    socket.onMessage((data) => setTimeout(() => server.send(data), this.lagMs));
    server.onMessage((data) => setTimeout(() => socket.send(data), this.lagMs));
  }
}
