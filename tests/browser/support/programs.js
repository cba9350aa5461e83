import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string[]} names @returns {string | undefined} the first such program on the PATH */
export function onPath(...names) {
  return process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}
