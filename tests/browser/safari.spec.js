// The styles and events that the server hands out, against what Safari on iOS 16.0 has.
import { lackingEvents, lackingStyles } from "./support/compatibility.js";
import { expect, test } from "./support/index.js";

/** What Safari may lack, and why no harm comes of it. */
const HARMLESS = {
  "@page": "print.spec.js prints without it",
  size: "belongs to @page",
  "accent-color": "the system's colour serves",
  "forced-color-adjust": "Safari forces no colours",
  outline: "only its corners stay square",
  resize: "the box scrolls",
  "size-adjust": "Hindi is a little larger",
  "word-break: auto-phrase": "Japanese breaks between any two characters, as it may",
  "text-wrap": "lines are less even",
  "user-select": "the prefixed one is beside it",
  contextrestored_event: "canvases are also repainted when the page returns",
  fullscreenchange_event: "no-sleep listens only where there is a wake lock",
  release_event: "the same",
};

/** Every file that the page names, and those that they name. @returns {Promise<Map<string, string>>} */
async function clientFiles(server) {
  const files = new Map([["", ""]]);
  for (const path of files.keys()) {
    const text = await (await fetch(`${server.directUrl}/${path}`)).text();
    files.set(path, text);
    for (const [name] of text.matchAll(/[\w-]+-[A-Z\d]{8}\.(css|js)\b/g)) {
      if (!files.has(`assets/${name}`)) files.set(`assets/${name}`, "");
    }
  }
  return files;
}

test("the client needs nothing that Safari 16 lacks", async ({ server }) => {
  const lacking = [...(await clientFiles(server))].flatMap(([path, text]) =>
    path.endsWith(".css") ? lackingStyles(text) : lackingEvents(text),
  );
  // A phone has no cursor.
  const kinds = new Set(lacking.filter((feature) => !feature.startsWith("cursor")));
  expect([...kinds].sort()).toEqual(Object.keys(HARMLESS).sort());
});
