// The client's own ink modules, compiled for Node.
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const { outputFiles } = buildSync({
  stdin: {
    contents: ["codec", "messages", "pen", "sheet"].map((m) => `export * from "./${m}";`).join(""),
    resolveDir: fileURLToPath(new URL("../../../web/src/ink", import.meta.url)),
  },
  bundle: true,
  format: "iife",
  globalName: "ink",
  write: false,
});

export const { decode, encode, packBatch, unpackNews, Pen, Sheet, SHEET_SIZE } = new Function(
  `${outputFiles[0].text}; return ink;`,
)();
