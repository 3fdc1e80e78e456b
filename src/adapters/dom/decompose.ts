import { atan2, cos, sin } from "../../math/index.js";

const DEGREES = 180 / Math.PI;

/** A computed matrix has six digits, so what lies beyond them is noise. */
const tidy = (number: number, decimals: number) => Number(number.toFixed(decimals)) + 0;

/** The parts of a transform that give a flat matrix. */
export function decompose({ a, b, c, d, e, f }: DOMMatrixReadOnly): Record<string, number> {
  // A mirror goes to the axis that leaves the smaller turn.
  const sign = a * d < b * c && a < d ? -1 : 1;
  const turn = a || b ? atan2(b * sign, a * sign) : atan2(-c, d);
  const [cosine, sine] = [cos(turn), sin(turn)];
  const scaleX = tidy(a * cosine + b * sine, 5);
  const scaleY = tidy(d * cosine - c * sine, 5);
  return {
    x: e,
    y: f,
    angle: tidy(turn * DEGREES, 3),
    skewX: scaleY && tidy(atan2((c * cosine + d * sine) / scaleY, 1) * DEGREES, 3),
    ...(Math.abs(scaleX - scaleY) < 2e-5 ? { scale: scaleX } : { scaleX, scaleY }),
  };
}
