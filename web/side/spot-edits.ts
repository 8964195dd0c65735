// Hand edits of doors, items and the spawn, as edits of the map.
import type { Point } from "../engine/space.ts";
import type { Edit } from "../engine/types.ts";
import type { Spot } from "./level.ts";

export type SpotKind = Spot["kind"];

export const groupOf = (kind: SpotKind): string => `side.${kind}s`;

export function addition(kind: SpotKind, { x, y }: Point): Edit[] {
  if (kind === "spawn") return [{ op: "set", path: "side.player.spawn", value: [x, y] }];
  return [{ op: "insert", path: `${groupOf(kind)}.added`, value: [x, y] }];
}

/** A level always has a spawn, so removing it sends it back to where it was generated. */
export function removal({ kind, origin }: Spot): Edit[] {
  if (kind === "spawn") return [{ op: "set", path: "side.player.spawn", value: null }];
  if ("added" in origin) return [{ op: "remove", path: `${groupOf(kind)}.added`, index: origin.added }];
  return [{ op: "insert", path: `${groupOf(kind)}.removed`, value: origin.counted }];
}

export function movement(spot: Spot, to: Point): Edit[] {
  if (spot.kind !== "spawn" && "added" in spot.origin) {
    return [{ op: "set", path: `${groupOf(spot.kind)}.added.${spot.origin.added}`, value: [to.x, to.y] }];
  }
  return [...removal(spot), ...addition(spot.kind, to)];
}

export const reset = (kind: SpotKind): Edit[] =>
  ["added", "removed"].map((list) => ({ op: "set", path: `${groupOf(kind)}.${list}`, value: [] }));
