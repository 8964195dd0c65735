// Times brushes of 100 px radius on a map that already has 2,000 strokes.
import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { settled } from "../scripts/browsers.ts";
import { type Bench, median, percentile, type Row } from "./harness.ts";
import { watchStolenTime } from "./stolen-time.ts";
import { mapCenter, openProject, typeNumber } from "./use-page.ts";
import { watchPage } from "./watch-page.ts";

const STROKES = 2000;
const RADIUS_PIXELS = 100;
export const STROKES_TIMED = 5;
/** Long enough that one move is fully drawn before the next, so each draw has one cause. */
const PAUSE_MILLISECONDS = 45;
/** The time that a hand takes to reach the start of the next stroke. */
const AIM_MILLISECONDS = 600;
const HURRIED_AIM_MILLISECONDS = 200;

/** Wandering strokes in many colors, a tenth of them mixes, with the brush's usual soft and ragged edge. */
function wanderingStrokes(): object[] {
  let state = 9;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const color = () => `#${Math.floor(0x100000 + random() * 0xefffff).toString(16)}`;
  return Array.from({ length: STROKES }, (_, index) => {
    let [x, y, heading] = [random(), random(), random() * 2 * Math.PI];
    const points = Array.from({ length: 15 }, () => {
      heading += random() - 0.5;
      [x, y] = [x + 0.01 * Math.cos(heading), y + 0.01 * Math.sin(heading)];
      return [x, y];
    });
    const paint = index % 10 === 0 ? { mix: { colors: [{ color: color() }, { color: color() }] } } : { color: color() };
    return { paint, radius: 0.004 + random() * 0.026, hardness: 0.45, ragged: 0.5, points };
  });
}

/** Pixels from the map's center, for the press and each move of a stroke. */
export type Path = (turn: number) => [x: number, y: number][];

/** Along a circle of 200 px radius. */
export const arc =
  (moves: number, pixelsPerMove: number): Path =>
  (turn) =>
    Array.from({ length: moves + 1 }, (_, move) => {
      const angle = turn + (move * pixelsPerMove) / 200;
      return [200 * Math.cos(angle), 200 * Math.sin(angle)];
    });

export const SHORT_ARC = arc(30, 12);

/** For the press and each move, the time until the last of its pixels is on the map's canvas. */
async function timeStroke(page: Page, path: ReturnType<Path>): Promise<number[]> {
  const center = await mapCenter(page);
  const times: number[] = [];
  for (const [x, y] of path) {
    await page.mouse.move(center.x + x, center.y + y);
    if (times.length === 0) await setTimeout(PAUSE_MILLISECONDS).then(() => page.mouse.down());
    await setTimeout(PAUSE_MILLISECONDS);
    times.push(await page.evaluate(() => watched.lastDrawAfterMove()));
  }
  await page.mouse.up();
  return times;
}

export interface Setting {
  /** How many layers share the strokes. */
  layers?: number;
  preset?: string;
  /** How many of the strokes shape the ground instead of painting it. */
  sculpted?: number;
  wrap?: boolean;
  beside3d?: boolean;
  zoomSteps?: number;
  pixelRatio?: number;
}

export interface Hand {
  count?: number;
  /** Runs just ahead of each press. */
  before?(): Promise<unknown>;
  /** Starts each stroke soon after the last, without waiting for the finished map. */
  hurried?: boolean;
}

export interface Easel {
  page: Page;
  /** Takes up Paint or a sculpting brush, at the timed size. */
  pick(brush: string): Promise<void>;
  /** The times of each stroke. */
  strokes(path: Path, hand?: Hand): Promise<number[][]>;
  time(work: string, brush: string, path: Path, hand?: Hand): Promise<Row[]>;
}

export function brushRows(work: string, strokes: number[][]): Row[] {
  const times = strokes.flat();
  return [
    { work: `${work}, the press alone`, value: median(strokes.flatMap((stroke) => stroke.slice(0, 1))), unit: "ms" },
    { work: `${work}, median`, value: median(times), unit: "ms" },
    { work: `${work}, 95th percentile`, value: percentile(times, 0.95), unit: "ms", target: "16 ms" },
  ];
}

async function fittedWidth(page: Page, world: { width_m: number; length_m: number }): Promise<number> {
  const { width = 0, height = 0 } = (await page.getByLabel("Map", { exact: true }).boundingBox()) ?? {};
  return Math.min(width - 48, ((height - 48) * world.width_m) / world.length_m);
}

export async function openEasel(
  bench: Bench,
  { layers = 1, preset, sculpted = 0, wrap = false, beside3d, zoomSteps = 0, pixelRatio = 1 }: Setting = {},
): Promise<Easel> {
  const page = await bench.openEditor("", pixelRatio);
  const map = JSON.parse(
    execFileSync(bench.cli(), ["new", ...(preset ? ["--preset", preset] : [])], { encoding: "utf8" }),
  );
  const painted = wanderingStrokes();
  const tools = map.kind === "side-view" ? ["dig", "fill"] : ["raise", "lower"];
  const shaping = painted
    .splice(0, sculpted)
    .map((stroke, index) => ({ ...stroke, paint: undefined, tool: tools[index % 2], height: 0.01 }));
  const share = (layer: number) =>
    painted.slice((layer * painted.length) / layers, ((layer + 1) * painted.length) / layers);
  await openProject(page, {
    ...map,
    world: { ...map.world, wrap },
    sculpt: sculpted > 0 ? [{ strokes: shaping }] : [],
    layers: Array.from({ length: layers }, (_, layer) => ({ name: `Layer ${layer + 1}`, strokes: share(layer) })),
  });
  await watchPage(page);
  if (beside3d) await page.getByRole("radio", { name: "Both" }).click();
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  for (let step = 0; step < Math.abs(zoomSteps); step++) await press(zoomSteps > 0 ? "Zoom in" : "Zoom out");
  const metersPerPixel = map.world.width_m / Math.SQRT2 ** zoomSteps / (await fittedWidth(page, map.world));

  const easel: Easel = {
    page,
    async pick(brush) {
      if (!["Paint", "Dig"].includes(brush)) await press("Sculpt");
      await press(brush);
      await typeNumber(page, "Size", Math.round(2 * RADIUS_PIXELS * metersPerPixel));
    },
    async strokes(path, { count = STROKES_TIMED, before, hurried } = {}) {
      const strokes: number[][] = [];
      for (let turn = 0; turn < count; turn++) {
        if (turn === 0 || !hurried) await settled(page);
        await page.waitForTimeout(hurried ? HURRIED_AIM_MILLISECONDS : AIM_MILLISECONDS);
        await before?.();
        strokes.push(await timeStroke(page, path(turn)));
      }
      return strokes;
    },
    async time(work, brush, path, hand) {
      await easel.pick(brush);
      const stolenShare = watchStolenTime();
      const rows = brushRows(work, await easel.strokes(path, hand));
      const stolen = stolenShare();
      return stolen ? [...rows, { work: `${work}, taken by the host`, value: 100 * stolen, unit: "%" }] : rows;
    },
  };
  return easel;
}
