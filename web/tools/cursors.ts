// What the brushes draw over the map. Each line is light on dark, so that it shows on any ground.
import type { Point } from "../engine/space.ts";
import type { Camera } from "../view/camera.ts";
import { openOutline } from "./stroke.ts";

/** An inner ring closer than this to the center or the rim would only be clutter. */
const LEAST_RING_GAP = 4;

function trace(context: CanvasRenderingContext2D, dashes: number[] = []): void {
  context.setLineDash(dashes);
  for (const [color, width] of [["#00000073", 3] as const, ["#ffffff", 1] as const]) {
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke();
  }
}

/** The brush at its true size, with a dashed ring where its edge starts to fade. */
export function drawBrush(
  context: CanvasRenderingContext2D,
  camera: Camera,
  pointer: Point | undefined,
  { radius, hardness = 1 }: { radius: number; hardness?: number },
): void {
  if (!pointer) return;
  const { x, y } = camera.toScreen(pointer);
  const rim = radius * camera.mapWidth;
  const ring = (size: number, dashes?: number[]) => {
    context.beginPath();
    context.arc(x, y, size, 0, 2 * Math.PI);
    trace(context, dashes);
  };
  ring(rim);
  if (Math.min(rim * hardness, rim * (1 - hardness)) > LEAST_RING_GAP) ring(rim * hardness, [3, 5]);
}

export function drawOpenOutline(context: CanvasRenderingContext2D, camera: Camera): void {
  context.beginPath();
  for (const { x, y } of openOutline.value?.map((point) => camera.toScreen(point)) ?? []) context.lineTo(x, y);
  context.closePath();
  context.fillStyle = "#ffffff26";
  context.fill();
  trace(context, [5, 4]);
}
