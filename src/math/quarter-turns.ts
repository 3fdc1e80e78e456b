import { wide } from "./wide.js";

// π/2 in four pieces. The first three have 33 bits, so that their products with a count under 2^20 are exact.
const FIRST = 1.5707963267341256;
const SECOND = 6.077100506303966e-11;
const THIRD = 2.0222662487111665e-21;
const FOURTH = 8.4784276603689e-32;

/** Takes the nearest whole number of quarter turns out of the angle in `wide[0]`, and returns that number modulo 4. */
export function removeQuarterTurns(): number {
  const angle = wide[0];
  if (!(Math.abs(angle) < 1e6)) return removeManyQuarterTurns();
  const count = Math.floor(angle * (2 / Math.PI) + 0.5);
  const first = angle - count * FIRST;
  const second = first - count * SECOND;
  const third = second - count * THIRD;
  wide[0] = third;
  wide[1] = first - second - count * SECOND + (second - third - count * THIRD) - count * FOURTH;
  return count & 3;
}

/** Binary places enough to leave 150 good ones after the greatest double has been divided by π/2. */
const PLACES = 1200n;
const TWO_TO_64 = 0x100000000 * 0x100000000;

let quarterTurn: bigint | undefined;

/** The same for any angle, in whole numbers. It takes about a microsecond. */
function removeManyQuarterTurns(): number {
  const angle = wide[0];
  if (!Number.isFinite(angle)) {
    wide[0] = Number.NaN;
    return 0;
  }
  quarterTurn ??= measureQuarterTurn();
  const exact = (BigInt(Math.trunc(angle)) << PLACES) + (BigInt((angle % 1) * TWO_TO_64) << (PLACES - 64n));
  const count = (2n * exact + (angle < 0 ? -quarterTurn : quarterTurn)) / (2n * quarterTurn);
  const rest = (exact - count * quarterTurn) >> (PLACES - 192n);
  const head = Number(rest);
  const unit = TWO_TO_64 * TWO_TO_64 * TWO_TO_64;
  wide[0] = head / unit;
  wide[1] = Number(rest - BigInt(head)) / unit;
  return Number(count & 3n);
}

/** π/2 = 1 + 1/3 + (1·2)/(3·5) + (1·2·3)/(3·5·7) + …, which is shorter to write than its digits. */
function measureQuarterTurn(): bigint {
  let sum = 0n;
  for (let term = 1n << PLACES, n = 1n; term > 0n; term = (term * n) / (2n * n + 1n), n++) sum += term;
  return sum;
}
