// Derives and prints the constants of src/math and of the easings. Each polynomial meets its function at the Chebyshev nodes of its
// range, which comes within a bit of the best possible fit.
import { fixedPoint } from "../test/math/reference.js";

const { one, pi, ln2, from, toNumber, times, over, sqrt, sin, cos, atan, exp } = fixedPoint(400);

/** The coefficients, lowest first, of the polynomial with `count` terms that fits `curve` between two ends. */
function fit(curve, low, high, count) {
  const nodes = Array.from({ length: count }, (_, index) => {
    const place = cos((pi * BigInt(2 * index + 1)) / BigInt(2 * count));
    return (low + high + times(high - low, place)) / 2n;
  });
  // Newton's divided differences, which are then multiplied out.
  const terms = nodes.map(curve);
  for (let order = 1; order < count; order++) {
    for (let at = count - 1; at >= order; at--) {
      terms[at] = over(terms[at] - terms[at - 1], nodes[at] - nodes[at - order]);
    }
  }
  for (let order = count - 2; order >= 0; order--) {
    for (let at = order; at < count - 1; at++) terms[at] -= times(nodes[order], terms[at + 1]);
  }
  return terms.map(toNumber);
}

/** A constant as a sum of doubles, each ending at one of those binary places, and a last one for the rest. */
function pieces(constant, places) {
  let rest = constant;
  const heads = places.map((place) => {
    const head = rest - (rest % (one >> BigInt(place)));
    rest -= head;
    return head;
  });
  return [...heads, rest].map(toNumber);
}

const square = (x) => times(x, x);
/** What is left of an odd function after its first term, over x³, as a function of x². */
const oddRest = (curve) => (z) => over(over(curve(sqrt(z)), sqrt(z)) - one, z);
/** Without the digits that cannot show in a result near 1. */
const short = (terms) => terms.map((term) => Number(term.toFixed(17)));
const quadrant = square(pi / 4n);

console.log({
  "(sin x - x) / x³, in x²": fit(oddRest(sin), 0n, quadrant, 7),
  "(cos x - 1 + x²/2) / x⁴, in x²": fit((z) => over(cos(sqrt(z)) - one + z / 2n, square(z)), 0n, quadrant, 6),
  "(exp x - 1 - x) / x², in x": fit((x) => over(exp(x) - one - x, square(x)), -ln2 / 2n, ln2 / 2n + from(1e-6), 11),
  "(atan x - x) / x³, in x²": fit(oddRest(atan), 0n, from(0.25), 13),
  "easings: (1 - cos(x pi / 2)) / x², in x²": short(
    fit((z) => over(one - cos(times(sqrt(z), pi / 2n)), z), 0n, one, 8),
  ),
  "easings: (2^x - 1) / x, in x": short(fit((x) => over(exp(times(x, ln2)) - one, x), -one / 2n, one / 2n, 10)),
  "pi / 2": pieces(pi / 2n, [32, 65, 98]),
  "pi / 4": pieces(pi / 4n, [50]),
  "log 2": pieces(ln2, [40]),
});
