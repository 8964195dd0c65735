// Brushes of 100 px radius on a map that already has 2,000 strokes.
import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { settled } from "../../scripts/browsers.ts";
import { type Bench, median, percentile, type Row, type Topic } from "../harness.ts";
import { mapCenter, openProject, typeNumber } from "../use-page.ts";
import { watchPage } from "../watch-page.ts";

const STROKES = 2000;
const RADIUS_PIXELS = 100;
const STROKES_TIMED = 5;
const SCULPT_BRUSHES = ["Raise", "Ridge", "Valley", "Roughen", "Smooth", "Flatten", "Path", "River", "Lake", "Erase"];
/** Long enough that one move is fully drawn before the next, so each draw has one cause. */
const PAUSE_MILLISECONDS = 45;
/** The time that a hand takes to reach the start of the next stroke. */
const AIM_MILLISECONDS = 600;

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
type Path = (turn: number) => [x: number, y: number][];

const arc: Path = (turn) =>
  Array.from({ length: 31 }, (_, move) => [200 * Math.cos(turn + move * 0.06), 200 * Math.sin(turn + move * 0.06)]);

/** To and fro over one spot, as a hand fills an area. */
const scribble: Path = (turn) =>
  Array.from({ length: 101 }, (_, move) => [90 * Math.sin(move * 0.4), 60 * Math.sin(turn + move * 0.13)]);

/** For the press and each move, the time until the last of its pixels is on the map's canvas. */
async function timeStroke(page: Page, path: ReturnType<Path>): Promise<number[]> {
  const center = await mapCenter(page);
  const times: number[] = [];
  for (const [x, y] of path) {
    await page.mouse.move(center.x + x, center.y + y);
    if (times.length === 0) await page.waitForTimeout(PAUSE_MILLISECONDS).then(() => page.mouse.down());
    await page.waitForTimeout(PAUSE_MILLISECONDS);
    times.push(await page.evaluate(() => watched.lastDrawAfterMove()));
  }
  await page.mouse.up();
  return times;
}

/** Opens the map with all its strokes, and gives the width of its world. */
async function openPaintedMap(bench: Bench, page: Page): Promise<number> {
  const defaultMap = JSON.parse(execFileSync(bench.cli(), ["new"], { encoding: "utf8" }));
  await openProject(page, { ...defaultMap, layers: [{ strokes: wanderingStrokes() }] });
  await watchPage(page);
  return defaultMap.world.width_m;
}

/** `metersAcross` is how much ground lies across the square that a fitted map fills. */
function toolTimer(page: Page, metersAcross: number) {
  return async (work: string, tool: string, path: Path, before?: () => Promise<unknown>): Promise<Row[]> => {
    await page.getByRole("button", { name: tool, exact: true }).click();
    await typeNumber(page, "Size", Math.round((2 * RADIUS_PIXELS * metersAcross) / (await mapCenter(page)).side));
    const strokes: number[][] = [];
    for (let turn = 0; turn < STROKES_TIMED; turn++) {
      await settled(page);
      await page.waitForTimeout(AIM_MILLISECONDS);
      await before?.();
      strokes.push(await timeStroke(page, path(turn)));
    }
    const times = strokes.flat();
    return [
      { work: `${work}, the press alone`, value: median(strokes.flatMap((stroke) => stroke.slice(0, 1))), unit: "ms" },
      { work: `${work}, median`, value: median(times), unit: "ms" },
      { work: `${work}, 95th percentile`, value: percentile(times, 0.95), unit: "ms", target: "16 ms" },
    ];
  };
}

/** Views that hold more samples than the fitted one. Two steps in, the most lie under each pixel. */
async function fullerView(bench: Bench, name: string, zoomSteps: number, pixelRatio: number): Promise<Row[]> {
  const page = await bench.openEditor("", pixelRatio);
  const meters = await openPaintedMap(bench, page);
  for (let step = 0; step < zoomSteps; step++) await page.getByRole("button", { name: "Zoom in" }).click();
  const timeTool = toolTimer(page, meters / Math.SQRT2 ** zoomSteps);
  const rows = await timeTool(`Painting ${name}`, "Paint", arc);
  await page.getByRole("button", { name: "Sculpt", exact: true }).click();
  rows.push(...(await timeTool(`Raise ${name}`, "Raise", arc)));
  await page.close();
  return rows;
}

async function fittedView(bench: Bench): Promise<Row[]> {
  const page = await bench.openEditor();
  const timeTool = toolTimer(page, await openPaintedMap(bench, page));
  const rows = await timeTool("Painting", "Paint", arc);

  const undos: number[] = [];
  for (let round = 0; round < STROKES_TIMED; round++) {
    await page.waitForTimeout(500);
    const undo = async (button: HTMLElement) => {
      const start = performance.now();
      button.click();
      return (await watched.finished()) - start;
    };
    undos.push(await page.getByRole("button", { name: "Undo" }).evaluate(undo));
  }
  rows.push({ work: "Undoing paint strokes, one after another", value: median(undos), unit: "ms", target: "100 ms" });

  rows.push(...(await timeTool("Scribbling over one spot", "Paint", scribble)));

  let amount = 0.5;
  const startErosion = async () => {
    await page.getByRole("tab", { name: "Water" }).click();
    amount += 0.01;
    await typeNumber(page, "Amount", amount);
  };
  rows.push(...(await timeTool("Painting while erosion is under way", "Paint", arc, startErosion)));
  await page.getByRole("button", { name: "Sculpt", exact: true }).click();
  for (const name of SCULPT_BRUSHES) rows.push(...(await timeTool(`${name}, to its preview`, name, arc)));
  const longest = await page.evaluate(() => watched.longestTask);
  await page.close();
  return [
    ...rows,
    { work: "Longest task on the page's thread (0 if none reached 50)", value: longest, unit: "ms", target: "50 ms" },
  ];
}

const brush: Topic = async (bench) => [
  ...(await fittedView(bench)),
  ...(await fullerView(bench, "zoomed in", 2, 1)),
  ...(await fullerView(bench, "on a dense screen", 0, 2)),
];

export default brush;
