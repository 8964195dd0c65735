import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { releases } from "../released/fixtures.ts";
import { downloadHashes } from "./support/download-hashes.ts";
import { test as base, expect } from "./support/fixtures.ts";
import { otherEngines } from "./support/other-engines.ts";

const releasedLinks = releases
  .flatMap(({ maps, path }) => Object.keys(maps).map((name) => path(`${name}.link`)))
  .filter(existsSync);

const test = base.extend<object, { native: { links: string[]; hashes: string[] } }>({
  native: [
    async ({ hypso }, use, { project }) => {
      const picture = join(project.outputDir, "native.png");
      await mkdir(project.outputDir, { recursive: true });
      const links: string[] = [];
      const hashes: string[] = [];
      for (const map of ["#preset=greece", ...releasedLinks]) {
        const link = (await hypso("link", map)).trim();
        await hypso("export", link, "--as", "picture", "--threads", "3", "-o", picture);
        links.push(link);
        hashes.push(
          createHash("sha256")
            .update(await readFile(picture))
            .digest("hex"),
        );
      }
      await use({ links, hashes });
    },
    { scope: "worker", timeout: 240_000 },
  ],
});

test("Chromium downloads the command line's pictures", async ({ editor, page, native }) => {
  await editor.open(native.links[0]);
  expect(await page.evaluate(downloadHashes, native.links)).toEqual(native.hashes);
});

for (const [engine, visit] of Object.entries(otherEngines)) {
  if (!visit && !process.env.CI) {
    console.log(`Skipped ${engine}, which is not installed.`);
    continue;
  }
  test(`${engine} downloads the command line's pictures`, async ({ baseURL, native }) => {
    if (!visit) throw new Error(`${engine} is required, and is not installed`);
    const expression = `(${downloadHashes})(${JSON.stringify(native.links)})`;
    expect(await visit(`${baseURL}${native.links[0]}`, expression)).toEqual(native.hashes);
  });
}
