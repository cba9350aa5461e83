// Bundles the client into the folder given as argument. Everything under assets/ has a hash in its
// name, so browsers may keep it for ever.
import { createHash } from "node:crypto";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { fontsPlugin } from "./fonts.mjs";
import { CODES, directionOf, stringsOf } from "./strings.mjs";

const web = dirname(fileURLToPath(import.meta.url));
const root = dirname(web);
const main = join(web, "src/main.tsx");
const out = resolve(process.argv[2]);

/**
 * @param {string} script
 * @returns {(key: string) => boolean} whether the script names a string, or builds its key as in
 * `error.${code}`
 */
function usedBy(script) {
  const built = (script.match(/`\w+\.[\w.]*\$\{/g) ?? []).map((start) => start.slice(1, -2));
  return (key) => script.includes(`"${key}"`) || built.some((start) => key.startsWith(start));
}

const strings = Object.fromEntries(CODES.map((code) => [code, stringsOf(code)]));
const stringsHash = createHash("sha256").update(JSON.stringify(strings));

/**
 * Each language gets two files: the strings of the first load, and those of the lazy modules.
 * @param {(key: string) => boolean} isFirst @returns {string} the hash in all their names
 */
function writeStrings(isFirst) {
  const firstKeys = Object.keys(strings.en).filter(isFirst);
  const hash = stringsHash.update(firstKeys.join()).digest("hex").slice(0, 8);
  for (const code of CODES) {
    const write = (name, entries) =>
      writeFileSync(
        join(out, `assets/${name}-${hash}.json`),
        JSON.stringify(Object.fromEntries(entries)),
      );
    const part = (first) => Object.entries(strings[code]).filter(([key]) => isFirst(key) === first);
    write(code, [...part(true), ["direction", directionOf(code)]]);
    write(`lazy-${code}`, part(false));
  }
  return hash;
}

/** @param {string} folder @returns {string} the first copyright line of its licence */
function copyrightIn(folder) {
  const licence = readdirSync(folder).find((name) => name.startsWith("LICENSE"));
  const lines = readFileSync(join(folder, licence), "utf8").split(/\r?\n| \S+\.ttf:/);
  return lines.find((line) => line.trim() && !/licen[cs]e/i.test(line));
}

/**
 * Minifying drops all comments, and the licences ask that their copyright lines stay.
 * @param {string} file @param {Record<string, {bytesInOutput: number}>} inputs
 */
function credit(file, inputs) {
  const lines = new Set([`Kritzel: ${copyrightIn(root)}`]);
  for (const [input, { bytesInOutput }] of Object.entries(inputs)) {
    const [, folder, name] = /(?:cut:)?(.*node_modules\/((?:@[^/]+\/)?[^/]+))/.exec(input) ?? [];
    if (!folder || !bytesInOutput) continue;
    if (input.includes("pnnquant")) throw new Error(`${input} must stay out; see NOTICES.md`);
    lines.add(`${name}: ${copyrightIn(folder)}`);
  }
  appendFileSync(file, `/*! ${[...lines].join("\n")}\nThe licences are in ../notices.txt */\n`);
}

/** @returns {Promise<[string, {cssBundle?: string}]>} the entry's output file, and facts about it */
async function bundle(entry, options = {}) {
  const { metafile } = await build({
    entryPoints: [entry],
    outdir: join(out, "assets"),
    entryNames: "[name]-[hash]",
    target: ["es2020", "safari15"],
    charset: "utf8",
    // Its ready-made bundle cannot be split, and would bring the quantiser along.
    alias: { gifenc: join(root, "node_modules/gifenc/src/index.js") },
    bundle: true,
    minify: true,
    metafile: true,
    ...options,
  });
  const outputs = Object.entries(metafile.outputs);
  for (const [file, { inputs, imports }] of outputs.filter(([file]) => /\.(js|css)$/.test(file))) {
    const fonts = imports.filter(({ path }) => path.endsWith(".woff2"));
    credit(
      file,
      Object.assign({}, inputs, ...fonts.map(({ path }) => metafile.outputs[path].inputs)),
    );
  }
  const own = outputs.find(([, { entryPoint }]) => entryPoint?.endsWith(basename(entry)));
  // Lazy modules each get a copy of the main styles, which nothing asks for.
  for (const [, { cssBundle }] of outputs)
    if (cssBundle && cssBundle !== own[1].cssBundle) rmSync(cssBundle);
  return own;
}

/**
 * esbuild folds all CSS into the first load, even that of dynamic imports. An import of
 * "./page.css?lazy" gives the address of a sheet of its own instead; see src/lazy.tsx.
 * @param {import("esbuild").PluginBuild} plugin
 */
function keepLazySheetsApart(plugin) {
  plugin.onLoad({ filter: /\.css$/ }, async ({ path, suffix }) => {
    if (suffix !== "?lazy") return undefined;
    const [sheet] = await bundle(path);
    return { contents: `assets/${basename(sheet)}`, loader: "text" };
  });
}

/**
 * esbuild makes a chunk for each set of pages that share code, which would cut the first load into
 * dozens. If every lazy module imports the main one, all of that code falls into one.
 * @param {import("esbuild").PluginBuild} plugin
 */
function keepFirstLoadWhole(plugin) {
  const lazyModules = new Set();
  plugin.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
    if (kind === "dynamic-import") lazyModules.add(join(resolveDir, path));
    return undefined;
  });
  plugin.onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
    if (!lazyModules.has(path.replace(/\.tsx?$/, ""))) return undefined;
    const contents = `import ${JSON.stringify(main)};${readFileSync(path, "utf8")}`;
    return { contents, loader: "default" };
  });
}

/** One file for each picture that the picture cards name, so that a phone fetches only those of its round. */
function writePictures() {
  const set = createRequire(import.meta.url)("@iconify-json/fluent-emoji-flat/icons.json");
  const [, ...rows] = readFileSync(join(web, "../decks/pictures/icons.csv"), "utf8")
    .trim()
    .split("\n");
  const notice = "<!-- Copyright (c) Microsoft Corporation; see ../notices.txt -->";
  mkdirSync(join(out, "pictures"));
  for (const name of rows.flatMap((row) => row.split(",").slice(2))) {
    const box = `0 0 ${set.width} ${set.height}`;
    writeFileSync(
      join(out, "pictures", `${name}.svg`),
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${notice}${set.icons[name].body}</svg>`,
    );
  }
}

function writeNotices() {
  const [own, others] = ["LICENSE", "NOTICES.md"].map((name) => readFileSync(join(root, name)));
  writeFileSync(join(out, "notices.txt"), `# Kritzel\n\n${own}\n${others}`);
}

function emptyOut() {
  rmSync(out, { recursive: true, force: true });
  mkdirSync(join(out, "assets"), { recursive: true });
}

/** @returns {Promise<{script: string, cssBundle: string}>} the files of the first load */
async function bundleMain(hash) {
  const names = Object.fromEntries(CODES.map((code) => [code, strings[code]["language.name"]]));
  const [, { cssBundle, imports }] = await bundle(main, {
    define: { LANGUAGES: JSON.stringify(names), STRINGS_HASH: JSON.stringify(hash) },
    plugins: [
      fontsPlugin(`${out}-fonts`),
      { name: "lazy-sheets", setup: keepLazySheetsApart },
      { name: "first-load", setup: keepFirstLoadWhole },
    ],
    format: "esm",
    splitting: true,
  });
  // The entry is now a stub that imports that chunk, so the page names the chunk itself.
  return { script: imports[0].path, cssBundle };
}

// The script names the string files, and decides what is in them, so it is bundled twice.
emptyOut();
const isFirst = usedBy(readFileSync((await bundleMain("")).script, "utf8"));
emptyOut();
cpSync(join(web, "public"), out, { recursive: true });
writePictures();
writeNotices();
const { script, cssBundle } = await bundleMain(writeStrings(isFirst));
const page = readFileSync(join(web, "index.html"), "utf8")
  .replace("%SCRIPT%", `assets/${basename(script)}`)
  .replace("%STYLE%", `assets/${basename(cssBundle)}`)
  .replace(/\n\s*/g, "");
writeFileSync(join(out, "index.html"), page);
