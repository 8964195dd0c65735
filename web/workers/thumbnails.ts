// Small pictures of other maps, drawn one at a time by a worker of their own while the open map is at rest.
import { effect } from "@preact/signals";
import { dialog } from "../state/workspace.ts";
import { busy } from "./pool.ts";
import type { Connection } from "./protocol.ts";
import { startEngineWorker } from "./start.ts";
import type { ThumbnailApi, ThumbnailRequest } from "./thumbnail.api.ts";

interface Job {
  request: ThumbnailRequest;
  abort: AbortSignal;
  resolve(picture: ImageData | undefined): void;
}

export const CARD_SIZE = 193;
/** A map that takes longer is given no picture, so that it can't hold up the others. */
const LONGEST_MILLISECONDS = 30_000;

const jobs: Job[] = [];
let connection: Connection<ThumbnailApi> | undefined;
let working = false;

function stop(): void {
  connection?.close();
  connection = undefined;
}

async function work(): Promise<void> {
  if (working || (busy.peek() && !dialog.peek())) return;
  const job = jobs.shift();
  if (!job) return stop();
  if (job.abort.aborted) {
    job.resolve(undefined);
    return work();
  }
  working = true;
  connection ??= startEngineWorker("thumbnail", stop);
  const timer = setTimeout(stop, LONGEST_MILLISECONDS);
  job.resolve(await connection.call((api) => api.draw(job.request)).catch(() => undefined));
  clearTimeout(timer);
  working = false;
  work();
}

effect(() => {
  if (!busy.value) work();
});

/** Resolves to nothing if the map can't be drawn, or is no longer wanted. */
export function drawThumbnail(request: ThumbnailRequest, abort: AbortSignal): Promise<ImageData | undefined> {
  return new Promise((resolve) => {
    jobs.push({ request, abort, resolve });
    work();
  });
}
