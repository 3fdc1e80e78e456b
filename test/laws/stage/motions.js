// Builds what `programs/motions.js` describes. No name is imported, since older revisions of the engine lack these.
import * as engine from "escapement";

export const turnTo = (angle) => engine.turnTo(angle, 7);

/** It moves `position`, whose `z` serves as the heading. */
export const pathOf = ({ points, closed, smooth, heading }) =>
  engine.along(new engine.MotionPath(points, { closed, smooth }), { heading: heading && "z" });

export const shakeOf = (target, amplitudes, { duration, seed }, timing) =>
  engine.shake(target, amplitudes, { ...timing, duration, seed });

export const glideOf = (target, props, { duration }, timing) =>
  engine.glide(target, props, { ...timing, timeConstant: duration / 12 });
