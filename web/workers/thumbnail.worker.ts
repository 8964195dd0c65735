import init, { Renderer, thumbnail } from "../engine/generated/hypso_wasm.js";
import { serve } from "./serve.ts";

/** A link or the text of a project file, or else a snapshot's patch and another seed to draw it with. */
export type ThumbnailRequest = { size: number } & ({ source: string } | { patch: Uint8Array; seed: string });

const api = {
  async draw(request: ThumbnailRequest): Promise<ImageData> {
    if ("source" in request) return thumbnail(request.source, request.size);
    const renderer = new Renderer();
    renderer.applyPatch(request.patch);
    const picture = renderer.seedThumbnail(request.seed, request.size);
    renderer.free();
    return picture;
  },
};

export type ThumbnailApi = typeof api;
serve(api, init);
