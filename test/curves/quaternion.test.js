import { expect, test } from "vitest";
import { ARC_SIZE, followArc, measureArc, turnTowards } from "../../src/curves/quaternion.js";

const aboutX = (angle) => Float64Array.of(Math.sin(angle), 0, 0, Math.cos(angle));
const first = new Int32Array(1);

/** The greatest error on arcs up to the longest, from either sign of their end. */
function worstError(fractions, turn) {
  let worst = 0;
  for (let step = 0; step < 400; step++) {
    const angle = ((step / 400) * Math.PI) / 2;
    const end = aboutX(angle).map((part) => (step % 2 ? -part : part));
    for (const fraction of fractions) {
      const [x, , , w] = turn(end, fraction);
      worst = Math.max(worst, Math.hypot(x - Math.sin(angle * fraction), w - Math.cos(angle * fraction)));
    }
  }
  return worst;
}

test("turnTowards is within 1e-10 of the arc, also past its end", () => {
  const error = worstError([0, 0.01, 0.25, 0.5, 0.7, 0.99, 1.5, 3], (end, fraction) => {
    const q = aboutX(0);
    turnTowards(q, end, first, first, Float64Array.of(fraction));
    return q;
  });
  expect(error).toBeLessThan(1e-10);
});

test("followArc is within 1e-12 of the arc, short or long", () => {
  const error = worstError([0, 0.25, 0.5, 0.99, 1.2, -0.2], (end, fraction) => {
    const [arcs, out] = [new Float64Array(ARC_SIZE), Float64Array.of(fraction, 0, 0, 0)];
    measureArc(aboutX(0), 0, end, 0, arcs, 0);
    followArc(aboutX(0), 0, end, 0, arcs, 0, out, 0);
    return out;
  });
  expect(error).toBeLessThan(1e-12);
});
