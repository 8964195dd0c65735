import type { Paint } from "../../tools/brushes.ts";

export interface Swatch {
  name: string;
  paint: Paint;
}

/** A CSS background that stands for a paint. */
function backgroundOf(paint: Paint): string {
  if ("color" in paint) return paint.color;
  if ("theme" in paint) {
    const stops = paint.theme.stops.map(({ height, color }) => `${color} ${height / 2.55}%`);
    return `linear-gradient(to right, ${stops[0]}, ${stops.join()})`;
  }
  const { colors } = paint.mix;
  const stripes = colors.map(({ color }, index) => `${color} ${index * 5}px ${index * 5 + 5}px`);
  return `repeating-linear-gradient(120deg, ${stripes.join()})`;
}

interface SwatchesProps {
  label: string;
  swatches: Swatch[];
  picked: Paint;
  onPick(paint: Paint): void;
  /** Wide swatches show their names. */
  wide?: boolean;
}

export function Swatches({ label, swatches, picked, onPick, wide }: SwatchesProps) {
  if (swatches.length === 0) return null;
  return (
    <fieldset class={wide ? "swatches wide" : "swatches"}>
      <legend class={wide ? "unseen" : "help"}>{label}</legend>
      {swatches.map(({ name, paint }) => (
        <button
          type="button"
          key={name}
          title={name}
          aria-pressed={backgroundOf(paint) === backgroundOf(picked)}
          onClick={() => onPick(paint)}
        >
          <i style={{ background: backgroundOf(paint) }} />
          <span class={wide ? "" : "unseen"}>{name}</span>
        </button>
      ))}
    </fieldset>
  );
}
