// The system's own Firefox, which Playwright drives over WebDriver BiDi.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "./index.js";
import { onPath } from "./programs.js";
import { HOST } from "./server.js";

const PREFERENCES = {
  "network.dns.localDomains": HOST,
  // Whatever Firefox itself would look up stays on this machine.
  "network.dns.forceResolve": "127.0.0.1",
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.dns.native_https_query": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "dom.security.https_first": false,
  // Downloads go to browser.download.dir, not to the home folder.
  "browser.download.folderList": 2,
};

export const test = base.extend({
  browserName: "firefox",
  channel: "moz-firefox",
  // To take one, Playwright adds a style that the page's policy refuses.
  screenshot: "off",

  /** More of about:config. */
  preferences: [{}, { option: true, scope: "worker" }],

  launchOptions: async ({ preferences }, use) => {
    const downloadsPath = mkdtempSync(join(tmpdir(), "kritzel-firefox-"));
    await use({
      executablePath: onPath("firefox-esr", "firefox"),
      downloadsPath,
      firefoxUserPrefs: { ...PREFERENCES, "browser.download.dir": downloadsPath, ...preferences },
    });
    rmSync(downloadsPath, { recursive: true });
  },

  /** `savedFiles()` names them. Over BiDi, Playwright reports no download of a blob. */
  savedFiles: ({ launchOptions }, use) => use(() => readdirSync(launchOptions.downloadsPath)),
});
