import { transfer } from "comlink";
import { Renderer } from "../engine/generated/hypso_wasm.js";
import type { RendererApi, Update } from "./protocol.ts";

let renderer: Renderer | undefined;

function caughtUp({ patch, solution }: Update): Renderer {
  renderer ??= new Renderer();
  if (patch) renderer.applyPatch(patch);
  if (solution) renderer.applySolution(solution);
  return renderer;
}

export const rendererApi: RendererApi = {
  async render(update, { windows, view, withHeights }) {
    const current = caughtUp(update);
    const start = performance.now();
    const tiles = windows.map(({ tile, ...window }) => ({
      window,
      pixels: current.render(window, view, tile),
      heights: withHeights ? current.heights(window, tile) : undefined,
    }));
    return transfer(
      { tiles, milliseconds: performance.now() - start },
      tiles.flatMap(({ pixels, heights }) => [pixels.data.buffer, ...(heights ? [heights.buffer] : [])]),
    );
  },
  probe: async (update, { x, y }) => caughtUp(update).probe(x, y),
  histogram: async (update, bins) => Array.from(caughtUp(update).histogram(bins)),
  level: async (update) => caughtUp(update).level(),
};
