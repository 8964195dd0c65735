import { clamp } from "../engine/space.ts";
import { kept } from "../storage/preferences.ts";

export const USUAL_DIG = 5;
export const LARGEST_DIG = 60;

/** The width of the dig and fill brushes, in tiles. */
export const digSize = kept("dig-size", USUAL_DIG);

/** Changes the size by about this factor, and by a tile at least. */
export function scaleDigSize(factor: number): void {
  digSize.value = clamp((factor > 1 ? Math.ceil : Math.floor)(digSize.peek() * factor), 1, LARGEST_DIG);
}
