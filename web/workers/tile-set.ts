import { type Area, areaOf, type Lattice, overlaps, type SampleWindow, sameLattice } from "../engine/space.ts";
import type { Damage, RenderJob, Tile } from "./protocol.ts";
import { boundsOf, covering, laneOf, type Repeat, tilesCovering } from "./tiling.ts";

/** What a view wants drawn. */
export interface Framing {
  /** The lattice has 2^level + 1 samples on its long side. */
  level: number;
  latticeAt(level: number): Lattice;
  area: Area;
  view: string;
  repeat?: Repeat;
  withHeights?: boolean;
  /** A brush is in hand, so idle renderers should fill their caches for its coarse tiles. */
  forBrush?: boolean;
}

/** Where a view's tiles go. */
export interface TileSink {
  /** From now on, finished tiles lie within `bounds`. */
  reframe(bounds: SampleWindow): void;
  paint(tiles: Tile[]): void;
  /** A picture of the whole area, usually on a coarser lattice, as the tiles that fill `bounds`. */
  paintDraft(tiles: Tile[], bounds: SampleWindow): void;
  /** Stands a tile of a coarser lattice in for each of these places. Without it, strokes are always drawn sharp. */
  paintCoarse?(tiles: Tile[], places: SampleWindow[]): void;
}

/** Work for one renderer, and what to do with the outcome. */
export interface Batch extends RenderJob {
  finish(tiles: Tile[], milliseconds: number): void;
}

/** Redrawing new land costs more than recoloring it, so each finds its own draft size. A rung's is fixed. */
export type DraftKind = "land" | "look" | "rung";

interface Slot {
  window: SampleWindow;
  state: "fresh" | "stale" | "damaged";
  /** Whether its renderer has drawn the coarse version of this picture. */
  isPrepared?: boolean;
}

const DRAFT_MILLISECONDS = 25;
/** Each step halves the draft's side. */
const COARSEST_DRAFT = 3;
const COARSEST_LEVEL = 8;
/** For this long, new land gets only drafts until it is solved. Sharp tiles of it would slow the solver down. */
export const ROUGH_MILLISECONDS = 2000;
/** Short enough that a brush never waits long behind a batch. */
const BATCH_MILLISECONDS = 6;
/** Tiles under a moving brush that would take longer are drawn coarse, until it rests. */
const BRUSH_MILLISECONDS = 8;
/** Slopes and bilinear scaling read this many samples past a change. */
const DAMAGE_MARGIN = 2;

/** The tiles of one view, and which of them are out of date. */
export class TileSet {
  private framing?: Framing;
  private slots = new Map<string, Slot>();
  /** Counts changes to the whole picture. A tile from an earlier one would cover a newer draft. */
  private epoch = 0;
  private inFlight = 0;
  private draft?: DraftKind;
  private readonly coarseness: Record<DraftKind, number> = { land: 2, look: 1, rung: 1 };
  private roughUntil = 0;
  private lastDraftWasSlow = false;
  private tileMilliseconds = BATCH_MILLISECONDS;
  private brushTileMilliseconds = 1;
  private strokeIsSlow = false;

  /** A `background` set gets no drafts, waits for gestures to end, and doesn't keep the map busy. */
  constructor(
    private readonly sink: TileSink,
    readonly background = false,
  ) {}

  get wantsDraft(): boolean {
    return this.draft !== undefined && this.framing !== undefined;
  }

  /** Whether the view shows drafts of new land, and may go on doing so. */
  get isRough(): boolean {
    return performance.now() < this.roughUntil;
  }

  stopRoughing(): void {
    this.roughUntil = 0;
  }

  get isFresh(): boolean {
    return this.inFlight === 0 && [...this.slots.values()].every((slot) => slot.state === "fresh");
  }

  frame(framing: Framing): void {
    const lattice = framing.latticeAt(framing.level);
    const windows = tilesCovering(framing.area, lattice, framing.repeat);
    const [sample] = this.slots.values();
    const sameView = framing.view === this.framing?.view;
    if (!sameView) this.invalidate("land");
    if (sample && !sameLattice(sample.window, lattice)) {
      this.invalidate();
      this.slots.clear();
    }
    if (this.framing && JSON.stringify(framing.area) !== JSON.stringify(this.framing.area)) this.stopRoughing();
    this.framing = framing;

    const { left, top, right, bottom } = framing.area;
    const fromCenter = ({ x, y, width, height }: SampleWindow) =>
      Math.hypot(2 * x + width - (left + right) * lattice.columns, 2 * y + height - (top + bottom) * lattice.rows);
    const centerFirst = [...windows].sort((a, b) => fromCenter(a) - fromCenter(b));
    this.slots = new Map(
      centerFirst.map((window) => {
        const key = `${window.x},${window.y},${window.width},${window.height}`;
        return [key, this.slots.get(key) ?? { window, state: "stale" }];
      }),
    );
    this.sink.reframe(boundsOf(windows));
  }

  /** Marks everything out of date. With `draft`, a quick picture of the whole area comes first. */
  invalidate(draft?: DraftKind): void {
    this.epoch++;
    if (draft && !this.background && this.draft !== "land") this.draft = draft;
    if (draft === "land") this.roughUntil = performance.now() + ROUGH_MILLISECONDS;
    for (const slot of this.slots.values()) Object.assign(slot, { state: "stale", isPrepared: false });
  }

  damage(areas: Exclude<Damage, "all">, wrap: boolean): void {
    for (const slot of this.slots.values()) {
      const reach = areaOf(slot.window, DAMAGE_MARGIN);
      if (areas.some((area) => overlaps(reach, area, wrap))) slot.state = "damaged";
    }
  }

  /** The next tiles for a renderer: all its damaged ones, or else a few that are stale. */
  take(lane: number, lanes: number, brushMoves: boolean): Batch | undefined {
    if (!this.framing) return undefined;
    const mine = [...this.slots.values()].filter((slot) => laneOf(slot.window, lanes) === lane);
    const damaged = mine.filter((slot) => slot.state === "damaged");
    this.strokeIsSlow =
      brushMoves && (this.strokeIsSlow || damaged.length * this.brushTileMilliseconds > BRUSH_MILLISECONDS);
    if (this.strokeIsSlow && damaged.length > 0 && this.sink.paintCoarse) return this.takeCoarse(this.framing, damaged);

    const waiting = this.isRough || brushMoves ? [] : mine.filter((slot) => slot.state !== "fresh");
    const taken =
      damaged.length > 0 ? damaged : waiting.slice(0, Math.max(1, BATCH_MILLISECONDS / this.tileMilliseconds));
    if (taken.length === 0) return undefined;

    for (const slot of taken) slot.state = "fresh";
    const { epoch } = this;
    return this.batch(
      this.framing,
      taken.map((slot) => slot.window),
      (tiles, milliseconds) => {
        this.tileMilliseconds = Math.max(0.5, milliseconds / taken.length);
        if (brushMoves) this.timeBrush(milliseconds / taken.length);
        if (epoch === this.epoch) this.sink.paint(tiles);
      },
    );
  }

  /** A coarse tile that is drawn only to be thrown away. */
  takePreparation(lane: number, lanes: number): Batch | undefined {
    const { framing } = this;
    const slot = [...this.slots.values()].find((each) => !each.isPrepared && laneOf(each.window, lanes) === lane);
    if (!framing?.forBrush || !slot) return undefined;
    slot.isPrepared = true;
    const windows = [covering(slot.window, framing.latticeAt(framing.level - 1))];
    return { windows, view: framing.view, withHeights: false, finish: () => undefined };
  }

  private takeCoarse(framing: Framing, slots: Slot[]): Batch {
    for (const slot of slots) slot.state = "stale";
    const places = slots.map((slot) => slot.window);
    const lattice = framing.latticeAt(framing.level - 1);
    const { epoch } = this;
    return this.batch(
      framing,
      places.map((place) => covering(place, lattice)),
      (tiles, milliseconds) => {
        this.timeBrush((4 * milliseconds) / places.length);
        if (epoch === this.epoch) this.sink.paintCoarse?.(tiles, places);
      },
    );
  }

  private timeBrush(sharpTileMilliseconds: number): void {
    this.brushTileMilliseconds +=
      (Math.min(sharpTileMilliseconds, BRUSH_MILLISECONDS / 2) - this.brushTileMilliseconds) / 4;
  }

  /** One batch a renderer. They show together, even if the map has changed again, or a drag would show nothing. */
  takeDraft(lanes: number): Batch[] {
    const { framing, draft } = this;
    if (!framing || !draft) return [];
    this.draft = undefined;
    const level = Math.min(framing.level, Math.max(COARSEST_LEVEL, framing.level - this.coarseness[draft]));
    const windows = tilesCovering(framing.area, framing.latticeAt(level), framing.repeat);
    if (level === framing.level) for (const slot of this.slots.values()) slot.state = "fresh";

    const view = level < framing.level && framing.view === "picture" ? "sketch" : framing.view;

    const parts: Tile[][] = [];
    return Array.from({ length: lanes }, (_, lane) =>
      this.batch(
        { ...framing, view },
        windows.filter((window) => laneOf(window, lanes) === lane),
        (tiles, milliseconds) => {
          parts.push(tiles);
          if (parts.length < lanes || parts.flat().length < windows.length) return;
          this.sink.paintDraft(parts.flat(), boundsOf(windows));
          if (draft !== "rung") this.tuneDraft(draft, framing.level - level, milliseconds);
        },
      ),
    );
  }

  private batch({ view, withHeights = false }: Framing, windows: SampleWindow[], finish: Batch["finish"]): Batch {
    this.inFlight++;
    return {
      windows,
      view,
      withHeights,
      finish: (tiles, milliseconds) => {
        this.inFlight--;
        finish(tiles, milliseconds);
      },
    };
  }

  /** The first draft at a new size finds cold caches, so it takes two slow ones to go coarser. */
  private tuneDraft(kind: DraftKind, used: number, milliseconds: number): void {
    const slow = milliseconds > DRAFT_MILLISECONDS * 1.3;
    const coarser = slow && this.lastDraftWasSlow;
    this.lastDraftWasSlow = slow && !coarser;
    if (coarser) this.coarseness[kind] = Math.min(COARSEST_DRAFT, used + 1);
    else if (milliseconds * 4 < DRAFT_MILLISECONDS) this.coarseness[kind] = Math.max(0, used - 1);
  }
}
