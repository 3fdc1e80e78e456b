// Seeded arguments for escapement/math. They are made by exact arithmetic, so that every engine draws the same ones.

/** Numbers from 0 to 1 with all 53 bits in use. */
function uniform(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (again ^ (again >>> 16)) >>> 0;
  };
  return () => (next() + (next() >>> 11) / 0x200000) / 0x100000000;
}

const between = (low, high) => (random) => low + random() * (high - low) + random() * 1e-17;
const whole = (low, high) => (random) => low + Math.floor(random() * (high - low + 1));
const signed = (draw) => (random) => (random() < 0.5 ? -1 : 1) * draw(random);
const nearOne = (random) => 1 + signed(sized(-52, -2))(random);
const belowOne = (random) => 1 - sized(-53, -2)(random);
const quarterTurns = (most) => (random) => whole(1, most)(random) * (Math.PI / 2);

/** Numbers whose binary exponent lies evenly between two others. */
function sized(low, high) {
  return (random) => {
    let number = 1 + random();
    const exponent = whole(low, high)(random);
    for (let step = 0; step < Math.abs(exponent); step++) number *= exponent < 0 ? 0.5 : 2;
    return number;
  };
}

const range = (name, range, ...draws) => ({ name, range, draws });
const extreme = (...parts) => ({ ...range(...parts), isExtreme: true });

export const RANGES = [
  ...["sin", "cos", "tan"].flatMap((name) => [
    range(name, "a turn either way", between(-7, 7)),
    range(name, "small and large angles", signed(sized(-40, 40))),
    range(name, "angles next to a quarter turn", signed(quarterTurns(64))),
    range(name, "angles next to a distant quarter turn", signed(quarterTurns(1e6))),
    extreme(name, "huge angles", signed(sized(40, 1023))),
  ]),
  ...["asin", "acos"].flatMap((name) => [
    range(name, "-1 to 1", between(-1, 1)),
    range(name, "small numbers", signed(sized(-60, -1))),
    range(name, "numbers next to 1 and -1", signed(belowOne)),
  ]),
  range("atan2", "points around the origin", between(-2, 2), between(-2, 2)),
  range("atan2", "points near an axis", signed(sized(-30, 30)), signed(sized(-30, 30))),
  extreme("atan2", "any point", signed(sized(-1074, 1023)), signed(sized(-1074, 1023))),
  extreme("atan2", "huge points", signed(sized(1020, 1023)), signed(sized(1020, 1023))),
  extreme("atan2", "subnormal points", signed(sized(-1050, -1045)), signed(sized(-1050, -1045))),
  range("exp", "-50 to 50", between(-50, 50)),
  range("exp", "small numbers", signed(sized(-60, 0))),
  extreme("exp", "its whole range", between(-745, 709.78)),
  extreme("exp", "subnormal results", between(-746, -707)),
  range("log", "0 to 4", between(0, 4)),
  range("log", "numbers next to 1", nearOne),
  extreme("log", "any number", sized(-1074, 1023)),
  extreme("log", "subnormal numbers", sized(-1074, -1020)),
  range("pow", "small powers", between(0.01, 20), between(-12, 12)),
  range("pow", "whole powers", signed(between(0.1, 10)), whole(-30, 30)),
  range("pow", "bases next to 1", nearOne, between(-100, 100)),
  extreme("pow", "results near the ends of the range", between(1.38, 1.44), signed(between(1700, 1940))),
  extreme("pow", "roots of any number", sized(-1000, 1000), between(-1, 1)),
  range("hypot", "two numbers", between(-9, 9), signed(sized(-30, 30))),
  range("hypot", "sixteen numbers", ...Array(16).fill(between(-9, 9))),
  extreme("hypot", "huge numbers", sized(1000, 1021), sized(1000, 1021), sized(-1074, 1021)),
  extreme("hypot", "tiny numbers", sized(-1074, -1000), sized(-1074, -1000)),
];

/** `count` lists of arguments from one of those ranges. */
export function drawArguments({ draws }, count) {
  const random = uniform(1);
  return Array.from({ length: count }, () => draws.map((draw) => draw(random)));
}

const SIZES = [
  0,
  Number.MIN_VALUE,
  1e-300,
  0.5,
  1,
  1.5,
  2,
  3,
  1e16,
  9007199254740991,
  1e300,
  Number.MAX_VALUE,
  Infinity,
];

/** The numbers at which the standard makes a special case, and their neighbours. */
export const SPECIAL = [Number.NaN, ...SIZES.flatMap((size) => [size, -size])];
