/** Seconds, to the millisecond. */
export const formatTime = (seconds: number): string => seconds.toFixed(3);

/** A value for people: short, steady in width while it changes, and 0 only if it is 0. */
export function formatNumber(value: number): string {
  const size = Math.abs(value);
  if (size === 0) return "0.000";
  if (size < 1e-4 || size >= 1e7) return value.toExponential(2);
  if (size < 0.1) return value.toPrecision(3);
  return value.toFixed(size < 1e3 ? 3 : size < 1e5 ? 1 : 0);
}

/** A value for a field. One that a person may have typed stays as it is, and one that was worked out is shortened. */
export function formatField(value: number): string {
  return `${Number(value.toPrecision(15)) === value ? value : Number(value.toPrecision(7))}`;
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
