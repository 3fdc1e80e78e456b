import { atan2, cos, sin, tan } from "../../math/index.js";

/** The arguments of SVG's arc command, with an absolute end point. `xRot` is in degrees. */
export interface Arc {
  rX: number;
  rY: number;
  xRot: number;
  lArcFlag: number;
  sweepFlag: number;
  x: number;
  y: number;
}

/** A cubic curve follows an eighth of a turn to within 5 millionths of the radius. */
const WIDEST_TURN = Math.PI / 4;

/**
 * An elliptical arc from `x`, `y` as cubic curves of four points each. Its radii are above 0, and its ends differ. The
 * path library can do this too, but with `Math.sin`, whose last digits differ between JavaScript engines.
 */
export function arcToCurves(x: number, y: number, arc: Arc): number[][] {
  const tilt = (arc.xRot * Math.PI) / 180;
  const [c, s] = [cos(tilt), sin(tilt)];
  // The work is done where the ellipse is a unit circle. There, (u, v) leads from the chord's middle to the start.
  const [halfX, halfY] = [(x - arc.x) / 2, (y - arc.y) / 2];
  const [u, v] = [(c * halfX + s * halfY) / arc.rX, (c * halfY - s * halfX) / arc.rY];
  const halfChord = Math.sqrt(u * u + v * v);
  // Radii that cannot span the chord grow until they do.
  const growth = Math.max(halfChord, 1);
  const sine = halfChord / growth;
  const cosine = Math.sqrt(1 - sine * sine);
  const sweep = 2 * atan2(sine, arc.lArcFlag ? -cosine : cosine) * (arc.sweepFlag ? 1 : -1);
  // The angle of the start, as seen from the centre.
  const first = atan2(v, u) + (Math.sign(sweep) * Math.PI - sweep) / 2;

  const count = Math.ceil(Math.abs(sweep) / WIDEST_TURN - 1e-6) || 1;
  const handle = (4 / 3) * tan(sweep / count / 4);
  /** The point after `step` curves, moved by `reach` along the tangent there. */
  const pointAt = (step: number, reach: number) => {
    const angle = first + (sweep * step) / count;
    const across = (cos(angle) - cos(first) - reach * sin(angle)) * arc.rX * growth;
    const down = (sin(angle) - sin(first) + reach * cos(angle)) * arc.rY * growth;
    return [x + c * across - s * down, y + s * across + c * down];
  };
  return Array.from({ length: count }, (_, step) => [
    ...(step > 0 ? pointAt(step, 0) : [x, y]),
    ...pointAt(step, handle),
    ...pointAt(step + 1, -handle),
    ...(step + 1 < count ? pointAt(step + 1, 0) : [arc.x, arc.y]),
  ]);
}
