// How a lattice is cut into tiles. The cuts are fixed, so that renderers can cache by window.
import { type Area, areaOf, clamp, type Lattice, type SampleWindow } from "../engine/space.ts";
import type { Piece } from "./protocol.ts";

const TILE = 128;
/** Slopes and soft edges show a change this many samples away. */
const DAMAGE_MARGIN = 2;

interface Span {
  start: number;
  length: number;
}

/** A small lattice has smaller tiles, so that renderers can still share it. */
const tileSide = ({ columns, rows }: Lattice): number => (Math.max(columns, rows) - 1 > TILE ? TILE : TILE / 2);

function spans(from: number, to: number, samples: number, side: number, repeats: boolean): Span[] {
  const last = Math.max(0, Math.ceil((samples - 1) / side) - 1);
  const index = (sample: number) => {
    const tile = Math.floor(sample / side);
    return repeats ? tile : clamp(tile, 0, last);
  };
  const first = index(Math.floor(from * (samples - 1)));
  return Array.from({ length: index(Math.ceil(to * (samples - 1))) - first + 1 }, (_, offset) => {
    const start = (first + offset) * side;
    // The closing sample of a 2^k+1 lattice joins the last tile, instead of making a sliver.
    return { start, length: !repeats && first + offset === last ? samples - start : side };
  });
}

export interface Repeat {
  across: boolean;
  down: boolean;
}

/** The tiles that cover an area, row by row. */
export function tilesCovering(area: Area, { columns, rows }: Lattice, repeat?: Repeat): SampleWindow[] {
  const side = tileSide({ columns, rows });
  const across = spans(area.left, area.right, columns, side, repeat?.across ?? false);
  return spans(area.top, area.bottom, rows, side, repeat?.down ?? false).flatMap((down) =>
    across.map(({ start, length }) => ({ columns, rows, x: start, y: down.start, width: length, height: down.length })),
  );
}

/** The window that holds all of a list from `tilesCovering`. */
export function boundsOf(tiles: SampleWindow[]): SampleWindow {
  const [first, last] = [tiles[0], tiles.at(-1)];
  if (!first || !last) throw new Error("No tiles to bound");
  return { ...first, width: last.x + last.width - first.x, height: last.y + last.height - first.y };
}

export function joined(a: SampleWindow | undefined, b: SampleWindow): SampleWindow {
  if (!a) return b;
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    ...a,
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/** Of a span, the samples that a change between two positions shows in. With `wrap`, its repeats count too. */
function spanChanged(
  from: number,
  to: number,
  start: number,
  length: number,
  cells: number,
  wrap: boolean,
): Span | undefined {
  const [first, last] = [Math.ceil(from * cells) - DAMAGE_MARGIN, Math.floor(to * cells) + DAMAGE_MARGIN];
  const end = start + length - 1;
  const [leastTurns, mostTurns] = wrap
    ? [Math.ceil((start - last) / cells), Math.floor((end - first) / cells)]
    : [0, 0];
  const [low, high] = [Math.max(start, first + leastTurns * cells), Math.min(end, last + mostTurns * cells)];
  return leastTurns <= mostTurns && low <= high ? { start: low, length: high - low + 1 } : undefined;
}

/** The smallest part of a tile that holds all that changes in these areas show in. */
export function partChanged(tile: SampleWindow, areas: Area[], wrap: boolean): SampleWindow | undefined {
  let part: SampleWindow | undefined;
  for (const { left, top, right, bottom } of areas) {
    const down = spanChanged(top, bottom, tile.y, tile.height, tile.rows - 1, wrap);
    const across = down && spanChanged(left, right, tile.x, tile.width, tile.columns - 1, wrap);
    if (across)
      part = joined(part, { ...tile, x: across.start, y: down.start, width: across.length, height: down.length });
  }
  return part;
}

/** The parts of coarser tiles that it takes to fill these places. */
export function piecesUnder(places: SampleWindow[], tiles: SampleWindow[]): Piece[] {
  const areas = places.map((place) => areaOf(place));
  return tiles.flatMap((tile) => {
    const part = partChanged(tile, areas, false);
    return part ? { ...part, tile } : [];
  });
}

export const samplesIn = (windows: SampleWindow[]): number =>
  windows.reduce((sum, { width, height }) => sum + width * height, 0);

/** Which renderer draws a tile: always the same one, and a different one from its neighbors. */
export function laneOf(tile: SampleWindow, lanes: number): number {
  const side = tileSide(tile);
  const lane = (tile.x / side + (tile.y / side) * Math.ceil(lanes / 2)) % lanes;
  return (lane + lanes) % lanes;
}
