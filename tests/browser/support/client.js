// The client's own modules for ink, views and messages, compiled for Node.
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const MODULES = ["ink/codec", "ink/messages", "ink/pen", "ink/sheet", "link/views", "message"];

const { outputFiles } = buildSync({
  stdin: {
    contents: MODULES.map((name) => `export * from "./${name}";`).join(""),
    resolveDir: fileURLToPath(new URL("../../../web/src", import.meta.url)),
  },
  bundle: true,
  format: "iife",
  globalName: "client",
  write: false,
});

export const { decode, encode, format, packBatch, unpackNews, Pen, Sheet, SHEET_SIZE, Views } =
  new Function(`${outputFiles[0].text}; return client;`)();
