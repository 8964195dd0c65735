import { readFileSync } from "node:fs";

const POLL_MILLISECONDS = 20;

/** Linux only; 0 elsewhere, and once the process has ended. */
export function residentMegabytes(pid: number): number {
  try {
    return (Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) * 1024) / 1e6;
  } catch {
    return 0;
  }
}

/** How long `work` takes, and the most memory that any one of these processes holds meanwhile. */
export async function watch(pids: number[], work: Promise<unknown>): Promise<{ seconds: number; megabytes: number }> {
  const start = performance.now();
  let megabytes = 0;
  const timer = setInterval(() => {
    megabytes = Math.max(megabytes, ...pids.map(residentMegabytes));
  }, POLL_MILLISECONDS);
  await work.finally(() => clearInterval(timer));
  return { seconds: (performance.now() - start) / 1000, megabytes };
}
