// Decodes one height file. The worker is ended afterwards, which is the only way to give wasm memory back.
import { transfer } from "comlink";
import init, { readHeights } from "../engine/generated/hypso_wasm_files.js";
import { serve } from "../workers/serve.ts";
import type { Answers, Guess } from "./guess.ts";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export type Report = { guesses: Guess[] } & ({ summary: string; notes: string[] } | { refusal: string });

export interface Decoded {
  report: Report;
  patch: Uint8Array;
  packed: string;
}

const PROGRESS_STEPS = 50;

const api = {
  async decode(file: File, answers: Answers, onProgress: (share: number) => void): Promise<Decoded> {
    const reader = new FileReaderSync();
    let bytesRead = 0;
    const stepsDone = () => Math.floor((bytesRead / file.size) * PROGRESS_STEPS);
    function read(start: number, end: number): Uint8Array {
      const part = new Uint8Array(reader.readAsArrayBuffer(file.slice(start, end)));
      const before = stepsDone();
      bytesRead = Math.min(file.size, bytesRead + part.length);
      if (stepsDone() > before) onProgress(stepsDone() / PROGRESS_STEPS);
      return part;
    }
    const { report, patch, packed } = readHeights({ name: file.name, size: file.size, read }, JSON.stringify(answers));
    return transfer({ report: JSON.parse(report), patch, packed }, [patch.buffer]);
  },
};

export type HeightsApi = typeof api;

serve(api, init);
