import { Clip, Clock, Mixer, Pose, Rig, SceneNode } from "escapement";
import { Matrix4, Quaternion, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { slicings } from "../support/slicings.js";

const RADIANS = Math.PI / 180;
const turnOf = (degrees) => [0, Math.sin((degrees * RADIANS) / 2), 0, Math.cos((degrees * RADIANS) / 2)];

/** A clip whose properties of the hips are functions of time, with 30 keys in all. */
function clipOf(duration, properties, more = {}) {
  const times = Array.from({ length: 31 }, (_, index) => (index * duration) / 30);
  const tracks = Object.entries(properties).map(([property, at]) => ({
    name: "Hips",
    property,
    keys: times.map((time) => ({ time, value: at(time) })),
  }));
  return new Clip({ duration, tracks, ...more });
}

const bob = (time) => 1 + 0.1 * Math.sin(2 * Math.PI * time);
const straight = (speed, duration = 1) =>
  clipOf(duration, { position: (time) => [0, bob(time / duration), speed * time] });
const onCircle = (time) => [2 - 2 * Math.cos(90 * RADIANS * time), bob(time), 2 * Math.sin(90 * RADIANS * time)];

const idle = straight(0, 2);
const walk = straight(1.5);
const run = straight(4, 0.6);
/** A quarter of a circle of radius 2, to the left, in 1 s. */
const quarter = clipOf(1, { position: onCircle, orientation: (time) => turnOf(90 * time) });
const stagger = clipOf(0.7, {
  position: (time) => [0.2 * Math.sin(9 * time), 1, 2 * time * time],
  orientation: (time) => turnOf(40 * Math.sin(5 * time)),
});

const SINKS = {
  objects() {
    const hips = { position: [0, 1, 0], orientation: [0, 0, 0, 1] };
    return { root: { Hips: hips, Arm: { angle: 0 } }, hips };
  },
  "a pose"() {
    const root = new Pose(
      new Rig([
        { name: "Hips", position: [0, 1, 0] },
        { name: "Arm", parent: 0 },
      ]),
    );
    return { root, hips: root.joint("Hips") };
  },
};

function expectNear(actual, expected, digits = 9) {
  for (const [key, value] of Object.entries(expected)) expect(actual[key], key).toBeCloseTo(value, digits);
}

describe.each(Object.keys(SINKS))("root motion on %s", (sink) => {
  function stage(rootMotion = {}, options = {}) {
    const clock = new Clock();
    const { root, hips } = SINKS[sink]();
    const mixer = new Mixer({ root, rootMotion: { node: "Hips", axes: "xz", turn: true, ...rootMotion }, ...options });
    return { clock, hips, mixer: clock.play(mixer) };
  }

  test.each(slicings)("a walk travels through its seams, and leaves only its height in the pose ($name)", ({ run }) => {
    const { clock, hips, mixer } = stage();
    mixer.add(walk);
    run(clock, 3.2);
    expectNear(mixer.travel, { x: 0, y: 0, z: 4.8, angleY: 0 });
    expectNear(hips.position, [0, bob(0.2), 0]);
  });

  test("four quarter circles come back to the start, turned by 360", () => {
    const { clock, hips, mixer } = stage();
    mixer.add(quarter);
    clock.advance(1.5);
    expectNear(mixer.travel, { x: onCircle(1.5)[0], z: onCircle(1.5)[2], angleY: 135 });
    expectNear([...hips.position, ...hips.orientation], [0, 1, 0, 0, 0, 0, 1]);
    clock.advance(2.5);
    expectNear(mixer.travel, { x: 0, y: 0, z: 0, angleY: 360 });
  });

  test.each(["xz", "xyz", "z", "y", ""].flatMap((axes) => [true, false].map((turn) => [axes, turn])))(
    "the pose, moved by the travel, is what the clip says (axes %j, turn %s)",
    (axes, turn) => {
      const lean = new Quaternion().setFromAxisAngle(new Vector3(0.6, 0, 0.8), 0.4);
      const clip = clipOf(1, {
        position: onCircle,
        orientation: (time) => new Quaternion(...turnOf(25 + 200 * time)).multiply(lean).toArray(),
      });
      const { clock, hips, mixer } = stage({ axes, turn });
      mixer.add(clip);
      clock.advance(0.9537);
      const { x, y, z, angleY } = mixer.travel;
      const heading = new Quaternion(...turnOf(angleY));
      const place = new Vector3(...hips.position).applyQuaternion(heading).add({ x, y, z });
      expectNear(place.toArray(), clip.tracks[0].sample(0.9537));
      expect(
        Math.abs(
          heading.multiply(new Quaternion(...hips.orientation)).dot(new Quaternion(...clip.tracks[1].sample(0.9537))),
        ),
      ).toBeCloseTo(1, 9);
      expect(angleY).toBeCloseTo(turn ? 190.74 : 0, 6);
    },
  );

  test("without turn, each cycle goes the clip's own way", () => {
    const { clock, mixer } = stage({ turn: undefined, axes: undefined });
    mixer.add(quarter);
    clock.advance(3);
    expectNear(mixer.travel, { x: 6, y: 0, z: 6, angleY: 0 });
  });

  test("the node stays where the clip's first frame has it, for a span too", () => {
    const { clock, hips, mixer } = stage();
    mixer.add(clipOf(3, { position: (time) => [0.5, 1, 0.25 + time] }), { span: { start: 1, duration: 0.5 } });
    clock.advance(1.2);
    expectNear(hips.position, [0.5, 1, 0.25]);
    expectNear(mixer.travel, { x: 0, z: 1.2 });
  });

  test.each([
    ["a rate", { rate: 2.5 }, 7.5],
    ["hundreds of cycles in one step", { rate: 30_000, repeat: 400 }, 601.5],
    ["an end", { repeat: 0 }, 1.5],
    ["a delay", { delay: 0.503 }, 1.5 * 1.497],
    ["gaps", { repeatDelay: 0.75 }, 1.5 * 1.25],
    ["a yoyo", { yoyo: true, rate: 0.8 }, 1.5 * 0.4],
    ["half a weight", { weight: 0.5 }, 1.5],
    ["a weight above 1", { weight: 3 }, 3],
    ["an override", { mode: "override", weight: 0.25 }, 0.75],
    ["an additive layer", { mode: "additive" }, 0],
    ["a mask without the node", { mask: ["Arm"] }, 0],
  ])("a layer with %s", (_, options, distance) => {
    const { clock, mixer } = stage();
    const arm = { name: "Arm", property: "position", keys: [{ time: 0, value: [0, 0, 0] }] };
    const keys = [0, 1].map((time) => ({ time, value: [0, 1, 1.5 * time] }));
    mixer.add(new Clip({ tracks: [{ name: "Hips", property: "position", keys }, arm] }), options);
    clock.advance(2);
    expect(mixer.travel.z).toBeCloseTo(distance, 7);
  });

  test("a fast turn is not taken for a slow one the other way", () => {
    const { clock, mixer } = stage();
    mixer.add(clipOf(1, { orientation: (time) => turnOf(720 * time) }), { rate: 100 });
    clock.advance(0.1);
    expect(mixer.travel.angleY).toBeCloseTo(7200, 6);
  });

  test("layers count as they do in the pose", () => {
    const { clock, hips, mixer } = stage();
    mixer.add(walk, { weight: 3 });
    mixer.add(run, { weight: 1 });
    mixer.add(idle, { mode: "override", weight: 0.2 });
    mixer.add(new Clip({ duration: 1, tracks: [] }), { mode: "override" });
    mixer.add(straight(1, 4), { mode: "additive" });
    clock.advance(2);
    expect(mixer.travel.z).toBeCloseTo(2 * 0.8 * (0.75 * 1.5 + 0.25 * 4), 9);
    expect(hips.position[2]).toBeCloseTo(2, 9);
  });

  test("a linear crossfade travels at the mean speed, wherever it begins and ends", () => {
    const { clock, mixer } = stage();
    mixer.add(walk);
    const running = mixer.add(run, { weight: 0 });
    clock.advance(0.3137);
    mixer.crossfade(running, 0.4321);
    clock.advance(1);
    expect(mixer.travel.z).toBeCloseTo(0.3137 * 1.5 + 0.4321 * 2.75 + 0.5679 * 4, 7);
  });

  test("a sync group travels the mean stride in each cycle", () => {
    const { clock, mixer } = stage();
    for (const clip of [walk, run]) mixer.add(clip, { sync: "legs", weight: 0.5 });
    clock.advance(0.8 * 5);
    expect(mixer.travel.z).toBeCloseTo((5 * (1.5 + 2.4)) / 2, 7);
  });

  test.each([0.1, 0])("a one-shot counts by its fades of %s s", (fade) => {
    const { clock, mixer } = stage();
    mixer.add(idle);
    clock.advance(0.123);
    mixer.playOnce(straight(4, 0.6037), { fadeIn: fade, fadeOut: fade });
    clock.advance(2);
    expect(mixer.travel.z).toBeCloseTo(4 * (0.6037 - fade), fade ? 3 : 7);
  });

  test("a blend travels by its members' shares, exactly through a moveTo", () => {
    const { clock, mixer } = stage();
    const members = [idle, walk, straight(4)].map((clip, at) => ({ clip, at, sync: at > 0 }));
    const move = mixer.addBlend(members);
    clock.advance(0.3137);
    move.moveTo(1, 0.4321);
    clock.advance(1);
    expect(mixer.takeTravel().z).toBeCloseTo(0.4321 * 0.75 + 0.5679 * 1.5, 7);
    move.value = 1.5;
    clock.advance(2);
    expect(mixer.takeTravel().z).toBeCloseTo(2 * 2.75, 7);
  });

  test("a blend that overrides counts as one layer, and a reversed member walks backwards", () => {
    const { clock, mixer } = stage();
    mixer.add(straight(4));
    const members = [
      { clip: walk, at: 0, reverse: true },
      { clip: walk, at: 1 },
    ];
    mixer.addBlend(members, { mode: "override", weight: 0.5 }).value = 0.25;
    clock.advance(2.5);
    expect(mixer.travel.z).toBeCloseTo(2.5 * (0.5 * 4 + 0.5 * -0.75), 7);
  });

  test("a mask's weight counts, for the distance and the turn apart", () => {
    const { clock, mixer } = stage();
    const spin = clipOf(1, { position: (time) => [0, time, 0], orientation: (time) => turnOf(90 * time) });
    const lift = stage({ axes: "y" });
    for (const each of [mixer, lift.mixer])
      each.add(spin, { mask: (_, { property }) => (property === "position" ? 0.25 : 0.5) });
    for (const each of [clock, lift.clock]) each.advance(2);
    expectNear(mixer.travel, { y: 0, angleY: 90 });
    expectNear(lift.mixer.travel, { y: 0.5, angleY: 90 });
  });

  test("a layer that fades out counts until it has gone", () => {
    const { clock, mixer } = stage();
    const layer = mixer.add(walk);
    clock.advance(0.3137);
    layer.fadeOut(0.4321);
    clock.advance(2);
    expect([mixer.layers, mixer.travel.z]).toEqual([[], expect.closeTo(1.5 * (0.3137 + 0.4321 / 2), 7)]);
  });

  test("a handler reads the travel at its own instant, and a seek's handler that from before the seek", () => {
    const { clock, mixer } = stage();
    mixer.add(clipOf(1, { position: (time) => [0, 1, 1.5 * time] }, { markers: [{ name: "step", start: 0.3137 }] }));
    const seen = [];
    mixer.on("marker", () => seen.push(mixer.travel.z));
    clock.advance(2);
    mixer.seek(4, { emit: true });
    expect(seen).toEqual([0.3137 * 1.5, 1.3137 * 1.5, 3, 3].map((distance) => expect.closeTo(distance, 7)));
  });

  test("an easing that throws is reported by the frame, and the character stands still meanwhile", () => {
    const { clock, mixer } = stage();
    const ease = (progress) => {
      if (progress > 0) throw new Error("Broken");
      return 0;
    };
    mixer.crossfade(mixer.add(walk, { weight: 0 }), 0.5, { ease });
    expect(() => clock.advance(0.25)).toThrow("Broken");
    clock.advance(1.25);
    expect(mixer.travel.z).toBeCloseTo(1.5, 9);
  });

  test("time in which nothing moves takes no steps", () => {
    const { clock, mixer } = stage();
    mixer.add(walk, { repeat: 0 });
    for (let day = 0; day < 100; day++) {
      clock.advance(day > 0 ? 86_400 : 1);
      expect(mixer.travel.z).toBeCloseTo(1.5, 9);
    }
  });

  /** Inputs of every kind, from timers. It returns the travel before and after each. */
  function eventful({ clock, mixer }) {
    const first = mixer.add(quarter, { sync: "legs" });
    const second = mixer.add(stagger, { sync: "legs", weight: 0.3 });
    const third = mixer.add(run, { repeat: 1, delay: 0.211, weight: 0.4 });
    mixer.add(straight(1, 0.45), { mode: "override", weight: 0.1 });
    const inputs = [
      () => mixer.crossfade(second, 0.5, { ease: "quadInOut" }),
      () => mixer.playOnce(walk),
      () => Object.assign(first, { weight: 0.7 }),
      () => Object.assign(second, { rate: 1.7 }),
      () => first.seek(0.9),
      () => Object.assign(mixer, { rate: 0.7 }),
      () => Object.assign(third.start(), { weight: 1 }),
      () => first.pause(),
      () => mixer.seek(0.05),
      () => second.retarget(0, { to: [1, 1, 1] }),
      () => Object.assign(second, { direction: "reverse" }),
      () => mixer.seek(4, { emit: true }),
      () => mixer.remove(second),
      () => first.resume(),
      () => Object.assign(mixer, { direction: "reverse" }),
      () => first.finish(),
      () => mixer.start("forward"),
      () => mixer.add(stagger),
    ];
    const pairs = [];
    inputs.forEach((input, index) => {
      clock.after(0.1371 * (index + 1), () => pairs.push([mixer.travel, input() && mixer.travel]));
    });
    return pairs;
  }

  test("no input changes the travel so far", () => {
    const made = stage();
    const pairs = eventful(made);
    made.clock.advance(3);
    expect(new Set(pairs.map(([before]) => before.z)).size).toBeGreaterThan(15);
    for (const [before, after] of pairs) expect(after).toEqual(before);
  });

  test.each(slicings)("travel has the same bits in any slicing, however often it is taken ($name)", ({ run }) => {
    const [whole, sliced] = [stage(), stage()];
    const [expected, pairs] = [whole, sliced].map(eventful);
    sliced.clock.every(0.01, () => sliced.mixer.takeTravel());
    whole.clock.advance(3);
    run(sliced.clock, 3);
    expect([pairs, sliced.mixer.travel]).toEqual([expected, whole.mixer.travel]);
  });

  test("a restore brings back the travel and what was taken of it", () => {
    const made = stage();
    const { clock, mixer } = made;
    eventful(made);
    clock.advance(0.3);
    mixer.takeTravel();
    clock.advance(0.1);
    const snapshot = clock.snapshot();
    const goOn = () => [0, 1, 1.5].flatMap((step) => [clock.advance(step), mixer.travel, mixer.takeTravel()]);
    const expected = goOn();
    clock.restore(snapshot);
    expect(goOn()).toEqual(expected);
  });

  test("reverse play retraces a blend and a crossfade", () => {
    const { clock, mixer } = stage();
    const first = mixer.add(quarter);
    mixer.add(stagger, { weight: 0.6 });
    mixer.crossfade(first, 0.777);
    const way = [0.3131, 0.3131, 0.3131, 0.3131].map((step) => [mixer.travel, clock.advance(step)][0]);
    mixer.direction = "reverse";
    for (const expected of way.reverse()) {
      clock.advance(0.3131);
      expectNear(mixer.travel, expected, 11);
    }
  });

  test("a layer in reverse walks backwards round its circle", () => {
    const { clock, mixer } = stage();
    const layer = mixer.add(quarter);
    clock.advance(0.4321);
    layer.direction = "reverse";
    clock.advance(1.4321);
    expectNear(mixer.travel, { x: 2, z: -2, angleY: -90 }, 7);
  });

  test.each([
    ["a seek", (mixer) => mixer.seek(7.3)],
    ["a start", (mixer) => mixer.start()],
    ["a finish in reverse", (mixer) => Object.assign(mixer, { direction: "reverse" }).finish().start("forward")],
  ])("%s adds nothing, with a delay too", (_, jump) => {
    const { clock, mixer } = stage({}, { delay: 0.5 });
    mixer.add(walk);
    clock.advance(1.504);
    jump(mixer);
    expect(mixer.travel.z).toBeCloseTo(1.506, 7);
    clock.advance(1);
    expect(mixer.travel.z).toBeCloseTo(1.506 + (mixer.time > 7 ? 1.5 : 0.75), 7);
  });

  test("reset begins the sum again", () => {
    const { clock, mixer } = stage();
    mixer.add(walk);
    clock.advance(1);
    mixer.takeTravel();
    mixer.reset();
    expect([mixer.travel, mixer.takeTravel()]).toEqual(new Array(2).fill({ x: 0, y: 0, z: 0, angleY: 0 }));
    mixer.start();
    clock.advance(2);
    expect(mixer.takeTravel().z).toBeCloseTo(3, 9);
  });

  test("takeTravel gives each part in the heading at its start", () => {
    const { clock, mixer } = stage();
    mixer.add(quarter);
    for (let cycle = 0; cycle < 3; cycle++) {
      clock.advance(1);
      expectNear(mixer.takeTravel(), { x: 2, y: 0, z: 2, angleY: 90 });
    }
    expect(mixer.takeTravel()).toEqual({ x: 0, y: 0, z: 0, angleY: 0 });
  });

  test("retargeting the node's track changes how far it goes", () => {
    const { clock, mixer } = stage();
    mixer.add(walk, { repeat: 0 }).retarget(0, { to: [3, 1, 5], fit: "warp" });
    clock.advance(2);
    expectNear(mixer.travel, { x: 3, z: 5 });
  });
});

describe("root motion's space", () => {
  const upright = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), -Math.PI / 2);

  test.each([0.01, -0.01])(
    "a pose travels in the model's space, under an armature with z up and a scale of %s",
    (x) => {
      const scale = new Vector3(x, 0.01, 0.01);
      const toLocal = new Matrix4().compose(new Vector3(), upright, scale).invert();
      const bone = new Quaternion(0.5, 0.5, 0.5, 0.5);
      const clip = clipOf(1, {
        position: (time) => new Vector3(...onCircle(time)).applyMatrix4(toLocal).toArray(),
        orientation: (time) =>
          new Quaternion()
            .setFromAxisAngle(new Vector3(0, 0, Math.sign(x)), 90 * RADIANS * time)
            .multiply(bone)
            .toArray(),
      });
      const armature = { name: "Armature", orientation: upright.toArray(), scale: scale.toArray() };
      const pose = new Pose(new Rig([{ name: "Hips", parent: 1 }, armature]));
      const clock = new Clock();
      const mixer = clock.play(new Mixer({ root: pose, rootMotion: { node: "Hips", turn: true } }));
      mixer.add(clip);
      clock.advance(2.2);
      expectNear(mixer.travel, { x: onCircle(2.2)[0], y: 0, z: onCircle(2.2)[2], angleY: 198 });
      expectNear(pose.matrixOf("Hips").slice(12, 15), [0, bob(0.2), 0]);
      expectNear(pose.joint("Hips").orientation, bone.toArray());
    },
  );

  test("an angleY track turns too, and the node can be given itself", () => {
    const hips = new SceneNode("Hips");
    const clock = new Clock();
    const mixer = clock.play(new Mixer({ root: hips, rootMotion: { node: hips, turn: true } }));
    mixer.add(clipOf(1, { position: onCircle, angleY: (time) => 10 + 90 * time }));
    clock.advance(2);
    expectNear(mixer.travel, { x: 4, z: 0, angleY: 180 });
    clock.advance(0.3);
    expect(hips.angleY).toBe(10);
  });

  test("a position of two numbers travels in x and y", () => {
    const hips = { position: { x: 0, y: 0 }, angle: 0 };
    const clock = new Clock();
    const mixer = clock.play(new Mixer({ root: { Hips: hips }, rootMotion: { node: "Hips", axes: "x" } }));
    mixer.add(clipOf(1, { position: (time) => [40 * time, 8 * time], angle: () => 7 }));
    clock.advance(1.5);
    expectNear(mixer.travel, { x: 60, y: 0, z: 0 });
    expectNear({ ...hips.position, angle: hips.angle }, { x: 0, y: 4, angle: 7 });
  });

  test("a track of another name counts if it is bound to the node", () => {
    const pose = new Pose(new Rig([{ name: "Pelvis", nodeId: "nodes/4" }]));
    const keys = [0, 1].map((time) => ({ time, value: [0, 0, time] }));
    const clock = new Clock();
    const mixer = clock.play(new Mixer({ root: pose, rootMotion: { node: "Pelvis" } }));
    mixer.add(new Clip({ tracks: [{ name: "", nodeId: "nodes/4", property: "position", keys }] }));
    clock.advance(2.5);
    expectNear([mixer.travel.z, pose.joint(0).position[2]], [2.5, 0]);
  });
});

describe("bad input", () => {
  const make = (rootMotion, sink = "objects") => new Mixer({ root: SINKS[sink]().root, rootMotion });

  test.each([
    [/rootMotion must be an object/, () => make("Hips")],
    [/rootMotion.node must be a node or its name/, () => make({})],
    [/rootMotion.node must be .* under root.*"Hip"/, () => make({ node: "Hip" })],
    [/rootMotion.node must be .* under root.*"Hip"/, () => make({ node: "Hip" }, "a pose")],
    [/rootMotion.node must be .* under root/, () => make({ node: SINKS["a pose"]().hips }, "a pose")],
    [/rootMotion.axes must be .*"xw"/, () => make({ node: "Hips", axes: "xw" })],
    [/rootMotion.axes must be a string/, () => make({ node: "Hips", axes: ["x"] })],
    [/rootMotion.turn must be a boolean/, () => make({ node: "Hips", turn: "y" })],
    [/option's name.*"axis"/, () => make({ node: "Hips", axis: "x" })],
  ])("%s", (message, call) => {
    expect(call).toThrow(message);
  });

  test("a name that only resolve knows is let through", () => {
    const hips = new SceneNode("rig:Hips");
    const root = new SceneNode("model");
    root.add(hips);
    const clock = new Clock();
    const resolvers = [({ name }) => (name === "Hips" ? hips : undefined), (track) => track.sample(0) && hips];
    for (const resolve of resolvers) {
      const mixer = clock.play(new Mixer({ root, resolve, rootMotion: { node: "Hips" } }));
      mixer.add(walk);
      clock.advance(2);
      expect(mixer.travel.z).toBeCloseTo(3, 9);
    }
  });

  test("a mixer without root motion does not travel, and leaves the movement in the pose", () => {
    const clock = new Clock();
    const { root, hips } = SINKS.objects();
    const mixer = clock.play(new Mixer({ root }));
    mixer.add(walk);
    clock.advance(0.5);
    expect([mixer.travel, mixer.takeTravel()]).toEqual(new Array(2).fill({ x: 0, y: 0, z: 0, angleY: 0 }));
    expect(hips.position[2]).toBeCloseTo(0.75, 9);
  });
});
