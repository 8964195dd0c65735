// Learns how fast this computer draws, to choose between sharp pictures and quick ones.

/** Redrawing new land costs more than recoloring it, so each finds its own draft size. A rung's is fixed. */
export type DraftKind = "land" | "look" | "rung";

const DRAFT_MILLISECONDS = 25;
/** Each step halves the draft's side. */
const COARSEST_DRAFT = 3;
/** For each level below the view's, how far over its time a brush may run before it goes down there. Two is a blur. */
const OVERRUNS = [1, 1.3, 1.5];
export const COARSEST_BRUSH = OVERRUNS.length;
/** The renderers' share of a frame. The rest is for the edit before them and the canvas after. */
const BRUSH_MILLISECONDS = 8;
const LEAST_BRUSH_MILLISECONDS = 2.5;
/** A level down has a quarter of the samples, but some costs stay. */
const GAIN_PER_LEVEL = 3;
/** A brush turns sharper only if all its latest moves would leave this share of the time to spare, or it would flicker. */
const SHARPENING_SLACK = 0.2;

export class DraftPace {
  /** How many levels below the view's each kind of draft is drawn. */
  readonly coarseness: Record<DraftKind, number> = { land: 2, look: 1, rung: 1 };
  private lastWasSlow = false;

  /** The first draft at a new size finds cold caches, so it takes two slow ones to go coarser. */
  note(kind: DraftKind, used: number, milliseconds: number): void {
    if (kind === "rung") return;
    const slow = milliseconds > DRAFT_MILLISECONDS * 1.3;
    const coarser = slow && this.lastWasSlow;
    this.lastWasSlow = slow && !coarser;
    if (coarser) this.coarseness[kind] = Math.min(COARSEST_DRAFT, used + 1);
    else if (milliseconds * 4 < DRAFT_MILLISECONDS) this.coarseness[kind] = Math.max(0, used - 1);
  }
}

const MOVES_REMEMBERED = 7;

/** One figure of each of the latest moves. */
class Recent {
  private readonly latest: number[];

  constructor(guess: number) {
    this.latest = [guess, guess];
  }

  /** The median, since any one move may have met a cold cache or a busy core. */
  get usual(): number {
    return [...this.latest].sort((a, b) => a - b)[this.latest.length >> 1] ?? 0;
  }

  get most(): number {
    return Math.max(...this.latest);
  }

  note(measured: number): void {
    if (this.latest.push(measured) > MOVES_REMEMBERED) this.latest.shift();
  }
}

export class BrushPace {
  /** For one sharp sample. */
  private readonly drawingMilliseconds = new Recent(0.00007);
  /** On messages, and on cores that the page and the browser need too. */
  private readonly waitingMilliseconds = new Recent(3);
  private readonly samples = new Recent(0);
  private last = 0;

  /** How many levels down to draw a move that changes this many samples for each renderer. */
  coarsenessFor(samples: number): number {
    this.samples.note(samples);
    const allowed = Math.max(LEAST_BRUSH_MILLISECONDS, BRUSH_MILLISECONDS - this.waitingMilliseconds.usual);
    const fitting = OVERRUNS.findIndex((overrun, levels) => {
      const load = levels < this.last ? this.samples.most / (1 - SHARPENING_SLACK) : samples;
      return (load * this.drawingMilliseconds.usual) / GAIN_PER_LEVEL ** levels <= allowed * overrun;
    });
    this.last = fitting < 0 ? COARSEST_BRUSH : fitting;
    return this.last;
  }

  /** `drawing` is the mean of the renderers' own times, and `total` how long the page waited for them all. */
  note(samples: number, coarseness: number, drawing: number, total: number): void {
    this.drawingMilliseconds.note((drawing * GAIN_PER_LEVEL ** coarseness) / samples);
    this.waitingMilliseconds.note(Math.max(0, total - drawing));
  }
}
