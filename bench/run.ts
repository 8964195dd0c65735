import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions, settled } from "../scripts/browsers.ts";
import { buildCli } from "../scripts/cli.ts";
import { CommandError } from "../scripts/shell.ts";
import { serveSite } from "../scripts/site.ts";
import type { Bench, Row, Topic } from "./harness.ts";
import { watchStolenTime } from "./stolen-time.ts";

const figure = (value: number) => (value >= 100 ? Math.round(value).toString() : value.toPrecision(3));

function printTable(topic: string, rows: Row[]): void {
  console.log(`\n## ${topic}\n\n| Work | Hypso | Beside | Ratio | Target |\n|---|---|---|---|---|`);
  for (const { work, value, unit, peer, target = "" } of rows) {
    const beside = peer ? `${peer.name}: ${figure(peer.value)} ${unit}` : "";
    const ratio = peer ? `${figure(peer.value / value)}×` : "";
    console.log(`| ${work} | ${figure(value)} ${unit} | ${beside} | ${ratio} | ${target} |`);
  }
}

/** Runs the named files of bench/topics, or all of them. */
export async function runBenchmarks(wanted: string[]): Promise<void> {
  const known = readdirSync(new URL("topics", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
  const unknown = wanted.find((topic) => !known.includes(topic));
  if (unknown) throw new CommandError(`No benchmark "${unknown}". There are: ${known.join(", ")}`);

  const site = await serveSite();
  try {
    console.log(`${cpus().length} × ${cpus()[0]?.model}`);
    for (const name of wanted.length > 0 ? wanted : known) await runTopic(name, site.url);
  } finally {
    await site.close();
  }
}

/** In a browser of its own, so that nothing is left over from another topic. */
async function runTopic(name: string, site: string): Promise<void> {
  const browser = await chromium.launch({
    ...chromiumOptions,
    args: [...chromiumOptions.args, "--js-flags=--expose-gc"],
  });
  const bench: Bench = {
    scratch: mkdtempSync(join(tmpdir(), "hypso-bench-")),
    cli: () => buildCli("release"),
    async openEditor(link = "", deviceScaleFactor = 1) {
      const page = await browser.newPage({
        viewport: { width: 1280, height: 800 },
        deviceScaleFactor,
        serviceWorkers: "block",
      });
      // tsx wraps named functions in this helper, also those that are sent to the page.
      await page.addInitScript("globalThis.__name = (value) => value");
      await page.goto(site + link);
      await settled(page);
      return page;
    },
  };
  try {
    const topic: Topic = (await import(`./topics/${name}.ts`)).default;
    const stolenShare = watchStolenTime();
    printTable(`${name} (Chromium ${browser.version()})`, await topic(bench));
    const stolen = stolenShare();
    if (stolen) console.log(`\nThe host took ${figure(100 * stolen)}% of the processor time for other machines.`);
  } finally {
    await browser.close();
    rmSync(bench.scratch, { recursive: true });
  }
}
