import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { downloadHashes } from "./support/download-hashes.ts";
import { test as base, expect } from "./support/fixtures.ts";
import { otherEngines } from "./support/other-engines.ts";

const PAINTED = {
  format: 1,
  seed: "9",
  world: { grid: 129, wrap: true, sea_level: 0.3, length_m: 8000 },
  land: [
    { generator: "simplex", warp: 0.4 },
    { generator: "diamond-square", method: "smooth", strength: 0.3 },
  ],
  theme: { interpolation: "square-distance", grain: 6 },
  light: { mode: "west" },
  layers: [
    {
      strokes: [
        {
          paint: { color: "#aa5522" },
          radius: 0.03,
          hardness: 0.4,
          points: [
            [0.2, 0.5],
            [1.1, 0.7],
          ],
        },
      ],
    },
  ],
};

const test = base.extend<object, { native: { links: string[]; hashes: string[] } }>({
  native: [
    async ({ hypso }, use, { project }) => {
      const [painted, picture] = [join(project.outputDir, "painted.hypso.json"), join(project.outputDir, "native.png")];
      await mkdir(project.outputDir, { recursive: true });
      await writeFile(painted, JSON.stringify(PAINTED));
      const links: string[] = [];
      const hashes: string[] = [];
      for (const map of [["--preset", "greece", "--set", "world.grid=257"], [painted], ["--preset", "caverns"]]) {
        const link = (await hypso("link", ...map)).trim();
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
