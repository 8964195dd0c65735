import { type Area, areaOf, type SampleWindow, sameLattice, sameWindow, union } from "../engine/space.ts";
import type { Tile } from "../workers/protocol.ts";
import type { TileSink } from "../workers/tile-set.ts";

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser could not make a canvas, probably for lack of memory.");
  return context;
}

/** A canvas with one pixel for each sample of a window. */
class Raster {
  readonly canvas = document.createElement("canvas");
  private readonly context = context2d(this.canvas);
  window?: SampleWindow;

  reset(window: SampleWindow): void {
    this.window = window;
    if (this.canvas.width !== window.width || this.canvas.height !== window.height) {
      this.canvas.width = window.width;
      this.canvas.height = window.height;
    }
    this.context.clearRect(0, 0, window.width, window.height);
  }

  put({ window, pixels }: Tile): void {
    if (!this.window || !sameLattice(window, this.window)) return;
    this.context.putImageData(pixels, window.x - this.window.x, window.y - this.window.y);
  }

  /** Like `copy`, but only within windows of this raster's lattice. */
  copyInto(places: SampleWindow[], source: Raster): void {
    if (!this.window) return;
    this.context.save();
    this.context.beginPath();
    for (const { x, y, width, height } of places)
      this.context.rect(x - this.window.x, y - this.window.y, width, height);
    this.context.clip();
    this.copy(source);
    this.context.restore();
  }

  /** Replaces the part that another raster covers, scaling it if its lattice differs. */
  copy(source: Raster): void {
    if (!this.window || !source.window) return;
    const { x, y, columns, rows } = this.window;
    const area = areaOf(source.window);
    // On one lattice the copy must be exact, since those tiles won't be drawn again.
    const snap = sameLattice(this.window, source.window) ? Math.round : Number;
    const box = [
      snap(area.left * (columns - 1) + 0.5 - x),
      snap(area.top * (rows - 1) + 0.5 - y),
      snap((area.right - area.left) * (columns - 1)),
      snap((area.bottom - area.top) * (rows - 1)),
    ] as const;
    this.context.clearRect(...box);
    this.context.drawImage(source.canvas, ...box);
  }
}

/**
 * Joins a view's tiles into one picture, since tiles scaled one by one show seams. Until a tile
 * arrives, its place holds whatever was last known there: a draft, or the picture at the last zoom.
 */
export class Sheet implements TileSink {
  private current = new Raster();
  private spare = new Raster();
  private readonly draft = new Raster();
  /** A draft is shown as it is, and is only scaled into the sheet once tiles come to lie on it. */
  private showsDraft = false;

  constructor(private readonly onChange: (area: Area, isDraft?: boolean) => void) {}

  get canvas(): HTMLCanvasElement {
    return (this.showsDraft ? this.draft : this.current).canvas;
  }

  get window(): SampleWindow | undefined {
    return (this.showsDraft ? this.draft : this.current).window;
  }

  private takeInDraft(): void {
    if (this.showsDraft) this.current.copy(this.draft);
    this.showsDraft = false;
  }

  reframe(bounds: SampleWindow): void {
    if (sameWindow(bounds, this.current.window)) return;
    this.takeInDraft();
    this.spare.reset(bounds);
    this.spare.copy(this.current);
    [this.current, this.spare] = [this.spare, this.current];
  }

  paint(tiles: Tile[]): void {
    this.takeInDraft();
    for (const tile of tiles) this.current.put(tile);
    if (tiles.length > 0) this.onChange(tiles.map(({ window }) => areaOf(window, 1)).reduce(union));
  }

  paintCoarse(tiles: Tile[], bounds: SampleWindow, places: SampleWindow[]): void {
    if (!sameWindow(bounds, this.draft.window)) {
      this.takeInDraft();
      this.draft.reset(bounds);
    }
    for (const tile of tiles) this.draft.put(tile);
    if (!this.showsDraft) this.current.copyInto(places, this.draft);
    this.onChange(places.map((place) => areaOf(place, 1)).reduce(union));
  }

  paintDraft(tiles: Tile[], bounds: SampleWindow): void {
    this.draft.reset(bounds);
    for (const tile of tiles) this.draft.put(tile);
    this.showsDraft = true;
    this.onChange(areaOf(bounds, 1), true);
  }
}
