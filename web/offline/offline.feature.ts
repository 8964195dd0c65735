import { effect } from "@preact/signals";
import { busy } from "../workers/pool.ts";

let registered = !import.meta.env.PROD;

// Storing the site downloads all of it, so that waits for the first map.
effect(() => {
  if (registered || busy.value) return;
  registered = true;
  // Where it is forbidden the editor still works, online.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("service-worker.js"))
    .catch(() => undefined);
});
