import { useSignal, useSignalEffect } from "@preact/signals";
import { inGesture, map } from "../../state/editor.ts";
import { busy, scheduler } from "../../workers/pool.ts";

const BINS = 128;

/** How much of the map lies at each height, across the span that the land stops cover. */
export function Histogram() {
  const counts = useSignal<number[]>([]);
  useSignalEffect(() => {
    if (busy.value || inGesture()) return;
    scheduler
      .ask((renderer, update) => renderer.histogram(update, BINS))
      .then((answer) => {
        if (answer) counts.value = answer;
      });
  });

  const { kind, theme, world } = map.value;
  // A side view's heights start at the shore.
  const sea = kind === "top-down" ? Math.min(BINS - 1, world.sea_level * BINS) : 0;
  const first = theme.anchor === "shore" ? sea : 0;
  // Square roots keep the few high summits visible beside wide plains.
  const bars = counts.value.map(Math.sqrt);
  const tallest = Math.max(1e-9, ...bars.slice(Math.floor(first)));
  const outline = bars.map((bar, bin) => `${bin + 0.5},${(1 - bar / tallest).toFixed(3)}`).join(" ");
  return (
    <svg class="histogram" viewBox={`${first} 0 ${BINS - first} 1`} preserveAspectRatio="none" aria-hidden="true">
      <rect width={sea} height={1} />
      <polygon points={`0,1 ${outline} ${BINS},1`} />
    </svg>
  );
}
