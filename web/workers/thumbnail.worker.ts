import init, { thumbnail } from "../engine/generated/hypso_wasm.js";
import { serve } from "./serve.ts";

export interface ThumbnailRequest {
  /** A link, or the text of a project file. */
  source: string;
  size: number;
  /** Replaces a project's seed. */
  seed?: string;
}

const api = {
  async draw({ source, size, seed }: ThumbnailRequest): Promise<ImageData> {
    return thumbnail(seed === undefined ? source : JSON.stringify({ ...JSON.parse(source), seed }), size);
  },
};

export type ThumbnailApi = typeof api;
serve(api, init);
