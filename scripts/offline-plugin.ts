import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { type Plugin, transformWithOxc } from "vite";

const SOURCE = "web/offline/service-worker.ts";

/** Every file under a folder, by its path there. */
export function filesIn(folder: string): [path: string, contents: Buffer][] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((file) => [relative(folder, file).replaceAll("\\", "/"), readFileSync(file)]);
}

/** Writes the service worker, with the list of the built files and a version that changes with any of them. */
export const offline: Plugin = {
  name: "offline",
  apply: "build",
  async writeBundle({ dir = "dist" }) {
    const built = filesIn(dir);
    const version = built.reduce((hash, [, contents]) => hash.update(contents), createHash("sha256")).digest("hex");
    const build = { version: version.slice(0, 16), files: built.map(([path]) => path) };
    const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8"), SOURCE);
    writeFileSync(join(dir, "service-worker.js"), `const BUILD = ${JSON.stringify(build)};\n${code}`);
  },
};
