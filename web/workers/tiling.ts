// How a lattice is cut into tiles. The cuts are fixed, so that renderers can cache by window.
import { type Area, areaOf, clamp, type Lattice, type SampleWindow } from "../engine/space.ts";

const TILE = 128;

interface Span {
  start: number;
  length: number;
}

function spans(from: number, to: number, samples: number, repeats: boolean): Span[] {
  const last = Math.max(0, Math.ceil((samples - 1) / TILE) - 1);
  const index = (sample: number) => {
    const tile = Math.floor(sample / TILE);
    return repeats ? tile : clamp(tile, 0, last);
  };
  const first = index(Math.floor(from * (samples - 1)));
  return Array.from({ length: index(Math.ceil(to * (samples - 1))) - first + 1 }, (_, offset) => {
    const start = (first + offset) * TILE;
    // The closing sample of a 2^k+1 lattice joins the last tile, instead of making a sliver.
    return { start, length: !repeats && first + offset === last ? samples - start : TILE };
  });
}

export interface Repeat {
  across: boolean;
  down: boolean;
}

/** The tiles that cover an area, row by row. */
export function tilesCovering(area: Area, { columns, rows }: Lattice, repeat?: Repeat): SampleWindow[] {
  const across = spans(area.left, area.right, columns, repeat?.across ?? false);
  return spans(area.top, area.bottom, rows, repeat?.down ?? false).flatMap((down) =>
    across.map(({ start, length }) => ({ columns, rows, x: start, y: down.start, width: length, height: down.length })),
  );
}

/** The window that holds all of a list from `tilesCovering`. */
export function boundsOf(tiles: SampleWindow[]): SampleWindow {
  const [first, last] = [tiles[0], tiles.at(-1)];
  if (!first || !last) throw new Error("No tiles to bound");
  return { ...first, width: last.x + last.width - first.x, height: last.y + last.height - first.y };
}

/** The window of another lattice that holds all of this one. */
export function covering(window: SampleWindow, lattice: Lattice): SampleWindow {
  const { left, top, right, bottom } = areaOf(window, -0.5);
  const [x, y] = [Math.floor(left * (lattice.columns - 1)), Math.floor(top * (lattice.rows - 1))];
  const [width, height] = [
    Math.ceil(right * (lattice.columns - 1)) - x + 1,
    Math.ceil(bottom * (lattice.rows - 1)) - y + 1,
  ];
  return { ...lattice, x, y, width, height };
}

/** Which renderer draws a tile: always the same one, and a different one from its neighbors. */
export function laneOf({ x, y }: SampleWindow, lanes: number): number {
  const lane = (x / TILE + (y / TILE) * Math.ceil(lanes / 2)) % lanes;
  return (lane + lanes) % lanes;
}
