// Finds the browsers installed on this computer; none is downloaded.
import { existsSync } from "node:fs";
import type { Page } from "@playwright/test";
import { findOnPath } from "./shell.ts";

function find(setting: string, names: string[], places: string[] = []): string | undefined {
  return process.env[setting] ?? findOnPath(...names) ?? places.find(existsSync);
}

export const browsers = {
  chromium: find(
    "HYPSO_CHROMIUM",
    ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
  ),
  firefox: find("HYPSO_FIREFOX", ["firefox-esr", "firefox"], ["/Applications/Firefox.app/Contents/MacOS/firefox"]),
  webkit: find("HYPSO_WEBKIT_DRIVER", ["WebKitWebDriver"]),
};

export const chromiumOptions = {
  executablePath: browsers.chromium,
  // Software WebGL, for computers without a graphics card.
  args: [
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--disable-accelerated-2d-canvas",
    "--disable-gpu-compositing",
  ],
};

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** Waits until the finished picture is on screen. */
export async function settled(page: Page): Promise<void> {
  await page.locator('[aria-label="Map"][aria-busy="false"]').waitFor({ state: "attached", timeout: 120_000 });
}
