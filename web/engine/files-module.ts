import wasmUrl from "./generated/hypso_wasm_files_bg.wasm?url";
import { compile } from "./load.ts";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The module with the heavy file formats, fetched at its first use. After a failure, the next use tries again. */
export function filesModule(): Promise<WebAssembly.Module> {
  compiled ??= compile(wasmUrl).catch((error) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}
