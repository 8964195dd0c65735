import init from "../engine/generated/hypso_wasm.js";
import wasmUrl from "../engine/generated/hypso_wasm_bg.wasm?url";

await init({ module_or_path: wasmUrl });
