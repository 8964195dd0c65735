import init from "./generated/hypso_wasm.js";
import wasmUrl from "./generated/hypso_wasm_bg.wasm?url";

/** The smallest module that uses a SIMD instruction: one function that splats and counts bits. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11,
];

export const canRunEngine = (): boolean =>
  typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD_PROBE));

/** Compiled once by `loadEngine`, then shared with every worker. */
export let engineModule: WebAssembly.Module;

export async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`a part of it could not be fetched (${response.status})`);
  // Streaming needs the right media type, which not every static host sends.
  const streams = response.headers.get("content-type") === "application/wasm";
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

export async function loadEngine(): Promise<void> {
  engineModule = await compile(wasmUrl);
  await init({ module_or_path: engineModule });
}
