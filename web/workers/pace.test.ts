import { expect, test } from "vitest";
import { BrushPace } from "./pace.ts";

const [SMALL, LARGE] = [20_000, 120_000];

test("a brush whose moves vary in size stays coarse until they have all been small for a while", () => {
  const pace = new BrushPace();
  const levels = (moves: number[]) => moves.map((samples) => pace.coarsenessFor(samples));
  expect(levels([SMALL, LARGE, SMALL, SMALL, LARGE, SMALL])).toEqual([0, 1, 1, 1, 1, 1]);
  expect(levels(Array(7).fill(SMALL)).at(-1)).toBe(0);
});

test("a sharper level that proves too slow isn't tried at every other move", () => {
  const pace = new BrushPace();
  const levels = Array.from({ length: 60 }, () => {
    const level = pace.coarsenessFor(LARGE);
    const milliseconds = [60, 15, 1][level] ?? 1;
    pace.note(LARGE, level, milliseconds, milliseconds);
    return level;
  });
  const retries = levels.filter((level, move) => level < (levels[move - 1] ?? 0));
  expect(retries).toHaveLength(1);
});
