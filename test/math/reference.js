// The elementary functions in fixed point, on BigInt: slow, plain, and right to hundreds of digits.

/** Makes the functions for numbers that have `bits` binary places. */
export function fixedPoint(bits) {
  const places = BigInt(bits);
  const one = 1n << places;
  const abs = (a) => (a < 0n ? -a : a);
  const times = (a, b) => (a * b) / one;
  const over = (a, b) => (a << places) / b;

  /** A double as a whole number and a power of two. */
  function split(x) {
    let power = 0;
    for (; !Number.isInteger(x); power--) x *= 2;
    return [BigInt(x), power];
  }
  function from(x) {
    const [whole, power] = split(x);
    return whole << BigInt(bits + power);
  }
  function toNumber(a) {
    const dropped = Math.max(0, abs(a).toString(2).length - 120);
    return Number(`${((a >> BigInt(dropped)) * 10n ** 400n) >> BigInt(bits - dropped)}e-400`);
  }

  /** Sums a series, given its first term and the way from one term to the next. */
  function series(first, next) {
    let sum = 0n;
    for (let term = first, n = 1n; term !== 0n; term = next(term, n++)) sum += term;
    return sum;
  }
  function sqrt(a) {
    if (a === 0n) return 0n;
    const square = a << places;
    let root = 1n << BigInt(square.toString(16).length * 2);
    for (let next = (root + square / root) >> 1n; next < root; next = (root + square / root) >> 1n) root = next;
    return root;
  }
  /** x + sign x³/3 + x⁵/5 + …, which is atan for a sign of -1 and atanh for 1. */
  function oddSeries(x, sign) {
    const step = sign * times(x, x);
    return series(x, (term, n) => (times(term, step) * (2n * n - 1n)) / (2n * n + 1n));
  }
  const pi = 16n * oddSeries(one / 5n, -1n) - 4n * oddSeries(one / 239n, -1n);
  const ln2 = 2n * oddSeries(one / 3n, 1n);

  function sin(angle) {
    const x = angle % (2n * pi);
    const square = times(x, x);
    return series(x, (term, n) => -times(term, square) / (2n * n * (2n * n + 1n)));
  }
  const cos = (x) => sin(x + pi / 2n);
  function atan(x) {
    if (abs(x) < one / 4n) return oddSeries(x, -1n);
    return 2n * atan(over(x, one + sqrt(one + times(x, x))));
  }
  function atan2(y, x) {
    const half = y < 0n ? -pi : pi;
    if (abs(y) > abs(x)) return half / 2n - atan(over(x, y));
    return atan(over(y, x)) + (x < 0n ? half : 0n);
  }
  const exp = (x) => series(one, (term, n) => times(term, x % ln2) / n) << (x / ln2);
  function log(x) {
    const power = BigInt(x.toString(2).length - bits);
    const near = x >> power;
    return power * ln2 + 2n * oddSeries(over(near - one, near + one), 1n);
  }

  const functions = {
    sin,
    cos,
    tan: (x) => over(sin(x), cos(x)),
    asin: (x) => atan2(x, sqrt(one - times(x, x))),
    acos: (x) => atan2(sqrt(one - times(x, x)), x),
    atan2,
    exp,
    log,
    pow: (x, y) => exp(times(y, log(abs(x)))) * (x < 0n && (y / one) % 2n ? -1n : 1n),
    hypot: (...parts) => sqrt(parts.reduce((sum, part) => sum + times(part, part), 0n)),
  };

  /** How far a double lies from an exact value, in units of the last place of that value. */
  function unitsOff(result, exact) {
    if (!Number.isFinite(result)) return Infinity;
    const lastPlace = Math.max(abs(exact).toString(2).length - 53, bits - 1074);
    return Number((abs(from(result) - exact) << 20n) >> BigInt(lastPlace)) / 2 ** 20;
  }

  return { one, pi, ln2, from, toNumber, times, over, sqrt, atan, ...functions, unitsOff };
}
