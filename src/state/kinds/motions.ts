// Motions and paths. They never change, so each is whole once its head has been read.
import type { Cubic } from "../../curves/cubic.js";
import { Along, PathPart } from "../../motion/along.js";
import { Coast } from "../../motion/glide.js";
import { checkPath, MotionPath } from "../../motion/motion-path.js";
import { PathCore } from "../../motion/path-core.js";
import { Tremor } from "../../motion/shake.js";
import { TurnTo } from "../../motion/turn-to.js";
import { By, ColorTo, dataOf, Motion, type NumberMotion, type ObjectMotion, Through } from "../../tweens/motion.js";
import { Slerp, SlerpComponent } from "../../tweens/slerp-to.js";
import { OffsetSpring } from "../../tweens/spring-curve.js";
import { Hash } from "../hash.js";
import type { Kind, Type } from "../stream.js";
import {
  called,
  converted,
  flag,
  instanceOf,
  list,
  natural,
  number,
  numbers,
  oneOf,
  optional,
  record,
  text,
  variant,
  whole,
} from "../types.js";
import { value } from "../value.js";

const point = numbers;

export const curve: Kind<PathCore> = {
  name: "curve",
  of: PathCore,
  head: converted(
    record({ cubics: list(record<Cubic>({ start: point, leave: point, arrive: point, end: point })), closed: flag }),
    ({ spline, closed }: PathCore) => ({ cubics: spline.cubics, closed }),
    ({ cubics, closed }, input) => {
      const size = cubics[0]?.start.length;
      const fits = (each: readonly number[]) => each.length === size && each.every(Number.isFinite);
      if ((size !== 2 && size !== 3) || !cubics.every((cubic) => Object.values(cubic).every(fits))) {
        input.fail("a path's points do not fit together");
      }
      return new PathCore(cubics, closed);
    },
  ),
};

const curveReference = instanceOf("curve", PathCore);
const digests = new WeakMap<PathCore, Iterable<number>>();

/** A game that is opened has copies of its paths beside the originals, so a checksum counts only their shapes. */
const path: Type<PathCore> = {
  ...curveReference,
  write(core, out) {
    if (out.isChecksum) for (const lane of digestOf(core)) out.sink.number(lane);
    else curveReference.write(core, out);
  },
};

function digestOf(core: PathCore): Iterable<number> {
  const known = digests.get(core);
  if (known) return known;
  const hash = new Hash();
  hash.flag(core.closed);
  for (const { start, leave, arrive, end } of core.spline.cubics) {
    for (const number of [...start, ...leave, ...arrive, ...end]) hash.number(number);
  }
  const digest = hash.finish();
  digests.set(core, digest);
  return digest;
}

export const motionPath: Kind<MotionPath> = {
  name: "path",
  of: MotionPath,
  head: converted(path, checkPath, (core) => new MotionPath(core)),
  isConstant: () => true,
};

/** A class whose fields are its constructor's arguments, in that order. */
function made<Made>(kind: new (...values: never[]) => Made, types: Record<string, Type<unknown>>): Type<Made> {
  return converted(
    record<Record<string, unknown>>(types),
    (each: Made) => each as Record<string, unknown>,
    (read) => new kind(...(Object.values(read) as never[])),
  );
}

const quaternion = converted(
  record({ 0: number, 1: number, 2: number, 3: number }),
  (numbers: Float64Array) => numbers as never,
  (read) => Float64Array.from(Object.values(read)),
);

const by = made(By, { amount: number });
const through = made(Through, { values: list(value) });

const way = variant<number | NumberMotion>({ number, by, through }, (given) =>
  typeof given === "number" ? "number" : given.type,
);

const snap = variant<number | readonly number[]>({ step: number, values: numbers }, (given) =>
  typeof given === "number" ? "step" : "values",
);

export const numberMotion = called(
  "numberMotion",
  variant<NumberMotion>(
    {
      by,
      through,
      colorTo: made(ColorTo, { color: natural }),
      slerpTo: made(SlerpComponent, { end: quaternion, component: oneOf([0, 1, 2, 3]) }),
      turnTo: made(TurnTo, { angle: number, fullTurn: number }),
      along: made(PathPart, { path, axis: whole, fullTurn: number }),
      shake: made(Tremor, { amplitude: number, swings: number, seed: natural }),
      glide: made(Coast, { velocity: optional(number), min: number, max: number, snap: optional(snap) }),
      offsetSpring: made(OffsetSpring, { ratio: number, velocity: number, way }),
    },
    ({ type }) => type,
  ),
);

export const motion: Kind<Motion> = {
  name: "motion",
  of: Motion,
  head: converted(
    record({
      kind: oneOf(["number", "quaternion", "path", "text"]),
      data: variant<NumberMotion | ObjectMotion>(
        {
          number: numberMotion,
          slerpTo: made(Slerp, { end: quaternion }),
          along: made(Along, { path, heading: optional(text), fullTurn: number }),
        },
        (data) => (data instanceof Slerp ? "slerpTo" : data instanceof Along ? "along" : "number"),
      ),
    }),
    (each: Motion) => ({ kind: each.kind, data: dataOf(each) as NumberMotion }),
    ({ kind, data }) => new Motion(kind as "number", data),
  ),
  isConstant: () => true,
};
