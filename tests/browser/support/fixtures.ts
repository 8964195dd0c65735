import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type BrowserContext, test as base, expect } from "@playwright/test";
import { buildCli } from "../../../scripts/cli.ts";
import { EditorPage } from "./editor-page.ts";

export { expect };

interface Fixtures {
  editor: EditorPage;
  /** Opens another editor in a profile with nothing stored. */
  cleanProfile: () => Promise<EditorPage>;
  /** Console errors and requests to other origins. Any left here fail the test; one that expects some takes them out. */
  problems: string[];
}

interface WorkerFixtures {
  /** Runs the `hypso` command and returns what it printed. */
  hypso: (...args: string[]) => Promise<string>;
}

function watch(context: BrowserContext, site: string, problems: string[]): void {
  context.on("weberror", (error) => problems.push(`uncaught: ${error.error().stack}`));
  context.on("console", (message) => {
    if (message.type() === "error") problems.push(`console: ${message.text()}`);
  });
  context.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !url.startsWith(site)) problems.push(`request outside the site: ${url}`);
  });
}

const site = () => process.env.HYPSO_URL ?? "";

export const test = base.extend<Fixtures, WorkerFixtures>({
  baseURL: async ({ browserName: _ }, use) => use(site()),
  problems: [
    async ({ context }, use) => {
      const problems: string[] = [];
      watch(context, site(), problems);
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
  editor: async ({ page }, use) => use(new EditorPage(page)),
  cleanProfile: async ({ browser, problems }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      watch(context, site(), problems);
      return new EditorPage(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  hypso: [
    async ({ browserName: _ }, use) => {
      const command = buildCli("debug");
      await use(async (...args) => (await promisify(execFile)(command, args, { maxBuffer: 1 << 28 })).stdout);
    },
    { scope: "worker", timeout: 1_200_000 },
  ],
});
