import { gzipSync } from "node:zlib";
import { settled } from "../../scripts/browsers.ts";
import type { Topic } from "../harness.ts";

const download: Topic = async (bench) => {
  const page = await bench.openEditor();
  await page.reload();
  await settled(page);
  const addresses = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  let bytes = 0;
  for (const address of new Set([page.url(), ...addresses, ...page.workers().map((worker) => worker.url())])) {
    if (address.startsWith("http")) bytes += gzipSync(await (await fetch(address)).arrayBuffer()).length;
  }
  return [{ work: "Download before the first map, gzipped", value: bytes / 1000, unit: "kB", target: "700 kB" }];
};

export default download;
