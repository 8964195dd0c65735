import { proxy } from "comlink";
import { filesModule } from "../engine/files-module.ts";
import { connect } from "../workers/connect.ts";
import type { Answers } from "./guess.ts";
import type { Decoded, HeightsApi } from "./heights.worker.ts";

/** Decodes in a worker of its own. Rejects if `abort` fires or the worker dies; a bad file is a `refusal` in the report. */
export async function decodeHeights(
  file: File,
  answers: Answers,
  onProgress: (share: number) => void,
  abort: AbortSignal,
): Promise<Decoded> {
  const module = await filesModule();
  abort.throwIfAborted();
  const worker = new Worker(new URL("./heights.worker.ts", import.meta.url), { type: "module" });
  const connection = connect<HeightsApi>(worker, module, () => undefined);
  abort.addEventListener("abort", connection.close);
  try {
    return await connection.call((api) => api.decode(file, answers, proxy(onProgress)));
  } finally {
    connection.close();
  }
}
