// Imported on demand, as it starts the module of file formats on the page's thread.
import { filesModule } from "../engine/files-module.ts";
import init, { mostRampBytes, readColors } from "../engine/generated/hypso_wasm_files.js";
import type { Theme } from "../engine/types.ts";
import type { Answers, Guess } from "./guess.ts";

export interface ColorsRead {
  theme: Theme;
  name: string | null;
  notes: string[];
  guesses: Guess[];
}

/** Gives a theme the file's colors, or throws. */
export type ColorReader = (theme: Theme, answers: Answers) => ColorsRead;

export async function colorReader(file: File): Promise<ColorReader> {
  await init({ module_or_path: await filesModule() });
  // One byte past the limit is enough for the reader to refuse the file.
  const bytes = new Uint8Array(await file.slice(0, mostRampBytes() + 1).arrayBuffer());
  return (theme, answers) => JSON.parse(readColors(file.name, bytes, JSON.stringify(theme), JSON.stringify(answers)));
}
