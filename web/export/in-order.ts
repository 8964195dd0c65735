/** Enough to keep every runner busy behind a slow job, and few enough to bound memory. */
export const JOBS_AHEAD_PER_RUNNER = 2;

/**
 * Gives each job to whichever runner is free, and calls `take` with their pieces in the jobs' order. A call of
 * `take` doesn't wait for the one before to resolve, but new jobs do wait when too many are unresolved.
 */
export async function runInOrder<Piece>(
  jobCount: number,
  runners: ((job: number) => Promise<Piece>)[],
  take: (piece: Piece) => Promise<void>,
): Promise<void> {
  const taken: Promise<void>[] = [];
  let previousTurn: Promise<unknown> = Promise.resolve();

  async function keepBusy(run: (job: number) => Promise<Piece>): Promise<void> {
    while (taken.length < jobCount) {
      const job = taken.length;
      const piece = Promise.resolve(taken[job - runners.length * JOBS_AHEAD_PER_RUNNER]).then(() => run(job));
      const turn = Promise.all([piece, previousTurn]);
      const done = turn.then(([ready]) => take(ready));
      // The first failure is thrown below; those that follow from it have nothing to add.
      done.catch(() => {});
      taken.push(done);
      previousTurn = turn;
      await piece;
    }
  }

  await Promise.all(runners.map(keepBusy));
  await Promise.all(taken);
}
