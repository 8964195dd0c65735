import type { Outline } from "../engine/types.ts";

/** What a map is called in lists and files. */
export const titleOf = ({ name, seed }: Outline): string => name.trim() || (seed ? `Seed ${seed}` : "Untitled");

/** A preset's or theme's name as a label: `game-island` is "Game island". */
export const labelOf = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
