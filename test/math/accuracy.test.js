import * as exported from "escapement/math";
import { expect, test } from "vitest";
import { drawArguments, RANGES } from "./arguments.js";
import { fixedPoint } from "./reference.js";

const math = { ...exported };

/** Raise it for a longer search. */
const COUNT = Number(process.env.ESCAPEMENT_MATH_COUNT ?? 1500);

const ordinary = fixedPoint(256);
const extreme = fixedPoint(2300);

test.each(RANGES)("$name is within one unit in the last place for $range", { timeout: 0 }, (range) => {
  const reference = range.isExtreme ? extreme : ordinary;
  let worst = { units: 0 };
  for (const given of drawArguments(range, range.isExtreme ? COUNT / 25 : COUNT)) {
    const units = reference.unitsOff(math[range.name](...given), reference[range.name](...given.map(reference.from)));
    if (units > worst.units) worst = { units, given };
  }
  if (process.env.ESCAPEMENT_MATH_COUNT) console.log(`${range.name}, ${range.range}: ${worst.units.toFixed(3)}`);
  expect(worst.units, `at ${worst.given}`).toBeLessThan(1);
});
