// Bundles the client into the folder given as argument. Everything under assets/ has a hash in its
// name, so browsers may keep it for ever.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const web = dirname(fileURLToPath(import.meta.url));
const out = resolve(process.argv[2]);

/** The how-to and the rules are long, and fetched only when opened. */
const isManual = ([key]) => /^(rules|howto)\./.test(key);

/** @param {string} name @param {[string, string][]} entries @returns {string} the file's address */
function writeJson(name, entries) {
  const text = JSON.stringify(Object.fromEntries(entries));
  const url = `assets/${name}-${createHash("sha256").update(text).digest("hex").slice(0, 8)}.json`;
  writeFileSync(join(out, url), text);
  return url;
}

/** @returns {Record<string, {name: string, url: string, manualUrl: string}>} the languages, by code */
function writeStrings() {
  const merged = {};
  for (const file of readdirSync(join(web, "strings"))) {
    const code = file.split(".").at(-2);
    merged[code] = { ...merged[code], ...JSON.parse(readFileSync(join(web, "strings", file))) };
  }
  const languages = {};
  for (const [code, strings] of Object.entries(merged)) {
    const manual = Object.entries(strings).filter(isManual);
    const rest = Object.entries(strings).filter((entry) => !isManual(entry));
    languages[code] = {
      name: strings["language.name"],
      url: writeJson(code, rest),
      manualUrl: writeJson(`manual-${code}`, manual),
    };
  }
  return languages;
}

/** @returns {Promise<[string, {cssBundle?: string}]>} the entry's output file, and facts about it */
async function bundle(entry, options = {}) {
  const { metafile } = await build({
    entryPoints: [entry],
    outdir: join(out, "assets"),
    entryNames: "[name]-[hash]",
    loader: { ".woff2": "file" },
    target: ["es2020", "safari15"],
    charset: "utf8",
    bundle: true,
    minify: true,
    metafile: true,
    ...options,
  });
  return Object.entries(metafile.outputs).find(([, { entryPoint }]) =>
    entryPoint?.endsWith(basename(entry)),
  );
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

rmSync(out, { recursive: true, force: true });
mkdirSync(join(out, "assets"), { recursive: true });
cpSync(join(web, "public"), out, { recursive: true });

const [script, { cssBundle }] = await bundle(join(web, "src/main.tsx"), {
  define: { LANGUAGES: JSON.stringify(writeStrings()) },
  plugins: [{ name: "lazy-sheets", setup: keepLazySheetsApart }],
  format: "esm",
  splitting: true,
});
const page = readFileSync(join(web, "index.html"), "utf8")
  .replace("%SCRIPT%", `assets/${basename(script)}`)
  .replace("%STYLE%", `assets/${basename(cssBundle)}`)
  .replace(/\n\s*/g, "");
writeFileSync(join(out, "index.html"), page);
