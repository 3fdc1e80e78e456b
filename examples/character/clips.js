import { Clip } from "escapement";

/** Evenly spaced values as a smooth loop. Each key's tangent points from the value before it to the one after. */
function loop(values, duration) {
  const apart = duration / values.length;
  const at = (index) => values.at(index % values.length);
  return [...values, values[0]].map((value, index) => {
    const tangent = (at(index + 1) - at(index - 1)) / (2 * apart);
    return { time: index * apart, value, inTangent: tangent, outTangent: tangent };
  });
}

const track = (name, property, keys) => ({ name, property, keys });

/** Evenly spaced values, joined by straight lines. */
const spread = (values, duration) =>
  values.map((value, index) => ({ time: (index * duration) / (values.length - 1), value }));

/** Where the hips go: along z, and up and down. Root motion takes the first out of the pose, and leaves the second. */
const hips = (forward, height, sideways = [{ time: 0, value: 0 }]) => ({
  name: "hips",
  property: "position",
  components: [sideways, height, forward],
});

/** The hips' way along an arc, at `speed` metres and `turn` degrees a second. A positive turn is to the left. */
function arc(duration, speed, turn, height) {
  const along = (at) =>
    spread(
      Array.from({ length: 25 }, (_, index) => at((index / 24) * duration)),
      duration,
    );
  const pace = (turn * Math.PI) / 180;
  const x = along((time) => (turn ? (speed * (1 - Math.cos(pace * time))) / pace : 0));
  const z = along((time) => (turn ? (speed * Math.sin(pace * time)) / pace : speed * time));
  return [hips(z, height, x), track("hips", "angleY", spread([0, turn * duration], duration))];
}

/** One stride for any turn, from the left foot's landing. The right limbs do what the left do, half a stride later. */
function gait(name, { duration, speed, height, lean, twist, ...limbs }) {
  const swing = (name, property, values) => track(name, property, loop(values, duration));
  const later = (values) => [...values.slice(values.length / 2), ...values.slice(0, values.length / 2)];
  return (turn) =>
    new Clip({
      name,
      markers: [
        { name: "footLeft", start: 0 },
        { name: "footRight", start: duration / 2 },
      ],
      tracks: [
        ...arc(duration, speed, turn, loop([...height, ...height], duration)),
        swing("chest", "angleX", [lean, lean + 3, lean, lean + 3]),
        swing("chest", "angleY", [twist, -twist]),
        swing("chest", "angle", [(-turn * speed) / 30]),
        swing("head", "angleX", [-lean * 0.7]),
        swing("head", "angleY", [turn / 4 - twist, turn / 4 + twist]),
        ...Object.entries(limbs).flatMap(([limb, angles]) => [
          swing(`${limb}Left`, "angleX", angles),
          swing(`${limb}Right`, "angleX", later(angles)),
        ]),
      ],
    });
}

// Angles are in degrees, and a negative one swings a limb forwards.
export const walk = gait("walk", {
  duration: 1.1,
  speed: 1.3,
  height: [0.83, 0.86, 0.9, 0.88],
  lean: 2,
  twist: 8,
  thigh: [-28, -20, -4, 12, 22, 6, -20, -32],
  shin: [4, 16, 8, 6, 22, 58, 52, 16],
  foot: [8, 4, -4, -16, -14, -14, -12, -2],
  arm: [24, -22],
  forearm: [-14, -36],
});

export const run = gait("run", {
  duration: 0.62,
  speed: 3.6,
  height: [0.83, 0.79, 0.9, 0.97],
  lean: 16,
  twist: 16,
  thigh: [-35, -22, 12, 32, 18, -22, -58, -55],
  shin: [18, 45, 28, 35, 95, 115, 85, 35],
  foot: [10, -22, -25, 10, 15, 10, 0, 0],
  arm: [42, -48],
  forearm: [-62, -88],
});

/** Steps on the spot, for turning without walking. */
export const shuffle = gait("shuffle", {
  duration: 0.9,
  speed: 0,
  height: [0.88, 0.9],
  lean: 0,
  twist: 2,
  thigh: [-6, -2, -6, -30],
  shin: [12, 4, 12, 56],
  foot: [-6, -2, -6, -20],
  arm: [4, -4],
  forearm: [-20, -26],
});

/** Tracks that bend both sides' limbs alike. */
const bothSides = (limbs, keysOf) =>
  Object.entries(limbs).flatMap(([limb, angles]) =>
    ["Left", "Right"].map((side) => track(limb + side, "angleX", keysOf(angles))),
  );

const breath = (values) => loop(values, 3.2);

export const idle = new Clip({
  name: "idle",
  tracks: [
    ...arc(3.2, 0, 0, breath([0.895, 0.88])),
    track("chest", "angleX", breath([-1, 3])),
    track("head", "angleY", breath([0, 14, 0, -14])),
    ...bothSides({ thigh: [-6, -13], shin: [12, 26], foot: [-6, -13], arm: [4, -2], forearm: [-18, -26] }, breath),
  ],
});

/** The jump's six poses: ready, crouched, off the ground, at the top, landing and crouched again. */
const leap = (values, eases = []) =>
  [0, 0.15, 0.25, 0.5, 0.75, 0.95].map((time, index) => ({
    time,
    value: values[index],
    ease: eases[index] ?? "sineInOut",
  }));

export const jump = new Clip({
  name: "jump",
  markers: [{ name: "land", start: 0.75 }],
  tracks: [
    hips(
      leap([0, 0.15, 0.45, 1.3, 2.15, 2.4], ["linear", "linear", "linear", "linear", "quadOut"]),
      leap([0.86, 0.66, 0.92, 1.55, 0.8, 0.6], ["quadOut", "quadIn", "quadOut", "quadIn", "quadOut"]),
    ),
    track("chest", "angleX", leap([6, 30, 10, 14, 14, 30])),
    ...bothSides(
      {
        thigh: [-15, -50, 12, -80, -42, -62],
        shin: [30, 90, 8, 105, 45, 100],
        foot: [-15, -40, 30, 10, -4, -38],
        arm: [10, 55, -110, -70, -35, -20],
        forearm: [-20, -15, -30, -45, -40, -40],
      },
      leap,
    ),
  ],
});

/** The attack's four poses: ready, wound up, struck and followed through. */
const strike = ([ready, wound, struck, after]) => [
  { time: 0, value: ready, ease: "quadOut" },
  { time: 0.28, value: wound, ease: "cubicIn" },
  { time: 0.4, value: struck, ease: "quartOut" },
  { time: 0.85, value: after },
];

const poses = (name, property, values) => track(name, property, strike(values));

export const attack = new Clip({
  name: "attack",
  markers: [{ name: "hit", start: 0.4 }],
  tracks: [
    poses("chest", "angleX", [4, -12, 20, 24]),
    poses("chest", "angleY", [0, -30, 22, 30]),
    poses("head", "angleX", [0, 6, -14, -16]),
    poses("head", "angleY", [0, 24, -18, -24]),
    poses("armRight", "angleX", [-30, -155, -62, -42]),
    poses("forearmRight", "angleX", [-50, -35, -8, -4]),
    poses("sword", "angleX", [0, 45, 60, 66]),
    poses("armLeft", "angleX", [0, -50, 40, 50]),
    poses("forearmLeft", "angleX", [-30, -60, -40, -50]),
    poses("slash", "opacity", [0, 0, 0.9, 0]),
    hips(strike([0, 0.1, 0.65, 0.7]), strike([0.88, 0.88, 0.68, 0.66])),
    poses("thighRight", "angleX", [0, -45, -62, -64]),
    poses("shinRight", "angleX", [8, 70, 62, 64]),
    poses("footRight", "angleX", [0, 0, 0, 0]),
    poses("thighLeft", "angleX", [0, 0, 26, 28]),
    poses("shinLeft", "angleX", [8, 10, 34, 36]),
    poses("footLeft", "angleX", [0, -10, -24, -24]),
  ],
});
