import { useRef } from "preact/hooks";
import { useInstantEffect } from "../controls/instant-effect.ts";
import { camera, pointer } from "../state/view.ts";
import { activeTool } from "../state/workspace.ts";

/** An inner ring closer than this to the center or the rim would only be clutter. */
const LEAST_RING_GAP = 4;

/** Light on dark, so that it shows on any ground. */
function Circle({ radius, dashes }: { radius: number; dashes?: string }) {
  return (
    <g fill="none" stroke-dasharray={dashes}>
      <circle r={radius} stroke="#00000073" stroke-width={3} />
      <circle r={radius} stroke="#ffffff" />
    </g>
  );
}

/**
 * The brush at its true size, with a dashed ring where its edge starts to fade. It is an element that is only moved,
 * because a change to the overlay canvas makes the browser composite the whole view.
 */
export function BrushRing() {
  const ring = useRef<HTMLDivElement>(null);
  useInstantEffect(() => {
    const at = pointer.value && camera.value.toScreen(pointer.value);
    ring.current?.style.setProperty("visibility", at ? "visible" : "hidden");
    if (at) ring.current?.style.setProperty("transform", `translate(${at.x}px, ${at.y}px)`);
  });

  const { radius = 0, hardness = 1 } = activeTool.value?.ring?.() ?? {};
  const { mapWidth, viewport } = camera.value;
  const [rim, core] = [radius * mapWidth, radius * mapWidth * hardness];
  const canShow = (size: number) => size > 0 && size < Math.hypot(viewport.width, viewport.height);
  return (
    <div ref={ring} class="brush-ring">
      <svg aria-hidden="true">
        {canShow(rim) && <Circle radius={rim} />}
        {canShow(core) && Math.min(core, rim - core) > LEAST_RING_GAP && <Circle radius={core} dashes="3 5" />}
      </svg>
    </div>
  );
}
