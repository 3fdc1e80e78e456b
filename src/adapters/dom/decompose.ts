/** Its angles come from the browser's matrices or go into rounded CSS, so the portable one would only add 0.8 kB. */
// biome-ignore lint/plugin: no last digit of it is kept.
export const atan2 = (y: number, x: number) => Math.atan2(y, x);

const degrees = (y: number, x: number) => (atan2(y, x) * 180) / Math.PI;

/** A computed matrix has six digits, so what lies beyond them is noise. */
const tidy = (number: number, decimals: number) => Number(number.toFixed(decimals)) + 0;

/** The parts of a transform that give a flat matrix. */
export function decompose(matrix: DOMMatrixReadOnly): Record<string, number> {
  const { a, b, c, d, e, f } = matrix;
  // A mirror goes to the axis that leaves the smaller turn.
  const sign = a * d < b * c && a < d ? -1 : 1;
  // The way that the x axis points. If that has shrunk to nothing, the y axis tells.
  const angle = a || b ? degrees(b * sign, a * sign) : degrees(-c, d || +!c);
  const unturned = new DOMMatrix().rotate(-angle).multiply(matrix);
  const scaleX = tidy(unturned.a, 5);
  const scaleY = tidy(unturned.d, 5);
  return {
    x: e,
    y: f,
    angle: tidy(angle, 3),
    skewX: scaleY && tidy(degrees(unturned.c / scaleY, 1), 3),
    ...(Math.abs(scaleX - scaleY) < 2e-5 ? { scale: scaleX } : { scaleX, scaleY }),
  };
}
