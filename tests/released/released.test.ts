import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { buildCli } from "../../scripts/cli.ts";
import { fingerprint, output, pixelHash } from "./fingerprint.ts";
import { releases } from "./fixtures.ts";

const cli = buildCli("debug");

describe.each(releases)("$name", { timeout: 120_000 }, ({ maps, links, path }) => {
  test.each(Object.entries(maps))("%s gives the same map from its file, picture and link", async (name, frozen) => {
    const [project, picture, link] = [".hypso.json", ".png", ".link"].map((ending) => path(name + ending));
    expect(await fingerprint(cli, project)).toEqual(frozen);
    expect(pixelHash(readFileSync(picture))).toBe(frozen.pixels);

    const map = String(await output(cli, "new", project));
    for (const source of [picture, ...(existsSync(link) ? [readFileSync(link, "utf8").trim()] : [])]) {
      expect(String(await output(cli, "new", source))).toBe(map);
    }
  });

  test.each(Object.entries(links))("%s gives the same map", async (link, frozen) => {
    expect(await fingerprint(cli, link)).toEqual(frozen);
  });
});

test("format 1 is among the releases", () => expect(releases.map(({ name }) => name)).toContain("format-1"));

test.each(["preset", "theme"])("every %s that a link can name is frozen", async (part) => {
  const frozen = releases.flatMap(({ links }) =>
    Object.keys(links).map((link) => new URLSearchParams(link.slice(1)).get(part)),
  );
  const names = String(await output(cli, `${part}s`)).match(/^\S+/gm);
  expect(names.filter((name) => !frozen.includes(name))).toEqual([]);
});
