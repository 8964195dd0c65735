// The page's one scheduler, fed by the editor.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Probe } from "../engine/generated/hypso_wasm.js";
import type { Revision } from "../engine/revision.ts";
import type { Point } from "../engine/space.ts";
import { currentRevision, map, onChange } from "../state/editor.ts";
import { notify } from "../state/notices.ts";
import { Scheduler } from "./scheduler.ts";
import { startEngineWorker } from "./start.ts";

/** Each renderer keeps its own copy of the working grids, so more would cost more memory than they save time. */
const MOST_RENDERERS = 4;

const drawing = signal(true);
const waits = signal(0);

/** True from any change until the finished picture is on screen. */
export const busy = computed(() => drawing.value || waits.value > 0);
/** The solver's progress, 0..1, while it has work. */
export const solving = signal<number>();
/** Why drawing is paused, if it is. */
export const pause = signal<string>();

export const scheduler = new Scheduler({
  renderers: Math.min(MOST_RENDERERS, Math.max(2, (navigator.hardwareConcurrency ?? 2) - 1)),
  connectRenderer: (onDeath) => startEngineWorker("renderer", onDeath),
  connectSolver: (onDeath) => startEngineWorker("solver", onDeath),
  onStatus: (status) =>
    batch(() => {
      drawing.value = status.busy;
      solving.value = status.solving;
    }),
  onFailure(error, paused) {
    if (paused) pause.value = `Drawing keeps failing (${error.message}), so it is paused. Your map is safe.`;
    else notify(`A background worker stopped (${error.message}) and was restarted.`, { tone: "error" });
  },
});

/** Keeps the map marked busy during work that is about to change it, such as reading a file. */
export async function whileBusy<Result>(work: () => Promise<Result>): Promise<Result> {
  waits.value = waits.peek() + 1;
  try {
    return await work();
  } finally {
    waits.value = waits.peek() - 1;
  }
}

export function startDrawing(): void {
  effect(() => scheduler.setPaused(pause.value !== undefined));
  onChange((state) =>
    scheduler.update({ ...state, solveKey: state.revision.snapshot.solveKey(), wrap: map.peek().world.wrap }),
  );
}

let lastProbe: (Point & { revision: Revision; ground?: Probe }) | undefined;

/** What lies at a map position. */
export async function probe({ x, y }: Point): Promise<Probe | undefined> {
  const [revision, isFinal] = [currentRevision(), !busy.peek()];
  const ground = await scheduler.ask((renderer, update) => renderer.probe(update, { x, y }));
  if (isFinal) lastProbe = { x, y, revision, ground };
  return ground;
}

/** What `probe` would answer, if that is known already, as it is under a hovering pointer. */
export const knownGround = ({ x, y }: Point): Probe | undefined =>
  lastProbe?.revision === currentRevision() && lastProbe.x === x && lastProbe.y === y ? lastProbe.ground : undefined;
