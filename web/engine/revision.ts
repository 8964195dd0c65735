import type { Snapshot } from "./generated/hypso_wasm.js";

/** One state of the map. Its snapshot lives in wasm memory, and is freed when the last holder releases it. */
export class Revision {
  private holders = 1;

  constructor(readonly snapshot: Snapshot) {}

  retain(): this {
    this.holders++;
    return this;
  }

  release(): void {
    if (--this.holders === 0) this.snapshot.free();
  }
}

/** Remembers which revision a worker holds, so that it is only ever sent what changed. */
export class Mirror {
  private held?: Revision;

  /** The patch that brings the worker to `revision`, or nothing if it is there. */
  catchUp(revision: Revision): Uint8Array | undefined {
    if (revision === this.held) return undefined;
    const patch = this.held ? revision.snapshot.patchSince(this.held.snapshot) : revision.snapshot.patch();
    this.forget();
    this.held = revision.retain();
    return patch;
  }

  forget(): void {
    this.held?.release();
    this.held = undefined;
  }
}
