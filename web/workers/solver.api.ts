import { transfer } from "comlink";
import { Solver } from "../engine/generated/hypso_wasm.js";
import type { SolverApi } from "./protocol.ts";

/** How long to work before asking the page whether the map has changed. */
const TURN_MILLISECONDS = 20;

let solver: Solver | undefined;

export const solverApi: SolverApi = {
  async advance(patch, copies) {
    solver ??= new Solver();
    if (patch) solver.applyPatch(patch);
    const until = performance.now() + TURN_MILLISECONDS;
    let step = solver.step();
    while (!step.done && !step.fresh && performance.now() < until) step = solver.step();
    if (!step.fresh) return step;

    const solution = solver.takeSolution();
    const solutions = Array.from({ length: copies }, (_, copy) => (copy === 0 ? solution : solution.slice()));
    return transfer(
      { ...step, solutions },
      solutions.map((bytes) => bytes.buffer),
    );
  },
};
