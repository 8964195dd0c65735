import { engineModule } from "../engine/load.ts";
import { connect } from "./connect.ts";
import type { Connection } from "./protocol.ts";

/** The name tells workers apart in a debugger. */
export function startEngineWorker<Api>(name: string, onDeath: (error: Error) => void): Connection<Api> {
  return connect(
    new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module", name }),
    engineModule,
    onDeath,
  );
}
