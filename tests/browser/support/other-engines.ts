// Firefox and WebKit as the system installs them, which Playwright can't drive.
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { browsers } from "../../../scripts/browsers.ts";
import { findOnPath } from "../../../scripts/shell.ts";

const LONGEST_MILLISECONDS = 200_000;

/** Opens a page and gives the value of a JavaScript expression there, awaited. */
export type Visit = (url: string, expression: string) => Promise<unknown>;

async function visitInFirefox(url: string, expression: string): Promise<unknown> {
  const timeouts = { timeout: LONGEST_MILLISECONDS, protocolTimeout: LONGEST_MILLISECONDS };
  const browser = await launch({ browser: "firefox", executablePath: browsers.firefox, ...timeouts });
  try {
    const page = await browser.newPage();
    await page.goto(url, timeouts);
    return await page.evaluate(expression);
  } finally {
    await browser.close();
  }
}

function freePort(): Promise<number> {
  return new Promise((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address() as { port: number };
      server.close(() => resolve(port));
    });
  });
}

async function visitInWebKit(url: string, expression: string): Promise<unknown> {
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["-a", browsers.webkit ?? "", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const address = `http://127.0.0.1:${port}`;
  async function post(path: string, body: object) {
    const response = await fetch(address + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    while (!(await fetch(`${address}/status`).catch(() => undefined))) {
      if (driver.exitCode !== null) throw new Error("WebKit's driver did not start");
      await delay(100);
    }
    const { sessionId } = await post("/session", {
      capabilities: { alwaysMatch: { timeouts: { script: LONGEST_MILLISECONDS } } },
    });
    await post(`/session/${sessionId}/url`, { url });
    return await post(`/session/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] });
  } finally {
    if (driver.pid && driver.exitCode === null) process.kill(-driver.pid);
  }
}

/** WebKitGTK's own process now and then stops on an internal assertion. A wrong answer is never retried. */
async function visitInWebKitAgainIfItCrashes(url: string, expression: string, tries = 3): Promise<unknown> {
  return visitInWebKit(url, expression).catch((error) => {
    if (tries === 1 || !/Could not parse script result|crash/.test(error.message)) throw error;
    console.log(`Trying again after: ${error.message}`);
    return visitInWebKitAgainIfItCrashes(url, expression, tries - 1);
  });
}

/** Each is absent where its browser is not installed. */
export const otherEngines: Record<string, Visit | undefined> = {
  Firefox: browsers.firefox ? visitInFirefox : undefined,
  WebKit: browsers.webkit && findOnPath("xvfb-run") ? visitInWebKitAgainIfItCrashes : undefined,
};
