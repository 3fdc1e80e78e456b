import { Clip, Clock, Mixer, spring, Timeline, tween } from "escapement";
import { describe, expect, test, vi } from "vitest";
import { slicings } from "../support/slicings.js";
import { hold, marked, ramp, stage } from "./stage.js";

const constant = (name, property, value) => ({ name, property, keys: [{ time: 0, value }] });
const limbs = new Clip({ duration: 1, tracks: [constant("arm", "angle", 8), constant("leg", "angle", 8)] });

describe("fadeOut", () => {
  test.each(slicings)("fades from the present weight, and then removes the layer ($name)", ({ run }) => {
    const { clock, arm, mixer } = stage();
    const shot = mixer.playOnce(hold(100), { fadeIn: 0.5 });
    run(clock, 0.25);
    shot.fadeOut(0.5);
    run(clock, 0.25);
    expect(arm.angle).toBe(25);
    run(clock, 0.25);
    expect([arm.angle, shot.status, mixer.layers]).toEqual([0, "aborted", []]);
  });

  test("ends the layer's spans, and silences its markers", () => {
    const { clock, mixer, heard } = stage();
    const layer = mixer.add(marked(1, ["hit", 0.25, 0.5], ["late", 0.625]));
    clock.advance(0.5);
    layer.fadeOut(2);
    clock.advance(3);
    expect(heard).toEqual(["hit@0.25", "hit aborted@0.5"]);
  });

  test("a one-shot fades out the one before it in its slot, and no other", () => {
    const { clock, mixer } = stage();
    const [first, other] = ["arms", "face"].map((slot) => mixer.playOnce(hold(1), { slot }));
    clock.advance(0.25);
    const second = mixer.playOnce(hold(2), { slot: "arms", fadeIn: 0.25 });
    clock.advance(0.125);
    expect(first.weight).toBe(0.5);
    clock.advance(0.125);
    expect([first, other, second].map((layer) => mixer.layers.includes(layer))).toEqual([false, true, true]);
  });
});

describe("a one-shot's weight", () => {
  test.each([0.125, 0.5, 0.875])("reads as it was set, so writing it back at %d s changes nothing", (time) => {
    const { clock, arm, mixer } = stage();
    const shot = mixer.playOnce(hold(100), { weight: 0.5, fadeIn: 0.25, fadeOut: 0.25 });
    clock.advance(time);
    const [angle, weight] = [arm.angle, shot.weight];
    shot.weight = weight;
    clock.advance(0);
    expect([weight, arm.angle]).toEqual([0.5, angle]);
  });

  test.each([
    ["tween", (layer) => tween(layer, { weight: 0 }, { duration: 0.5, ease: "backOut" })],
    ["spring", (layer) => spring(layer, { weight: 0 }, { duration: 0.2, bounce: 0.5 })],
  ])("stops at 0 when a %s overshoots", (_, animate) => {
    const { clock, arm, mixer } = stage();
    clock.play(animate(mixer.playOnce(hold(100), { fadeIn: 0 })));
    const angles = Array.from({ length: 45 }, () => clock.advance(1 / 60) ?? arm.angle);
    expect(Math.min(...angles)).toBe(0);
  });
});

describe("masks", () => {
  test.each([
    [0.25, 2],
    [0, 0],
    [1, 8],
    [7, 8],
    [-1, 8],
    [Number.NaN, 0],
    ["yes", 8],
    [undefined, 0],
  ])("a result of %s gives %d out of 8", (result, angle) => {
    for (const mode of ["blend", "override"]) {
      const { clock, arm, leg, mixer } = stage();
      mixer.add(limbs, { mode, mask: (node) => node === leg || result });
      clock.advance(0.1);
      expect([arm.angle, leg.angle]).toEqual([angle, 8]);
    }
  });

  test.each([["Arm.R"], ["ArmR"]])("a list admits a node by its track's name or its own: %s", (name) => {
    const clock = new Clock();
    const bone = { name: "ArmR", angle: 0 };
    const clip = new Clip({ tracks: [constant("Arm.R", "angle", 8)] });
    clock.play(new Mixer({ resolve: () => bone })).add(clip, { mask: [name] });
    expect(bone.angle).toBe(8);
  });
});

test("skippedTracks says why each unwritten track is so", () => {
  const { mixer, arm } = stage();
  const angles = ["arm", "leg", "tail"].map((name) => constant(name, "angle", 1));
  const clip = new Clip({ tracks: [...angles, constant("arm", "glow", 1)] });
  const reasons = ({ skippedTracks }) => skippedTracks.map(({ id, reason }) => `${id}: ${reason}`);
  expect(reasons(mixer.add(clip, { mask: ["arm"] }))).toEqual(["1: masked", "2: no node", "3: no property"]);
  expect(reasons(mixer.addBlend([{ clip: limbs, at: 0 }], { mask: ["amr"] }))).toEqual(["0: masked", "1: masked"]);
  expect(new Timeline(limbs, { root: { arm } }).skippedTracks).toEqual([
    { id: 1, name: "leg", property: "angle", reason: "no node" },
  ]);
});

describe("an additive layer's reference", () => {
  test("makes a single pose an offset, and falls back on the layer's own first frame", () => {
    const { clock, arm, leg, mixer } = stage();
    mixer.add(hold(100));
    mixer.add(limbs, { mode: "additive", reference: ramp(2, 50), weight: 0.5 });
    clock.advance(0.5);
    expect([arm.angle, leg.angle]).toEqual([103, 0]);
  });

  test.each([0.5, 1, 2.5])("a rotation is added %d times", (weight) => {
    const aboutY = (angle) => [0, Math.sin(angle / 2), 0, Math.cos(angle / 2)];
    const turned = (angle) => new Clip({ tracks: [constant("head", "orientation", aboutY(angle))] });
    const head = { orientation: aboutY(0.3) };
    new Clock()
      .play(new Mixer({ root: { head } }))
      .add(turned(1.2), { mode: "additive", reference: turned(0.2), weight });
    expect(head.orientation).toEqual(aboutY(0.3 + weight).map((part) => expect.closeTo(part, 9)));
  });

  test("is refused for another mode, or if it shares no track", () => {
    const { mixer } = stage();
    expect(() => mixer.add(limbs, { reference: limbs })).toThrow(/mode.*"additive"/);
    expect(() => mixer.add(limbs, { mode: "additive", reference: marked(1) })).toThrow(/reference/);
  });
});

describe("the rest pose comes back", () => {
  const ways = {
    removing: ({ mixer }, layer) => mixer.remove(layer),
    "fading out at once": (_, layer) => layer.fadeOut(0),
    unbinding: (_, layer) => layer.unbindAll(),
    "another root": ({ mixer }) => Object.assign(mixer, { root: {} }),
  };
  const stops = {
    resume: [(mixer) => mixer.pause(), (mixer) => mixer.resume()],
    start: [(mixer) => mixer.abort(), (mixer) => mixer.start()],
  };

  test.each(Object.keys(ways).flatMap((way) => Object.keys(stops).map((stop) => [way, stop])))(
    "after %s while the mixer stands still, at its %s",
    (way, stop) => {
      const scene = stage();
      const layer = scene.mixer.add(hold(10));
      scene.clock.advance(0.1);
      stops[stop][0](scene.mixer);
      ways[way](scene, layer);
      stops[stop][1](scene.mixer);
      scene.clock.advance(0.1);
      expect(scene.arm.angle).toBe(0);
    },
  );

  test.each([
    ["one-shot", (mixer) => mixer.playOnce(limbs)],
    ["layer", (mixer) => mixer.add(limbs)],
    ["blend", (mixer) => mixer.addBlend([{ clip: limbs, at: 0 }])],
  ])("when a restore undoes a %s, but not over a value that the user has put back", (_, add) => {
    const { clock, arm, leg, mixer } = stage();
    const snapshot = clock.snapshot();
    add(mixer);
    clock.advance(0.5);
    leg.angle = 3;
    clock.restore(snapshot);
    expect([arm.angle, leg.angle]).toEqual([0, 3]);
  });
});

describe("locate", () => {
  test("tracks are mixed by where they are written, not by their node", () => {
    const clock = new Clock();
    const angles = [0, 0];
    const locate = (_, { name }) => [{ object: angles, keys: [name === "arm" ? 0 : 1] }];
    const mixer = clock.play(new Mixer({ resolve: () => clock, locate }));
    mixer.add(limbs);
    mixer.add(hold(2), { resolve: () => mixer });
    expect(angles).toEqual([5, 8]);
  });

  test("is not called for the other layers when one comes or goes, nor for a one-shot that is played again", () => {
    const clock = new Clock();
    const locate = vi.fn();
    const mixer = clock.play(new Mixer({ root: { arm: { angle: 0 }, leg: { angle: 0 } }, locate }));
    mixer.add(limbs);
    const shot = hold(1);
    for (let count = 0; count < 3; count++) {
      mixer.playOnce(shot);
      clock.advance(2);
    }
    expect(locate).toHaveBeenCalledTimes(3);
  });
});

describe("claims", () => {
  test("a mixer that has ended is not written by `sync`, after a one-shot on a part of its node", () => {
    const clock = new Clock();
    const arm = { angle: 0, position: { x: 0, y: 0 } };
    const mixer = clock.play(new Mixer({ root: { arm } }));
    mixer.add(hold(10));
    const keys = [{ time: 0, value: [1, 2] }];
    mixer.playOnce(new Clip({ duration: 1, tracks: [{ name: "arm", property: "position", keys }] }));
    clock.advance(2);
    mixer.abort();
    arm.angle = 99;
    clock.sync(arm);
    expect(arm.angle).toBe(99);
  });

  test.each(slicings)("an offset stays on a mixer that has just taken its property back ($name)", ({ run }) => {
    const { clock, arm, mixer } = stage();
    mixer.add(hold(10));
    clock.play(tween(arm, { angle: 50 }, { duration: 0.5 }));
    clock.play(tween(arm, { angle: 4 }, { duration: 0.75, additive: true }));
    run(clock, 1);
    expect(arm.angle).toBe(14);
  });
});
