import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "./support/index.js";
import { BINARY } from "./support/server.js";

test("each bundle names its authors, and the licences are served", async ({ server }) => {
  const get = (path) => fetch(`${server.directUrl}/${path}`);
  const names = readdirSync(join(dirname(BINARY), "web/assets"));
  let all = "";
  for (const name of names.filter((name) => /\.(js|css)$/.test(name))) {
    const bundle = await (await get(`assets/${name}`)).text();
    expect(bundle, name).toMatch(/Kritzel: Copyright[^*]+notices\.txt \*\/\n$/);
    all += bundle;
  }
  const notices = await get("notices.txt");
  expect(notices.headers.get("content-type")).toBe("text/plain; charset=utf-8");
  const text = await notices.text();
  const credits = [...all.matchAll(/^(\S+): (.*)/gm)];
  for (const [, , line] of credits) expect(text).toContain(line);
  expect([...new Set(credits.map(([, name]) => name))].sort()).toEqual([
    "@fontsource/baloo-bhaijaan-2",
    "@fontsource/jua",
    "@fontsource/m-plus-rounded-1c",
    "@fontsource/noto-sans-sc",
    "@fontsource/nunito",
    "@fontsource/poppins",
    "@zakj/no-sleep",
    "gifenc",
    "perfect-freehand",
    "preact",
  ]);
});
