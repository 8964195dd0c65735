import { writeFile } from "node:fs/promises";
import { PNG } from "pngjs";
import type { EditorPage } from "./support/editor-page.ts";
import { expect, test } from "./support/fixtures.ts";

const FOREST = "forest_theme = {0:(82, 210, 106), 30:(138, 202, 86), 250:(255, 255, 255)}";
const FOREST_STOPS = [
  { height: 0, color: "#52d26a" },
  { height: 30, color: "#8aca56" },
  { height: 250, color: "#ffffff" },
];

/** 3×2 km, from -50 to 400 m, with one void. */
const COAST = [
  "ncols 4\nnrows 3\nxllcorner 500000\nyllcorner 4000000\ncellsize 1000\nNODATA_value -9999",
  "-50 20 200 400\n-40 -9999 150 300\n-45 -5 90 210",
].join("\r\n");

const card = (editor: EditorPage) => editor.page.getByRole("dialog", { name: /^Import / });

async function savedFile(editor: EditorPage): Promise<Buffer> {
  await editor.settled();
  return (await editor.download(() => editor.page.keyboard.press("ControlOrMeta+s"))).bytes;
}

const savedMap = async (editor: EditorPage) => JSON.parse((await savedFile(editor)).toString());

test("a dropped grid becomes the command line's map, survives a reload, and can't be shared as a link", async ({
  editor,
  hypso,
}, testInfo) => {
  await editor.open();
  await editor.drop("coast.asc", COAST);
  await expect(card(editor).getByRole("listitem")).toHaveText([
    "ESRI ASCII grid",
    "4×3 samples",
    "3 × 2 km",
    "-50 to 400 m",
  ]);
  await expect(card(editor)).toContainText("1 void sample was filled");
  await editor.button("Done").click();

  const path = testInfo.outputPath("coast.asc");
  await writeFile(path, COAST);
  const expected = JSON.parse(await hypso("new", "--heights", path));
  expect(await savedMap(editor)).toEqual(expected);

  await editor.button("Share").click();
  await expect(editor.page.getByRole("dialog")).toContainText(/imported heights.*link/i);

  expect(await editor.link()).toMatch(/^#local=/);
  await editor.page.reload();
  await editor.settled();
  expect(await savedMap(editor)).toEqual(expected);
});

test("an import can replace the land, join it or be taken back", async ({ editor }) => {
  await editor.open();
  const before = await savedMap(editor);
  const [picker] = await Promise.all([editor.page.waitForEvent("filechooser"), editor.button("Open").click()]);
  await picker.setFiles({
    name: "COAST.TXT",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${COAST}`, "utf16le"),
  });

  await card(editor).getByRole("radio", { name: "Replace land" }).check();
  expect(await savedMap(editor)).toMatchObject({
    theme: before.theme,
    land: [{ generator: "imported" }],
    world: { width_m: 3000, base_m: -50 },
  });

  await card(editor).getByRole("radio", { name: "Add layer" }).check();
  expect(await savedMap(editor)).toMatchObject({
    world: before.world,
    land: [before.land[0], { generator: "imported" }],
  });

  await card(editor).getByRole("button", { name: "Cancel" }).click();
  expect(await savedMap(editor)).toEqual(before);
  await editor.button("My maps").click();
  await expect(editor.page.getByRole("dialog")).not.toContainText("COAST");
});

test("a RAW file that isn't square asks for its width, and its guesses can be changed", async ({ editor }) => {
  await editor.open();
  const slope = Uint16Array.from({ length: 30 * 20 }, (_, index) => (index % 30) * 701 + Math.floor(index / 30) * 303);
  await editor.drop("slope.r16", Buffer.from(slope.buffer));
  await expect(card(editor)).toContainText("cut off or oblong");

  await card(editor).getByLabel("Samples in a row").fill("30");
  await editor.page.keyboard.press("Enter");
  await expect(card(editor)).toContainText("30×20 samples");
  await expect(card(editor).getByLabel("Byte order")).toHaveValue("little");

  await card(editor).getByLabel("White is (m)").fill("655,35");
  await editor.page.keyboard.press("Enter");
  await expect(card(editor)).toContainText("0 to 260.9 m");
  expect((await savedMap(editor)).world.relief_m).toBe(655.35);
});

test("bad files and text are refused by cause, and the map stays", async ({ editor }) => {
  await editor.open();
  const link = await editor.link();
  await editor.drop("cut.png", PNG.sync.write(new PNG({ width: 64, height: 64 })).subarray(0, 60));
  await expect(editor.page.getByText("cut.png: the file is cut off")).toBeVisible();
  await editor.paste("0 red\n250 25O");
  await expect(editor.page.getByText('line 2: expected a color after "250", found "25O"')).toBeVisible();
  expect(await editor.link()).toBe(link);
  await expect(editor.button("Undo")).toBeDisabled();
});

test("a pasted list replaces the stops and turns covers off, and a ramp's scale can be changed", async ({ editor }) => {
  await editor.open("#preset=classic&theme=tropical");
  expect((await savedMap(editor)).theme.covers).not.toEqual([]);
  await editor.paste(FOREST);
  expect((await savedMap(editor)).theme).toMatchObject({ stops: FOREST_STOPS, covers: [] });

  await editor.drop("ramp.csv", "Height;Color\r\n100;#fff\r\n0;#000\r\n");
  await editor.settled();
  await editor.button("Change").click();
  await editor.page.getByLabel("Heights are").selectOption("percent");
  await editor.button("Done").click();
  expect((await savedMap(editor)).theme.stops).toMatchObject([{ height: 0 }, { height: 255 }]);
});

test("a kept theme outlives the page and saves in three forms", async ({ editor }) => {
  await editor.open();
  await editor.paste(FOREST);
  await editor.settled();
  await editor.openTab("Theme");
  await editor.button("Keep this theme").click();
  await editor.page.getByLabel("Theme name").fill("Río <b>");
  await editor.page.keyboard.press("Enter");

  await editor.page.goto("about:blank");
  await editor.open("#preset=classic&theme=rainbow");
  await editor.openTab("Theme");
  await editor.button("Use Río <b>").click();
  const save = async (form: string) => (await editor.download(() => editor.button(form).click())).bytes.toString();
  expect(JSON.parse(await save("JSON"))).toMatchObject({ name: "Río <b>", stops: FOREST_STOPS });
  expect(await save("Typed list")).toBe(`${FOREST.replace("forest", "río_b")}\n`);
  expect(await save("gdaldem")).toMatch(/^0% 82 210 106\n11\.76\d+% 138 202 86\n98\.03\d+% 255 255 255\n$/);

  await editor.button("Delete Río <b>").click();
  await expect(editor.button("Use Río <b>")).toBeHidden();
  await editor.button("Restore").click();
  await expect(editor.button("Use Río <b>")).toBeVisible();
});

test("a reference image lies over the map at its opacity, and is no part of it", async ({ editor }) => {
  await editor.open();
  const link = await editor.link();
  const sketch = new PNG({ width: 8, height: 8 });
  sketch.data.fill(Buffer.from([255, 0, 0, 255]));
  await editor.drop("sketch.png", PNG.sync.write(sketch));
  await editor.button("Trace it instead").click();

  const overlay = editor.map.locator("canvas").last();
  const middle = () =>
    overlay.evaluate((canvas: HTMLCanvasElement) => [
      ...(canvas.getContext("2d")?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data ?? []),
    ]);
  await editor.page.getByRole("slider", { name: "Reference opacity" }).fill("20");
  await expect.poll(middle).toEqual([255, 0, 0, 51]);
  expect(await editor.link()).toBe(link);

  await editor.page.reload();
  await expect.poll(middle).toEqual([255, 0, 0, 51]);
  await editor.button("Remove the reference").click();
  await expect.poll(middle).toEqual([0, 0, 0, 0]);
});
