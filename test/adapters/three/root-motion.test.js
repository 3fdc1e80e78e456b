import { Clip, Clock, Mixer, StateMachine } from "escapement";
import { checksum, deserialize, serialize } from "escapement/state";
import { threeBinding, threePose } from "escapement/three";
import { Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { loadBoth } from "./loading.js";
import { puppet } from "./puppet.js";

const keys = [0, 1].map((time) => ({ time, value: [time, 1, 0] }));
/** three's loader calls this bone "armR". */
const slide = new Clip({ tracks: [{ name: "arm.R", nodeId: "nodes/2", property: "position", keys }] });

const BINDINGS = { threeBinding, threePose: (gltf) => ({ root: threePose(gltf) }) };

const NODES = {
  "the file's name": () => "arm.R",
  "three's name": () => "armR",
  "the bone": ({ scene }) => scene.getObjectByName("armR"),
};

describe.each(Object.keys(BINDINGS))("root motion through %s", (kind) => {
  async function model() {
    const { gltf } = await loadBoth(puppet());
    const binding = BINDINGS[kind](gltf);
    return { gltf, binding, names: { slide, binding, root: binding.root } };
  }

  test.each(Object.keys(NODES))("takes %s, and goes on in another copy of the model after a save", async (given) => {
    const [first, second] = [await model(), await model()];
    const clock = new Clock();
    const mixer = clock.play(
      new Mixer({ ...first.binding, rootMotion: { node: NODES[given](first.gltf), axes: "xyz" } }),
    );
    const states = { slow: mixer.add(slide), fast: mixer.add(slide, { rate: 3 }) };
    const machine = new StateMachine(clock, { initial: "slow", states });
    clock.advance(0.5);
    mixer.takeTravel();
    machine.go("fast", { fade: 0.5 });
    clock.advance(0.3137);

    const game = { clock, mixer, machine };
    const opened = deserialize(serialize(game, first.names), second.names);
    for (const each of [game, opened]) each.clock.advance(1.1863);
    const taken = mixer.takeTravel();
    // A pose travels in the model's space, in which the armature has a scale of 0.8.
    expect(new Vector3().copy(taken).length()).toBeCloseTo(kind === "threePose" ? 3.2 : 4, 6);
    expect(opened.mixer.takeTravel()).toEqual(taken);
    expect(checksum(opened, second.names)).toBe(checksum(game, first.names));
  });

  test("refuses a name that the model lacks", async () => {
    const { binding } = await model();
    expect(() => new Mixer({ ...binding, rootMotion: { node: "Hips" } })).toThrow(/rootMotion.node must .*"Hips"/);
  });
});
