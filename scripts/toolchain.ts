import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CommandError, cacheFolder, findOnPath, outputOf, run } from "./shell.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const condaPrefix = join(cacheFolder, `rust-${CONDA_RUST}`);

function hasWasmTarget(rustc = "rustc"): boolean {
  const libraries = outputOf(rustc, ["--print", "target-libdir", "--target", WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

function switchToCondaRust(): boolean {
  if (!hasWasmTarget(join(condaPrefix, "bin", "rustc"))) return false;
  process.env.PATH = join(condaPrefix, "bin") + delimiter + process.env.PATH;
  return true;
}

/** Leaves a Rust that can compile to WebAssembly first on this process's PATH. */
export function ensureToolchain(): void {
  if (hasWasmTarget() || switchToCondaRust()) return;

  console.log(`Adding Rust's ${WASM_TARGET} target…`);
  outputOf("rustup", ["target", "add", WASM_TARGET], 90_000);
  if (hasWasmTarget()) return;

  if (findOnPath("micromamba")) {
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "-y", "-q", "-p", condaPrefix, "-c", "conda-forge", ...packages]);
    if (switchToCondaRust()) return;
  }
  throw new CommandError(
    `Hypso needs Rust 1.95 or later with the ${WASM_TARGET} target. Install rustup, then run: rustup target add ${WASM_TARGET}`,
  );
}
