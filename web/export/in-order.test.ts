import { expect, test } from "vitest";
import { JOBS_AHEAD_PER_RUNNER, runInOrder } from "./in-order.ts";

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

test("pieces are taken in order, and a slow job holds back only so many", async () => {
  const started: number[] = [];
  const taken: number[] = [];
  let finishFirst = () => {};
  const first = new Promise<void>((resolve) => {
    finishFirst = resolve;
  });
  async function run(job: number): Promise<number> {
    started.push(job);
    if (job === 0) await first;
    return job;
  }

  const all = runInOrder(20, [run, run, run], async (piece) => void taken.push(piece));
  await pause(0);
  expect([started.length, taken]).toEqual([3 * JOBS_AHEAD_PER_RUNNER, []]);
  finishFirst();
  await all;
  expect(taken).toEqual(Array.from({ length: 20 }, (_, job) => job));
});

test("a failed job fails the run, and nothing after it is taken", async () => {
  const taken: number[] = [];
  const run = async (job: number) => (job === 3 ? Promise.reject(new Error("out of memory")) : job);
  await expect(runInOrder(50, [run, run], async (piece) => void taken.push(piece))).rejects.toThrow("out of memory");
  await pause(0);
  expect(taken).toEqual([0, 1, 2]);
});
