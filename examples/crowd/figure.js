// One small person, as a rig and a skinned geometry. With a glTF file, `readGltf` would give the rig.
import { Rig } from "escapement";
import * as THREE from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

const SIDES = { Left: 1, Right: -1 };

/** Each joint's name, its parent's name, and where it is in the model, in metres. */
const JOINTS = [
  ["hips", undefined, [0, 0.86, 0]],
  ["chest", "hips", [0, 1.08, 0]],
  ["head", "chest", [0, 1.42, 0]],
  ...Object.entries(SIDES).flatMap(([side, x]) => [
    [`arm${side}`, "chest", [0.24 * x, 1.36, 0]],
    [`forearm${side}`, `arm${side}`, [0.24 * x, 1.06, 0]],
    [`thigh${side}`, "hips", [0.1 * x, 0.86, 0]],
    [`shin${side}`, `thigh${side}`, [0.1 * x, 0.43, 0]],
  ]),
];

const indexOf = (name) => JOINTS.findIndex(([each]) => each === name);
const placeOf = (name) => new THREE.Vector3(...(JOINTS[indexOf(name)]?.[2] ?? []));

export const rig = new Rig(
  JOINTS.map(([name, parent]) => ({
    name,
    parent: indexOf(parent),
    position: placeOf(name).sub(placeOf(parent)).toArray(),
    inverseBind: new THREE.Matrix4().setPosition(placeOf(name).negate()).elements,
  })),
);

/** Binds a shape to two joints, which share it where it passes the height `bend`. `shade` darkens a fan's colour. */
function skinned(shape, upper, lower, bend, shade) {
  const heights = shape.attributes.position.array.filter((_, at) => at % 3 === 1);
  const attribute = (size, valueAt) => new THREE.Float32BufferAttribute([...heights].flatMap(valueAt), size);
  const share = (y) => THREE.MathUtils.smoothstep(y, bend - 0.1, bend + 0.1);
  return shape
    .setAttribute(
      "joints",
      attribute(3, (y) => [indexOf(upper), indexOf(lower), share(y)]),
    )
    .setAttribute(
      "color",
      attribute(3, () => shade),
    );
}

const tube = (top, bottom, x, from, to) =>
  new THREE.CylinderGeometry(top, bottom, to - from, 5, 2).translate(x, (from + to) / 2, 0);

export const geometry = mergeGeometries([
  skinned(new THREE.SphereGeometry(0.165, 7, 5).translate(0, 1.6, 0), "head", "head", 0, [1.5, 1.5, 1.5]),
  skinned(tube(0.24, 0.18, 0, 0.8, 1.42).scale(1, 1, 0.7), "chest", "hips", 1.08, [1, 1, 1]),
  ...Object.entries(SIDES).flatMap(([side, x]) => [
    skinned(tube(0.075, 0.055, 0.24 * x, 0.72, 1.4), `arm${side}`, `forearm${side}`, 1.06, [1.2, 1.2, 1.2]),
    skinned(tube(0.1, 0.065, 0.1 * x, 0, 0.86), `thigh${side}`, `shin${side}`, 0.43, [0.2, 0.22, 0.3]),
  ]),
]);
