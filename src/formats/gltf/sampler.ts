import { FormatError } from "../../checks/format-error.js";
import type { KeyColumns } from "../../clips/track-init.js";
import type { AccessorReader, Numbers } from "./accessor.js";
import type { Sampler } from "./schema.js";
import type { Target } from "./target.js";

/** What a track's keys are made from. Tracks with the same source share one copy of the keys. */
export interface KeySource {
  readonly input: AccessorReader;
  readonly output: AccessorReader;
  readonly interpolation: Sampler["interpolation"];
  readonly isBoolean: boolean;
  /** The path of the sampler. */
  readonly where: string;
}

export function checkInput({ name, type, count, storedCount }: AccessorReader, where: string): void {
  if (type !== "SCALAR") throw new FormatError(`${where}: key times must be SCALAR, but ${name} is ${type}.`);
  if (count > storedCount + 1) {
    throw new FormatError(`${where}: ${name} has data for only ${storedCount} of its ${count} key times.`);
  }
}

export function checkOutput({ input, output, interpolation, where }: KeySource, { property, type }: Target): void {
  if (type && output.type !== type) {
    throw new FormatError(`${where}.output: ${property} needs ${type}, but ${output.name} is ${output.type}.`);
  }
  const needed = input.count * (interpolation === "CUBICSPLINE" ? 3 : 1);
  if (type ? output.count !== needed : output.count % needed !== 0) {
    const need = `${input.count} ${interpolation} keys need ${type ? "" : "a multiple of "}${needed} elements`;
    throw new FormatError(`${where}.output: ${need}, but ${output.name} has ${output.count}.`);
  }
}

export function readTimes(input: AccessorReader, where: string): Numbers {
  const times = checkFinite(input.read(), 1, where);
  const key = times.findIndex((time, at) => time < times[at - 1]);
  if (key < 0) return times;
  const [earlier, later] = [times[key - 1], times[key]].map((time) => Number(time.toPrecision(7)));
  throw new FormatError(`${where}: key times go backwards at key ${key} (${later} after ${earlier}).`);
}

export function readKeys({ output, interpolation, isBoolean, where }: KeySource, times: Numbers): KeyColumns {
  const numbers = checkFinite(output.read(), output.length / times.length, `${where}.output`);
  const columns = interpolation === "CUBICSPLINE" ? splitSpline(numbers, times.length) : { values: numbers };
  if (isBoolean) return { times, values: columns.values.map((value) => (value === 0 ? 0 : 1)), ease: "hold" };
  return { times, ...columns, ease: interpolation === "STEP" ? "hold" : "linear" };
}

/** A key of a spline is stored as its in-tangent, its value and its out-tangent. */
function splitSpline(numbers: Numbers, keyCount: number) {
  const width = numbers.length / keyCount / 3;
  const [inTangents, values, outTangents] = [0, 1, 2].map((part) =>
    numbers.subarray(0, keyCount * width).map((_, at) => numbers[at + (2 * Math.floor(at / width) + part) * width]),
  );
  return { inTangents, values, outTangents };
}

function checkFinite(numbers: Numbers, perKey: number, where: string): Numbers {
  for (let at = 0; at < numbers.length; at++) {
    if (!Number.isFinite(numbers[at])) {
      throw new FormatError(`${where}: key ${Math.floor(at / perKey)} holds ${numbers[at]}.`);
    }
  }
  return numbers;
}
