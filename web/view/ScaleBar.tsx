import { formatDistance } from "../controls/numbers.ts";
import { map } from "../state/editor.ts";
import { camera } from "../state/view.ts";

const LONGEST_PIXELS = 110;

/** The largest of 1, 2 or 5 times a power of ten that is at most `limit`. */
function roundLength(limit: number): number {
  const power = 10 ** Math.floor(Math.log10(limit));
  return power * ([5, 2].find((step) => step * power <= limit) ?? 1);
}

export function ScaleBar() {
  if (map.value.kind !== "top-down") return null;
  const metersPerPixel = map.value.world.width_m / camera.value.mapWidth;
  const meters = roundLength(LONGEST_PIXELS * metersPerPixel);
  return (
    <div class="scale-bar">
      <span style={{ width: `${meters / metersPerPixel}px` }} />
      {formatDistance(meters)}
    </div>
  );
}
