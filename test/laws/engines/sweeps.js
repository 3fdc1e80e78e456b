// Arithmetic that the random programs reach seldom or never. Each sweep gives plain values.
import { Clock, cssEasing, spring, tween } from "escapement";
import * as exported from "escapement/math";
import { readX3d } from "escapement/x3d";
import { drawArguments, RANGES, SPECIAL } from "../../math/arguments.js";

const math = { ...exported };

const FAMILIES = ["quad", "cubic", "quart", "quint", "sine", "expo", "circ", "back", "elastic", "bounce"];
const EASES = [
  ...FAMILIES.flatMap((family) => [`${family}In`, `${family}Out`, `${family}InOut`]),
  ...["ease", "cubic-bezier(0.9, -0.7, 0.1, 1.9)", "steps(7)", "linear(0, 1.3 31%, 1)"].map(cssEasing),
];

const TURNS = "keyValue [0 1 0 0.3, 1 2 3 2.9, -1 0.2 0 1.1, 0 0 1 -2]";
const INTERPOLATORS = [
  `OrientationInterpolator { key [0 0.3 0.8 1] ${TURNS} }`,
  `SquadOrientationInterpolator { key [0 0.3 0.8 1] ${TURNS} }`,
  "NormalInterpolator { key [0 1] keyValue [1 2 3, -3 0.5 1] }",
  "ColorInterpolator { key [0 1] keyValue [0.9 0.1 0.3, 0.2 0.7 0.6] }",
  "SplinePositionInterpolator { key [0 1] keyValue [1 2 3, 7 1 0] keyVelocity [1 3 1, 2 0 5] normalizeVelocity TRUE }",
];

/** What `read` gives in each frame of a second, at a rate that lies off the clock's grid. */
function frames(clock, read) {
  return Array.from({ length: 197 }, () => {
    clock.advance(1 / 197);
    return read();
  });
}

function played(make) {
  const clock = new Clock();
  const object = { x: 0 };
  clock.play(make(object));
  return frames(clock, () => object.x);
}

async function interpolated(node) {
  const clock = new Clock();
  const file = `#X3D V4.0 utf8
    DEF Timer TimeSensor { loop TRUE } DEF Keys ${node}
    ROUTE Timer.fraction_changed TO Keys.set_fraction`;
  const scene = await readX3d(new TextEncoder().encode(file), clock);
  return frames(clock, () => scene.get("Keys", "value_changed"));
}

export const SWEEPS = {
  maths: () => RANGES.map((range) => drawArguments(range, 400).map((given) => math[range.name](...given))),
  "special cases": () => Object.values(math).map((apply) => SPECIAL.map((x) => SPECIAL.map((y) => apply(x, y)))),
  easings: () => EASES.map((ease) => played((object) => tween(object, { x: 1 }, { duration: 1, ease }))),
  springs: () =>
    [0.7, 9, 20, 20.1, 300].map((damping) => played((object) => spring(object, { x: 7 }, { stiffness: 100, damping }))),
  "X3D interpolators": () => Promise.all(INTERPOLATORS.map(interpolated)),
};
