import { defineConfig } from "@playwright/test";
import { onPath } from "./tests/browser/support/programs.js";
import { HOST } from "./tests/browser/support/server.js";

export default defineConfig({
  testDir: "tests/browser",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  // The tests are plain JavaScript, and run faster as they are.
  build: { external: ["**/*"] },
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: {
      // The same engine without the browser around it, which is much cheaper to run.
      executablePath: onPath("chromium-headless-shell", "chromium", "chromium-browser"),
      // Browsers treat localhost as secure, which would hide what phones on a home network lack.
      args: [
        `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
        "--no-proxy-server",
        // Emulating a graphics chip costs far more than drawing without one.
        "--disable-gpu",
      ],
    },
  },
});
