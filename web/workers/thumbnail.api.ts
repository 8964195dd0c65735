import { Renderer, thumbnail } from "../engine/generated/hypso_wasm.js";

/** A link or the text of a project file, or else a snapshot's patch and another seed to draw it with. */
export type ThumbnailRequest = { size: number } & ({ source: string } | { patch: Uint8Array; seed: string });

export const thumbnailApi = {
  async draw(request: ThumbnailRequest): Promise<ImageData> {
    if ("source" in request) return thumbnail(request.source, request.size);
    const renderer = new Renderer();
    renderer.applyPatch(request.patch);
    const picture = renderer.seedThumbnail(request.seed, request.size);
    renderer.free();
    return picture;
  },
};

export type ThumbnailApi = typeof thumbnailApi;
