// The sculpting brushes: what each does, and its settings.
import { computed, signal } from "@preact/signals";
import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Droplet,
  Equal,
  Eraser,
  Feather,
  type LucideIcon,
  MountainSnow,
  Route,
  Sparkles,
  Spline,
  TrendingDown,
} from "lucide-preact";
import type { Outline } from "../engine/types.ts";
import { kept } from "../storage/preferences.ts";
import type { Tip } from "./brushes.ts";

export type Stage = Outline["sculpt"][number]["stage"];

/** The height is a share of the map's relief. */
export type SculptTip = Tip & { height: number };

export interface SculptBrush {
  tool: string;
  label: string;
  icon: LucideIcon;
  help: string;
  /** Where its strokes go, unless a layer was picked. Landforms gain from erosion; earthworks must outlast it. */
  stage?: Stage;
  /** What the height is called, if the brush has one. */
  heightLabel?: string;
  /** Its cross-section takes the place of a hardness. */
  shaped?: boolean;
  /** It can't fill a lasso. */
  lineOnly?: boolean;
  tip: SculptTip;
}

const tip = (radius: number, hardness: number, ragged: number, height = 0): SculptTip => ({
  radius,
  hardness,
  ragged,
  height,
  opacity: 1,
});

const RAISE: SculptBrush = {
  tool: "raise",
  label: "Raise",
  icon: ArrowUpFromLine,
  help: "Lifts the ground. In the sea, it draws land.",
  stage: "before",
  heightLabel: "Height",
  tip: tip(0.1, 0.1, 0.7, 0.12),
};

export const SCULPT_BRUSHES: SculptBrush[] = [
  RAISE,
  { ...RAISE, tool: "lower", label: "Lower", icon: ArrowDownToLine, help: "Sinks the ground.", heightLabel: "Depth" },
  {
    tool: "ridge",
    label: "Ridge",
    icon: MountainSnow,
    help: "Draws a mountain range, with peaks and spurs.",
    stage: "before",
    heightLabel: "Height",
    shaped: true,
    tip: tip(0.09, 0, 0.7, 0.55),
  },
  {
    tool: "valley",
    label: "Valley",
    icon: TrendingDown,
    help: "Cuts a valley along the stroke.",
    stage: "before",
    heightLabel: "Depth",
    shaped: true,
    tip: tip(0.04, 0, 0.6, 0.12),
  },
  {
    tool: "roughen",
    label: "Roughen",
    icon: Sparkles,
    help: "Adds crags and hollows.",
    stage: "before",
    heightLabel: "Height",
    tip: tip(0.05, 0.2, 0.5, 0.05),
  },
  {
    tool: "smooth",
    label: "Smooth",
    icon: Feather,
    help: "Softens the ground. A larger brush softens more.",
    stage: "after",
    tip: tip(0.03, 0.2, 0),
  },
  {
    tool: "flatten",
    label: "Flatten",
    icon: Equal,
    help: "Levels the ground, as for a town. Alt+click picks a height.",
    stage: "after",
    tip: tip(0.025, 0.55, 0.3),
  },
  {
    tool: "path",
    label: "Path",
    icon: Route,
    help: "Grades a road evenly from where you press to where you let go.",
    stage: "after",
    lineOnly: true,
    tip: tip(0.004, 0.45, 0),
  },
  {
    tool: "river",
    label: "River",
    icon: Spline,
    help: "Carves a bed downhill, and fills it with a river.",
    stage: "after",
    heightLabel: "Depth",
    lineOnly: true,
    tip: tip(0.006, 0.1, 0.2, 0.004),
  },
  {
    tool: "lake",
    label: "Lake",
    icon: Droplet,
    help: "Carves a basin, and fills it with a lake.",
    stage: "after",
    heightLabel: "Depth",
    tip: tip(0.03, 0.3, 0.7, 0.02),
  },
  {
    tool: "erase",
    label: "Erase",
    icon: Eraser,
    help: "Takes back what the picked layer did.",
    tip: tip(0.04, 0.4, 0),
  },
];

export const sculptTool = signal(RAISE.tool);
export const sculptBrush = computed(() => SCULPT_BRUSHES.find(({ tool }) => tool === sculptTool.value) ?? RAISE);

const changedTips = kept<Record<string, SculptTip>>("sculpt-tips", {});
export const sculptTip = computed(() => ({ ...sculptBrush.value.tip, ...changedTips.value[sculptTool.value] }));

export function changeSculptTip(change: Partial<SculptTip>): void {
  changedTips.value = { ...changedTips.peek(), [sculptTool.peek()]: { ...sculptTip.peek(), ...change } };
}

export const wantsLasso = signal(false);
export const sculptsByLasso = computed(() => wantsLasso.value && !sculptBrush.value.lineOnly);

/** The height that flattening goes to. Without one, each stroke takes the height where it starts. */
export const flattenHeight = signal<number>();
