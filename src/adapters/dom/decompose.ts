/** Its angles come from the browser's matrices or go into rounded CSS, so the portable one would only add 0.8 kB. */
// biome-ignore lint/plugin: no last digit of it is kept.
export const atan2 = (y: number, x: number) => Math.atan2(y, x);

const DEGREES = 180 / Math.PI;

/** A computed matrix has six digits, so what lies beyond them is noise. */
const tidy = (number: number, decimals: number) => Number(number.toFixed(decimals)) + 0;

/** The parts of a transform that give a flat matrix. */
export function decompose({ a, b, c, d, e, f }: DOMMatrixReadOnly): Record<string, number> {
  // A mirror goes to the axis that leaves the smaller turn.
  const sign = a * d < b * c && a < d ? -1 : 1;
  // The way that the x axis points. If that has shrunk to nothing, the y axis tells.
  const [across, down] = a || b ? [a * sign, b * sign] : [d || +!c, -c];
  const length = Math.sqrt(across * across + down * down);
  const [cosine, sine] = [across / length, down / length];
  const scaleX = tidy(a * cosine + b * sine, 5);
  const scaleY = tidy(d * cosine - c * sine, 5);
  return {
    x: e,
    y: f,
    angle: tidy(atan2(sine, cosine) * DEGREES, 3),
    skewX: scaleY && tidy(atan2((c * cosine + d * sine) / scaleY, 1) * DEGREES, 3),
    ...(Math.abs(scaleX - scaleY) < 2e-5 ? { scale: scaleX } : { scaleX, scaleY }),
  };
}
