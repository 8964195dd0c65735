// How soon a new seed shows valleys, which is when the solver's first rung reaches the map's canvas.
import { settled } from "../../scripts/browsers.ts";
import { median, type Row, type Topic } from "../harness.ts";
import { watchPage } from "../watch-page.ts";

const SEEDS = 5;

/** Runs in the page: clicks the button, and times the first tiles drawn from a solution and the last. */
async function timeNewSeed(button: HTMLElement): Promise<{ valleys: number; finished: number }> {
  const post = Worker.prototype.postMessage;
  const rungRendered = new Promise((resolve) => {
    Worker.prototype.postMessage = function (this: Worker, ...args: [{ argumentList?: { value?: object }[] }]) {
      const update = args[0].argumentList?.[0]?.value;
      if (update && "solution" in update && update.solution) this.addEventListener("message", resolve, { once: true });
      Reflect.apply(post, this, args);
    };
  });
  const start = performance.now();
  button.click();
  await rungRendered;
  const valleys = (await watched.nextDraw()) - start;
  Worker.prototype.postMessage = post;
  return { valleys, finished: (await watched.finished()) - start };
}

const erosion: Topic = async (bench) => {
  const rows: Row[] = [];
  for (const preset of ["greece", "alps"]) {
    const page = await bench.openEditor(`#preset=${preset}`);
    await page.waitForFunction(() => document.querySelector(".card > canvas:not([data-drawn])") === null);
    await watchPage(page);
    const rounds: { valleys: number; finished: number }[] = [];
    for (let round = 0; round < SEEDS; round++) {
      rounds.push(await page.getByRole("button", { name: "New seed" }).evaluate(timeNewSeed));
      await settled(page);
    }
    await page.close();
    const valleys = median(rounds.map((round) => round.valleys));
    rows.push({ work: `New seed, ${preset}: the first valleys`, value: valleys, unit: "ms", target: "1,000 ms" });
    // The default preset's finished map has its row among the page's.
    if (preset === "alps") {
      const finished = median(rounds.map((round) => round.finished));
      rows.push({ work: "New seed, alps: the finished map", value: finished, unit: "ms", target: "3,000 ms" });
    }
  }
  return rows;
};

export default erosion;
