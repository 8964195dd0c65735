// Which layer a stroke goes on. A first stroke makes its own, within the same undo step.
import { computed, signal } from "@preact/signals";
import { edit, map } from "../state/editor.ts";
import { type Stage, sculptBrush } from "./sculpt-brushes.ts";

export type LayerList = "layers" | "sculpt";

export const pickedPaintLayer = signal<number>();
export const pickedSculptLayer = signal<number>();

export const paintLayer = computed(() => {
  const { layers } = map.value;
  return layers.find(({ id }) => id === pickedPaintLayer.value) ?? layers.at(-1);
});

export const sculptLayer = computed(() => {
  const { sculpt } = map.value;
  const { stage } = sculptBrush.value;
  const fitting = sculpt.filter((layer) => layer.visible && !layer.locked && (!stage || layer.stage === stage));
  return sculpt.find(({ id }) => id === pickedSculptLayer.value) ?? fitting.at(-1);
});

/** Adds a layer on top, named by `stem` and the first free number, and returns its id. */
export function addLayer(list: LayerList, stem: string, settings: object = {}): number | undefined {
  const taken = map.peek()[list].map(({ name }) => name);
  let number = 1;
  while (taken.includes(`${stem} ${number}`)) number++;
  if (!edit({ op: "insert", path: list, value: { name: `${stem} ${number}`, ...settings } })) return undefined;
  return map.peek()[list].at(-1)?.id;
}

export function addPaintLayer(): number | undefined {
  pickedPaintLayer.value = addLayer("layers", "Layer");
  return pickedPaintLayer.peek();
}

export function addSculptLayer(stage: Stage = sculptBrush.peek().stage ?? "before"): number | undefined {
  pickedSculptLayer.value = addLayer("sculpt", stage === "before" ? "Landforms" : "Earthworks", { stage });
  return pickedSculptLayer.peek();
}

export const paintTarget = (): number | undefined => paintLayer.peek()?.id ?? addPaintLayer();

export function sculptTarget(): number | undefined {
  // Stays picked, so that the eraser next works on the layer that was just drawn on.
  pickedSculptLayer.value = sculptLayer.peek()?.id ?? addSculptLayer();
  return pickedSculptLayer.peek();
}
