import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onScreen } from "./support/drawing.ts";
import type { EditorPage } from "./support/editor-page.ts";
import { expect, test } from "./support/fixtures.ts";

type Hypso = (...args: string[]) => Promise<string>;
type Tile = [column: number, row: number];

const CAVERNS = "#preset=caverns&seed=9";
const [COLUMNS, ROWS] = [512, 256];
const [GROUND, DOOR, SPAWN] = [1, 4, 7];

async function csvOf(hypso: Hypso, link: string): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "hypso-"));
  await hypso("export", link, "--as", "csv", "-o", join(folder, "level.csv"));
  const text = await readFile(join(folder, "level.csv"), "utf8");
  await rm(folder, { recursive: true });
  return text;
}

function tilesOf(csv: string, number: number): Tile[] {
  const rows = csv.trim().split("\n");
  return rows.flatMap((row, y) =>
    row.split(",").flatMap((tile, x): Tile[] => (Number(tile) === number ? [[x, y]] : [])),
  );
}

async function pointAt(editor: EditorPage, [column, row]: Tile): Promise<void> {
  const { x, y } = await onScreen(editor, [(column + 0.5) / COLUMNS, (row + 0.5) / ROWS], ROWS / COLUMNS);
  await editor.page.mouse.move(x, y, { steps: 4 });
}

async function drag(editor: EditorPage, from: Tile, to = from): Promise<void> {
  await pointAt(editor, from);
  await editor.page.mouse.down();
  await pointAt(editor, to);
  await editor.page.mouse.up();
  await editor.settled();
}

test("a dug tunnel shows at once, and its link gives the same tiles on the command line", async ({
  editor,
  hypso,
  cleanProfile,
  context,
}) => {
  await editor.open(CAVERNS);
  const before = await editor.picture();
  await editor.button("Dig").click();
  await pointAt(editor, [200, 130]);
  await editor.page.mouse.down();
  await pointAt(editor, [320, 130]);
  const canvas = editor.map.locator("canvas").first();
  const shown = () => canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
  const midway = await shown();
  await pointAt(editor, [320, 200]);
  await expect.poll(async () => (await shown()) !== midway).toBe(true);
  await editor.page.mouse.up();
  const dug = await editor.picture();
  expect(dug).not.toBe(before);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await editor.button("Share").click();
  await expect.poll(() => editor.page.evaluate(() => navigator.clipboard.readText())).toContain("#");
  const link = await editor.page.evaluate(() => navigator.clipboard.readText());
  await editor.page.keyboard.press("Escape");

  await editor.button("Export").click();
  await editor.page.getByRole("dialog").getByText("CSV", { exact: true }).click();
  const fromPage = (await editor.download(() => editor.button("Download").click())).bytes.toString();
  expect(fromPage === (await csvOf(hypso, link))).toBe(true);
  const inTunnel = ([x, y]: Tile) => x >= 200 && x <= 320 && Math.abs(y - 130) <= 1;
  expect(tilesOf(await csvOf(hypso, CAVERNS), GROUND).filter(inTunnel).length).toBeGreaterThan(100);
  expect(tilesOf(fromPage, GROUND).filter(inTunnel)).toEqual([]);

  const visitor = await cleanProfile();
  await visitor.open(new URL(link).hash);
  expect(await visitor.picture()).toBe(dug);
});

test("filling across the world says what is cut off, until it is undone", async ({ editor }) => {
  await editor.open(CAVERNS);
  await editor.button("Fill").click();
  await editor.page.getByRole("radio", { name: "Rectangle" }).check({ force: true });
  await drag(editor, [0, 128], [511, 130]);
  const notice = editor.page.getByText(/^Cut off from the spawn: \d+ caves?, 3 doors/);
  await expect(notice).toBeVisible();
  await editor.button("Undo").click();
  await expect(notice).toBeHidden();
});

test("doors are moved, removed and added by hand, and the link keeps them", async ({ editor, hypso }) => {
  await editor.open(CAVERNS);
  const generated = await csvOf(hypso, CAVERNS);
  const [moved, removed, kept] = tilesOf(generated, DOOR);
  const [spawn] = tilesOf(generated, SPAWN);
  if (!moved || !removed || !kept || !spawn) throw new Error("caverns has three doors and a spawn");
  const [left, right]: [Tile, Tile] = [
    [spawn[0] - 30, spawn[1]],
    [spawn[0] + 30, spawn[1]],
  ];

  await editor.button("Doors and items").click();
  await drag(editor, moved, left);
  await editor.page.keyboard.down("Alt");
  await drag(editor, removed);
  await editor.page.keyboard.up("Alt");
  await expect(editor.page.getByRole("heading", { name: "Doors (2)" })).toBeVisible();
  await drag(editor, right);
  await expect(editor.page.getByRole("heading", { name: "Doors (3)" })).toBeVisible();

  const doors = tilesOf(await csvOf(hypso, await editor.link()), DOOR);
  const near = ([x, y]: Tile) => doors.filter((door) => Math.hypot(door[0] - x, door[1] - y) < 25).length;
  expect(doors).toContainEqual(kept);
  expect([doors.length, near(left), near(right)]).toEqual([3, 1, 1]);
});

test("each kind of map shows only the controls that apply to it", async ({ editor }) => {
  const tabs = editor.page.getByRole("tab");
  await editor.open();
  await expect(editor.button("Dig")).toBeHidden();
  await editor.page.getByRole("button", { name: /^All \d+ presets$/ }).click();
  await editor.page
    .getByRole("dialog")
    .getByRole("button", { name: /Caverns/ })
    .click();
  await expect(tabs).toHaveText(["World", "Hills", "Caves", "Level", "Theme", "Paint", "Dig"]);
  await expect(editor.button("Sculpt")).toBeHidden();
  await expect(editor.page.getByText("Erosion", { exact: true })).toBeHidden();
  await expect(editor.page.getByLabel("View", { exact: true })).toBeHidden();
});
