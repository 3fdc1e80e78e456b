const DEGREES = 180 / Math.PI;

/** A computed matrix has six digits, so what lies beyond them is noise. */
const tidy = (number: number, decimals: number) => Number(number.toFixed(decimals)) + 0;

/** The parts of a transform that give a flat matrix. */
export function decompose({ a, b, c, d, e, f }: DOMMatrixReadOnly): Record<string, number> {
  // A mirror goes to the axis that leaves the smaller turn.
  const sign = a * d < b * c && a < d ? -1 : 1;
  const turn = a || b ? Math.atan2(b * sign, a * sign) : Math.atan2(-c, d);
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const scaleX = tidy(a * cos + b * sin, 5);
  const scaleY = tidy(d * cos - c * sin, 5);
  return {
    x: e,
    y: f,
    angle: tidy(turn * DEGREES, 3),
    skewX: scaleY && tidy(Math.atan((c * cos + d * sin) / scaleY) * DEGREES, 3),
    ...(Math.abs(scaleX - scaleY) < 2e-5 ? { scale: scaleX } : { scaleX, scaleY }),
  };
}
