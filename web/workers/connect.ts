// The page's end of a worker that runs the engine.
import { wrap } from "comlink";
import type { Connection } from "./protocol.ts";
import type { Hosted } from "./serve.ts";

/**
 * Hands the compiled engine to a worker that calls `serve`. Any failed call ends the worker, since
 * wasm memory can't be trusted after a trap.
 */
export function connect<Api>(
  worker: Worker,
  engine: WebAssembly.Module,
  onDeath: (error: Error) => void,
): Connection<Api> {
  const remote = wrap<Hosted>(worker);
  const waiting = new Set<(error: Error) => void>();
  let ended: Error | undefined;

  function end(error: Error): boolean {
    if (ended) return false;
    ended = error;
    worker.terminate();
    for (const reject of waiting) reject(error);
    return true;
  }
  function die(error: Error): void {
    if (end(error)) onDeath(error);
  }

  worker.addEventListener("error", (event) => {
    event.preventDefault();
    die(new Error(event.message || "it could not be loaded"));
  });
  // A worker that is killed says nothing, but its lock comes free.
  const started = remote.start(engine).then((lock) => {
    if (lock) navigator.locks.request(lock, () => die(new Error("the browser ended it")));
  });

  return {
    call: (task) =>
      new Promise((resolve, reject) => {
        if (ended) return reject(ended);
        waiting.add(reject);
        started
          .then(() => task(remote as Api))
          .then(resolve, die)
          .finally(() => waiting.delete(reject));
      }),
    close: () => void end(new Error("it was stopped")),
  };
}
