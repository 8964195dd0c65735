// Height files of growing size on the command line. HYPSO_BENCH_SIDE caps the sizes, for a quick look.
import { execFile } from "node:child_process";
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Row, Topic } from "../harness.ts";
import { watch } from "../memory.ts";

const LARGEST = Number(process.env.HYPSO_BENCH_SIDE ?? 16_385);
const SIDES = [1025, 4097, 8193, 16_385].filter((side) => side <= LARGEST);

function writeHills(path: string, side: number): void {
  const wave = Float64Array.from({ length: side }, (_, index) => Math.sin((index / side) * 40));
  const row = new Uint16Array(side);
  for (const down of wave) {
    for (let x = 0; x < side; x++) row[x] = 32_768 + 30_000 * down * (wave[x] ?? 0);
    appendFileSync(path, new Uint8Array(row.buffer));
  }
}

const imports: Topic = async (bench) => {
  const rows: Row[] = [];
  const path = join(bench.scratch, "hills.r16");
  const cli = bench.cli();
  for (const side of SIDES) {
    writeHills(path, side);
    const run = promisify(execFile)(cli, ["new", "--heights", path], { maxBuffer: 1 << 28 });
    const { seconds, megabytes } = await watch([run.child.pid ?? 0], run);
    rmSync(path);
    const target = "grows no faster than the pixels";
    rows.push({ work: `A ${side}² RAW file to a project file`, value: seconds, unit: "s", target });
    rows.push({ work: "Its peak memory", value: megabytes, unit: "MB", target });
  }
  return rows;
};

export default imports;
