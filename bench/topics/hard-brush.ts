// The uses of a brush that change the most at each move, or that find the least prepared.
import { arc, brushRows, openEasel, type Path, type Setting, SHORT_ARC, STROKES_TIMED } from "../brush-timing.ts";
import type { Bench, Row, Topic } from "../harness.ts";

const FULL_CIRCLE = arc(104, 12);
const FAST_CIRCLE = arc(25, 50);

/** The far end of a line, swung round its start. */
const swing: Path = (turn) => [[-250, -250], ...arc(30, 12)(turn * 0.1)];

async function longAndFast(bench: Bench): Promise<Row[]> {
  const { page, time } = await openEasel(bench);
  const rows: Row[] = [];
  for (const name of ["Paint", "Raise", "Ridge", "Smooth", "Lake"]) {
    rows.push(...(await time(`${name}, 50 px a move`, name, FAST_CIRCLE)));
  }
  for (const name of ["Path", "River", "Lake"]) rows.push(...(await time(`${name}, 1,250 px long`, name, FULL_CIRCLE)));
  for (const name of ["Paint", "Raise"]) {
    rows.push(...(await time(`${name}, strokes in quick succession`, name, SHORT_ARC, { hurried: true })));
  }
  for (const name of ["Paint", "Ridge"]) {
    rows.push(...(await time(`${name}, a straight line`, name, swing, { before: () => page.keyboard.down("Shift") })));
    await page.keyboard.up("Shift");
  }
  await page.close();
  return rows;
}

async function underLayers(bench: Bench): Promise<Row[]> {
  const { page, pick, time } = await openEasel(bench, { layers: 8 });
  await pick("Paint");
  await page.getByRole("button", { name: "Layer 1", exact: true }).click();
  const rows = await time("Paint under seven more layers", "Paint", SHORT_ARC);
  rows.push(...(await time("Raise under eight layers", "Raise", SHORT_ARC)));
  await page.close();
  return rows;
}

async function tiledPreview(bench: Bench): Promise<Row[]> {
  const { page, time } = await openEasel(bench, { wrap: true, zoomSteps: -2 });
  await page.getByRole("button", { name: "Tiled preview" }).click();
  const rows = await time("Paint in the tiled preview", "Paint", SHORT_ARC);
  rows.push(...(await time("Raise in the tiled preview", "Raise", SHORT_ARC)));
  await page.close();
  return rows;
}

async function inSetting(bench: Bench, name: string, brushes: string[], setting: Setting): Promise<Row[]> {
  const { page, time } = await openEasel(bench, setting);
  const rows: Row[] = [];
  for (const brush of brushes) rows.push(...(await time(`${brush} ${name}`, brush, SHORT_ARC)));
  await page.close();
  return rows;
}

async function firstStrokes(bench: Bench, name: string): Promise<Row[]> {
  const times: number[][] = [];
  for (let round = 0; round < STROKES_TIMED; round++) {
    const { page, pick, strokes } = await openEasel(bench);
    await pick(name);
    times.push(...(await strokes(SHORT_ARC, { count: 1 })));
    await page.close();
  }
  return brushRows(`${name}, the first stroke after the page opens`, times);
}

const hardBrush: Topic = async (bench) => [
  ...(await longAndFast(bench)),
  ...(await underLayers(bench)),
  ...(await tiledPreview(bench)),
  ...(await inSetting(bench, "on much sculpted land", ["Raise"], { sculpted: 1000 })),
  ...(await inSetting(bench, "beside the 3D view", ["Paint", "Raise"], { beside3d: true })),
  ...(await inSetting(bench, "in a side view", ["Paint", "Dig"], { preset: "caverns", sculpted: 1000, zoomSteps: 2 })),
  ...(await firstStrokes(bench, "Paint")),
  ...(await firstStrokes(bench, "Raise")),
];

export default hardBrush;
