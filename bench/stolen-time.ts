import { existsSync, readFileSync } from "node:fs";

const STATISTICS = "/proc/stat";

function ticks(): { worked: number; stolen: number } {
  const [, user = 0, nice = 0, system = 0, , , , , stolen = 0] = readFileSync(STATISTICS, "utf8")
    .split(/\s+/, 9)
    .map(Number);
  return { worked: user + nice + system, stolen };
}

/**
 * The returned function tells what share of the processor time wanted since now went to other virtual machines. Past a
 * few percent, high percentiles measure the neighbors. Only Linux says.
 */
export function watchStolenTime(): () => number | undefined {
  if (!existsSync(STATISTICS)) return () => undefined;
  const before = ticks();
  return () => {
    const { worked, stolen } = ticks();
    return (stolen - before.stolen) / (stolen - before.stolen + worked - before.worked);
  };
}
