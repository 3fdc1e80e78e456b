import { Clip, Clock, Mixer, Pose, Rig, Timeline, tween } from "escapement";
import { checksum, deserialize, serialize } from "escapement/state";
import { threeBinding } from "escapement/three";
import { Bone } from "three";
import { describe, expect, test } from "vitest";

const rise = (name, property = "position") => ({
  name,
  property,
  keys: [
    { time: 0, value: [0, 0, 0] },
    { time: 2, value: [0, 8, 0] },
  ],
});
const lift = new Clip({ name: "lift", tracks: [rise("Hand")] });
const rig = new Rig([{ name: "Hips" }, { name: "Hand", parent: 0 }]);

function makeModel(...names) {
  const [root, ...rest] = names.map((name) => Object.assign(new Bone(), { name }));
  rest.reduce((parent, bone) => parent.add(bone) && bone, root);
  return root;
}

const heightOf = (model, name = "Hand") => model.getObjectByName(name).position.y;

describe("a three.js model", () => {
  function saveLifting(change = () => {}) {
    const [clock, model] = [new Clock(), makeModel("Hips", "Arm", "Hand")];
    const binding = threeBinding(model);
    const mixer = clock.play(new Mixer(binding));
    change(mixer.add(lift, { weight: 0.5 }), model);
    clock.advance(0.5);
    return serialize({ clock, mixer }, { lift, binding });
  }

  function openOn(model, bytes, clip = lift) {
    return deserialize(bytes, { lift: clip, binding: threeBinding(model) });
  }

  test("has its nodes found again through its root, and is posed at once", () => {
    const model = makeModel("Hips", "Arm", "Hand");
    const { clock } = openOn(model, saveLifting());
    expect(heightOf(model)).toBe(1);
    clock.advance(0.5);
    expect(heightOf(model)).toBe(2);
  });

  test("keeps the rest pose of the save, whatever it stands in", () => {
    const model = makeModel("Hips", "Arm", "Hand");
    model.getObjectByName("Hand").position.y = 100;
    const { mixer } = openOn(model, saveLifting());
    mixer.remove(mixer.layers[0]);
    expect(heightOf(model)).toBe(0);
  });

  test("keeps a track that was bound to another of its nodes", () => {
    const model = makeModel("Hips", "Arm", "Hand");
    openOn(
      model,
      saveLifting((layer, saved) => layer.bind(0, saved.getObjectByName("Arm"))),
    );
    expect([heightOf(model, "Arm"), heightOf(model)]).toEqual([1, 0]);
  });

  test("that lacks a node is refused", () => {
    expect(() => openOn(makeModel("Hips", "Arm"), saveLifting())).toThrow(/no node for the track "Hand"/);
  });

  test("is left alone if the clip has changed", () => {
    const model = makeModel("Hips", "Arm", "Hand");
    const longer = new Clip({ name: "lift", tracks: [rise("Hand"), rise("Arm")] });
    expect(() => openOn(model, saveLifting(), longer)).toThrow(/"lift" has other tracks/);
    expect(heightOf(model)).toBe(0);
  });
});

describe("a pose", () => {
  function playOn(pose) {
    const clock = new Clock();
    clock.play(new Timeline(lift, { root: pose }));
    clock.play(tween(pose.joint("Hips").scale, { 0: 3 }, { duration: 2 }));
    clock.advance(1);
    return { clock, pose, hand: pose.joint("Hand"), place: pose.joint("Hand").position };
  }

  test("travels by value, with its joints and their views", () => {
    const { clock, pose, hand, place } = deserialize(serialize(playOn(new Pose(rig)), { lift, rig }), { lift, rig });
    expect(hand).toBe(pose.joint("Hand"));
    expect(place).toBe(hand.position);
    clock.advance(0.5);
    expect([place[1], pose.joint("Hips").scale[0]]).toEqual([6, 2.5]);
  });

  test("keeps what the game has done to it since the last frame", () => {
    const game = playOn(new Pose(rig));
    game.place[1] = -1;
    const opened = deserialize(serialize(game, { lift, rig }), { lift, rig });
    expect(opened.place[1]).toBe(-1);
    expect(checksum(opened, { lift, rig })).toBe(checksum(game, { lift, rig }));
  });

  test("that is named gets the driven values", () => {
    const [saved, pose] = [new Pose(rig), new Pose(rig)];
    const opened = deserialize(serialize(playOn(saved), { lift, pose: saved }), { lift, pose });
    expect(opened.pose).toBe(pose);
    expect([pose.joint("Hand").position[1], pose.joint("Hips").scale[0]]).toEqual([4, 2]);
  });

  test.each([
    [{ lift }, /rig: it is a rig that has no name/],
    [{ rig }, /bond: it is a clip that has no name/],
  ])("needs a name for its rig and clips", (names, message) => {
    expect(() => serialize(playOn(new Pose(rig)), names)).toThrow(message);
  });
});
