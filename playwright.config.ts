import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/browsers.ts";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/support/serve.ts",
  forbidOnly: true,
  // One editor already keeps every core busy.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    viewport: { width: 1100, height: 720 },
    actionTimeout: 30_000,
    launchOptions: chromiumOptions,
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
