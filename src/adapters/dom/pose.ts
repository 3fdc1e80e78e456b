import { atan2, decompose } from "./decompose.js";
import { BRACKETS } from "./quantity.js";
import { round, toText, toValue, type Value } from "./slot.js";

/** Each part of a transform, with the value at which it does nothing. The last four are a clip's `orientation`. */
const NEUTRAL = {
  x: 0,
  y: 0,
  z: 0,
  angleX: 0,
  angleY: 0,
  angle: 0,
  skewX: 0,
  scale: 1,
  scaleX: 1,
  scaleY: 1,
  pivotX: 0,
  pivotY: 0,
  turnX: 0,
  turnY: 0,
  turnZ: 0,
  turnW: 1,
};

export const PARTS = Object.keys(NEUTRAL);

export const [X, Y, Z, ANGLE_X, ANGLE_Y, , , SCALE, SCALE_X, SCALE_Y, PIVOT_X, PIVOT_Y, TURN] = PARTS.keys();

/** A transform as parts, in the order of `PARTS`, with the CSS before and after them that no part stands for. */
export interface Pose {
  parts: Value[];
  before: string;
  after: string;
}

/** The functions of the parts from angleX to skewX. */
const TURNS = ["rotateX", "rotateY", "rotate", "skewX"];

const CALL = new RegExp(`(\\w+)(${BRACKETS})`, "g");
const ARGUMENT = new RegExp(`([^\\s(),]|${BRACKETS})+`, "g");

/**
 * Takes a transform apart. Functions that come in the parts' own order keep their percentages and whole turns, and a
 * scale of 0 loses nothing. Any other list is taken apart as a flat matrix, or else is kept as it is from there on.
 */
export function readPose(computed: string): Pose {
  // Chromium words rotateX(…) and rotateY(…) as rotate3d(1, 0, 0, …) and rotate3d(0, 1, 0, …).
  const text = computed.replace(
    /rotate(Z\(|3d\((1, 0, 0|0, 1, 0|0, 0, 1),)/g,
    (_, __, axis = "0, 0, 1") => `${TURNS[axis.indexOf(1) / 3]}(`,
  );
  const parts = toParts();
  const pose = { parts, before: "", after: "" };
  let latest = Z;
  for (const { 0: call, 1: name, 2: brackets, index } of text.matchAll(CALL)) {
    const isShift = name[0] === "t";
    const given = (brackets.slice(1, -1).match(ARGUMENT) ?? []).map((each) => toValue(each, isShift ? "px" : "deg"));
    // A function of one axis, such as scaleY, leaves those before it out.
    const values = [...Array(Math.max(0, "XYZ".indexOf(name.slice(-1)))), ...given];
    const turn = ANGLE_X + TURNS.indexOf(name);
    const isScale = name.startsWith("sc");
    // Utility classes list every function, also those that do nothing. Such a one is in no wrong place.
    if (/^[rst]/.test(name) && given.every((value) => Number.parseFloat(`${value}`) === +isScale)) continue;
    if (name[0] === "p" && index === 0) pose.before = `${call} `;
    else if (isShift && latest === Z && !values.some((value, axis) => value && parts[axis])) {
      for (const axis of [X, Y, Z]) parts[axis] ||= values[axis] ?? 0;
    } else if (turn > latest && Number.isFinite(given[0])) {
      parts[turn] = given[0] as number;
      latest = turn;
    } else if (isScale && given.every(Number.isFinite)) {
      const [across = 1, down = name === "scale" ? across : 1] = values;
      // A uniform scale is the same before a flat turn as after it.
      if (across === down) parts[SCALE] *= across;
      else {
        parts[SCALE_X] *= across;
        parts[SCALE_Y] *= down;
      }
      if (parts[SCALE_X] === parts[SCALE_Y]) {
        parts[SCALE] *= parts[SCALE_X];
        parts[SCALE_X] = parts[SCALE_Y] = 1;
      }
      latest = Math.max(latest, across === down ? ANGLE_Y : SCALE);
    } else {
      try {
        const matrix = new DOMMatrix(text);
        if (matrix.m33 === 1 && !matrix.m34 && !matrix.m43) return { ...pose, parts: toParts(decompose(matrix)) };
      } catch {
        // A percentage has no matrix, and jsdom has no DOMMatrix.
      }
      return { ...pose, after: ` ${text.slice(index)}` };
    }
  }
  return pose;
}

/** `map` makes an array that stores bare numbers. That of `Object.values` would allocate one at each write. */
function toParts(given?: Record<string, number>): number[] {
  return Object.values({ ...NEUTRAL, ...given }).map(Number);
}

/** The CSS of a pose in which no part does anything. */
export const IDENTITY = "translate(0px, 0px)";

export function poseToText(pose: Pose): string {
  const parts = pose.parts as number[];
  let text = pose.before + translation(parts);
  if (parts[TURN] || parts[TURN + 1] || parts[TURN + 2]) {
    const [x, y, z, w] = parts.slice(TURN);
    text += ` rotate3d(${[x, y, z]}, ${round(2 * atan2(Math.sqrt(x * x + y * y + z * z), w))}rad)`;
  }
  for (let part = ANGLE_X; part < SCALE; part++) {
    if (parts[part]) text += ` ${TURNS[part - ANGLE_X]}(${round(parts[part])}deg)`;
  }
  const across = parts[SCALE] * parts[SCALE_X];
  const down = parts[SCALE] * parts[SCALE_Y];
  if (across !== down) text += ` scale(${round(across)}, ${round(down)})`;
  else if (across !== 1) text += ` scale(${round(across)})`;
  if (parts[PIVOT_X] || parts[PIVOT_Y]) text += ` translate(${round(-parts[PIVOT_X])}px, ${round(-parts[PIVOT_Y])}px)`;
  return text + pose.after;
}

function translation(parts: Value[]): string {
  const x = parts[X];
  const y = parts[Y];
  // The usual case in one template, since each piece of a text costs an allocation.
  if (typeof x === "number" && typeof y === "number" && !parts[Z]) return `translate(${round(x)}px, ${round(y)}px)`;
  const shifts = parts.slice(X, parts[Z] ? 3 : 2).map((shift) => toText(shift, "px").replace(/^0[a-z%]*$/, "0px"));
  return `translate${parts[Z] ? "3d" : ""}(${shifts.join(", ")})`;
}
