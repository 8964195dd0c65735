import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { settled } from "../../scripts/browsers.ts";
import { type Topic, timeInTurn } from "../harness.ts";

const LARGEST = ["--preset", "caverns", "--set", "side.width=8400", "--set", "side.height=2400"];

const sideView: Topic = async (bench) => {
  const hypso = (...args: string[]) => execFileSync(bench.cli(), args, { encoding: "utf8" });
  const { command } = await timeInTurn(5, {
    command: () => hypso("export", ...LARGEST, "--as", "csv", "-o", join(bench.scratch, "largest.csv")),
  });
  const page = await bench.openEditor(hypso("link", ...LARGEST).trim());
  const times = await timeInTurn(5, {
    async page() {
      await page.getByRole("button", { name: "New seed", exact: true }).click();
      await settled(page);
    },
  });
  const work = "Side view, 8,400×2,400 with all three kinds of cave";
  return [
    { work: `${work}: generated and written as CSV`, value: command, unit: "ms", target: "2000 ms" },
    { work: `${work}: a new seed, generated and drawn in the page`, value: times.page, unit: "ms" },
  ];
};

export default sideView;
