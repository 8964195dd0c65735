/** A number without float noise, such as 0.3 for 0.30000000000000004. */
export const tidy = (value: number, digits = 6): number => Number(value.toPrecision(digits));

export function formatDistance(meters: number, digits = 3): string {
  const [value, unit] = meters >= 1000 ? [meters / 1000, "km"] : [meters, "m"];
  return `${value.toLocaleString("en", { maximumSignificantDigits: digits })} ${unit}`;
}
