// Writes the files under a folder as a C array of EmbeddedFile (src/base/embedded.h).
// Usage: node embed.mjs FOLDER SYMBOL OUT.c [--gzip] [--only .csv]
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const [folder, symbol, out, ...flags] = process.argv.slice(2);
const ending = flags.includes("--only") ? flags[flags.indexOf("--only") + 1] : "";

/** @type {(prefix: string) => string[]} */
const list = (prefix) =>
  readdirSync(join(folder, prefix))
    .sort()
    .flatMap((name) =>
      statSync(join(folder, prefix, name)).isDirectory()
        ? list(`${prefix}${name}/`)
        : [prefix + name],
    );

/** A string compiles far faster than a list of numbers. @type {(bytes: Buffer) => string} */
const literal = (bytes) =>
  `"${Array.from(bytes, (byte) => `\\${byte.toString(8)}`).join("")}", ${bytes.length}`;

const entries = list("")
  .filter((name) => name.endsWith(ending))
  .map((name) => {
    const plain = readFileSync(join(folder, name));
    const gzip = flags.includes("--gzip") ? gzipSync(plain, { level: 9 }) : plain;
    const pays = gzip.length < 0.9 * plain.length;
    return `{${JSON.stringify(name)}, ${literal(plain)},\n ${pays ? literal(gzip) : "NULL, 0"}},\n`;
  });

writeFileSync(
  out,
  `#include "base/embedded.h"\nconst EmbeddedFile ${symbol}[] = {\n${entries.join("")}{0}};\n`,
);
