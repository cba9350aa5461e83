// What a page is sent, with whole views in place of patches.
import { Views } from "./client.js";

/** For one socket. @returns {(text: string) => object} */
function reader() {
  const views = new Views();
  return (text) => {
    const message = JSON.parse(text);
    return ["view", "patch"].includes(message.type) ? views.follow(message) : message;
  };
}

/** The text messages so far, in a list that grows. @param {"framereceived" | "framesent"} event */
export function overhear(page, event = "framereceived") {
  const messages = [];
  page.on("websocket", (socket) => {
    const read = reader();
    socket.on(event, ({ payload }) => {
      if (typeof payload === "string") messages.push(read(payload));
    });
  });
  return messages;
}

/** Lets `edit` change each view on its way to the page. @param {(view, socket) => void} edit */
export function editViews(page, edit) {
  return page.routeWebSocket(/\/ws$/, (socket) => {
    const read = reader();
    socket.connectToServer().onMessage((data) => {
      const message = typeof data === "string" ? read(data) : null;
      if (message?.type === "view") edit(message, socket);
      socket.send(message ? JSON.stringify(message) : data);
    });
  });
}
