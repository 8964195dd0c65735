import { expect, test } from "vitest";
import { foldedView, repeatsOf } from "./repeats.ts";

const BOTH = { across: true, down: true };
const WIDE = { left: -0.5, top: -0.25, right: 2, bottom: 0.5 };

test("a view is folded only along the axes where it shows a whole map", () => {
  expect(foldedView(WIDE, BOTH)).toEqual({
    area: { left: 0, top: -0.25, right: 1, bottom: 0.5 },
    repeat: { across: false, down: true },
  });
  expect(foldedView(WIDE).area).toEqual(WIDE);
});

test("an area shows once for each turn that brings it into view", () => {
  const spot = { left: 0.25, top: 0.625, right: 0.75, bottom: 0.875 };
  expect(repeatsOf(spot, WIDE, BOTH).map(({ left, top }) => [left, top])).toEqual([
    [-0.75, -0.375],
    [0.25, -0.375],
    [1.25, -0.375],
  ]);
  expect(repeatsOf(spot, WIDE)).toEqual([spot]);
});
