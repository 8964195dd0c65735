import { transfer } from "comlink";
import init, { Exporter, type PinnedExport } from "../engine/generated/hypso_wasm_files.js";
import { serve } from "../workers/serve.ts";
import type { ExportApi, Part } from "./protocol.ts";

let exporter: Exporter;
let pinned: PinnedExport;

const moved = (bytes: Uint8Array) => transfer(bytes, [bytes.buffer]);

const api: ExportApi = {
  async open(patch) {
    exporter = new Exporter(patch);
  },
  describe: async (request) => exporter.describe(JSON.stringify(request)),
  solve: async () => moved(exporter.solve()),
  async pin(request, solution) {
    pinned = exporter.pin(JSON.stringify(request), solution);
    return { name: pinned.name(), jobCount: pinned.jobCount() };
  },
  run: async (job) => moved(pinned.run(job)),
  async assemble(piece) {
    const parts: Part[] = [];
    pinned.assemble(piece, (index: number, bytes: Part["bytes"]) => parts.push({ index, bytes }));
    return transfer(
      parts,
      parts.map(({ bytes }) => bytes.buffer),
    );
  },
  notices: async () => pinned.notices(),
};

serve(api, init);
