// The worker's end of `connect`.
import { expose } from "comlink";

export interface Hosted {
  /** Starts the engine, and names a lock that is held for as long as the worker lives. */
  start(engine: WebAssembly.Module): Promise<string | undefined>;
}

function holdLock(): Promise<string | undefined> {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(undefined);
    const name = `worker-${Math.random()}`;
    const forever = () => new Promise(() => resolve(name));
    navigator.locks.request(name, forever).catch(() => resolve(undefined));
  });
}

/** `init` is the default export of the module's generated bindings. */
export function serve(api: object, init: (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>): void {
  const hosted: Hosted = {
    async start(engine) {
      const [lock] = await Promise.all([holdLock(), init({ module_or_path: engine })]);
      return lock;
    },
  };
  expose({ ...api, ...hosted });
}
