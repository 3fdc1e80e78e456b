import { Clock, Sequence, Timeline } from "escapement";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { slicings } from "../support/slicings.js";
import { marked, stage } from "./stage.js";

const edges = marked(1, ["first", 0], ["last", 1]);

describe("where a fade makes the weight 0", () => {
  test.each(slicings)("a one-shot fires its first and last markers ($name)", ({ run }) => {
    const { clock, mixer, heard } = stage();
    mixer.playOnce(edges, { delay: 0.5, rate: 2, repeat: 1 });
    run(clock, 2);
    expect(heard).toEqual(["first@0.5", "last@1", "first@1", "last@1.5"]);
  });

  test.each([
    ["a layer", (mixer) => mixer.add(edges, { weight: 0 })],
    ["a synced layer", (mixer) => mixer.add(edges, { weight: 0, sync: "legs" })],
    ["a blend", (mixer) => mixer.addBlend([{ clip: edges, at: 0 }], { weight: 0 })],
  ])("%s is silent at weight 0, and fires its first marker when it is restarted and faded in", (_, add) => {
    const { clock, mixer, heard } = stage();
    const layer = add(mixer);
    clock.advance(1.5);
    mixer.crossfade(layer, 0.25, { restart: true });
    clock.advance(0.75);
    expect([heard, layer.time]).toEqual([["first@1.5"], 0.75]);
  });

  test("a one-shot of weight 0 stays silent", () => {
    const { clock, mixer, heard } = stage();
    mixer.playOnce(edges, { weight: 0 });
    clock.advance(2);
    expect(heard).toEqual([]);
  });
});

test("a sync group fires each step once in each cycle, whenever its heaviest changes", () => {
  const phase = fc.integer({ min: 1, max: 9 }).map((twentieths) => twentieths / 20);
  const gait = fc.tuple(fc.constantFrom(0.5, 1, 1.3), phase, phase);
  const change = fc.tuple(fc.nat(2), fc.constantFrom(0, 0.1, 0.5), fc.constantFrom(0.03, 0.11, 0.27, 0.6));
  const check = (gaits, changes) => {
    const { clock, mixer } = stage();
    const layers = gaits.map(([length, left, right], index) => {
      const clip = marked(length, ["step", left * length], ["step", (0.5 + right) * length]);
      return mixer.add(clip, { sync: "legs", weight: +(index === 0) });
    });
    const cycles = () => layers[0].time / layers[0].duration;
    const halves = [];
    mixer.on("marker", () => halves.push(Math.floor(2 * cycles())));
    for (const [to, fade, wait] of changes) {
      mixer.crossfade(layers[to % layers.length], fade);
      clock.advance(wait);
    }
    clock.advance(2);
    expect(halves).toEqual(halves.map((_, index) => index));
    expect(halves.length).toBeGreaterThanOrEqual(Math.floor(2 * cycles() - 1e-6));
  };
  const gaits = fc.array(gait, { minLength: 2, maxLength: 3 });
  fc.assert(fc.property(gaits, fc.array(change, { maxLength: 10 }), check), { seed: 1, numRuns: 200 });
});

const swing = marked(1, ["hit", 0.25, 0.5]);

function hear(timeline, clock) {
  const heard = [];
  timeline.on("markerEnded", ({ name }, outcome) => heard.push(`${name} ${outcome}@${clock.time}`));
  return heard;
}

describe.each([
  ["timeline", (clock) => clock.play(new Timeline(swing, { repeat: 1 }))],
  ["layer", (_, mixer) => mixer.add(swing, { repeat: 1 })],
  ["one-shot", (_, mixer) => mixer.playOnce(swing, { repeat: 1 })],
  ["blend", (_, mixer) => mixer.addBlend([{ clip: swing, at: 0 }])],
])("a span of a %s", (_, play) => {
  const enter = () => {
    const { clock, mixer } = stage();
    const player = play(clock, mixer);
    const heard = hear(player, clock);
    clock.advance(0.5);
    expect(player.activeMarkers).toEqual(swing.markers);
    return { clock, player, heard };
  };

  test.each(slicings)("completes once in each cycle ($name)", ({ run }) => {
    const { clock, player, heard } = enter();
    run(clock, 1.375);
    expect([heard, player.activeMarkers]).toEqual([["hit completed@0.75", "hit completed@1.75"], []]);
  });

  test.each([
    ["abort", (player) => player.abort()],
    ["reset", (player) => player.reset()],
    ["start", (player) => player.start()],
    ["a seek out of it", (player) => player.seek(0.875)],
    ["its clock's end", (_, clock) => clock.abort()],
  ])("is aborted once by %s", (_, steer) => {
    const { clock, player, heard } = enter();
    steer(player, clock);
    clock.advance(0.125);
    expect([heard, player.activeMarkers]).toEqual([["hit aborted@0.5"], []]);
  });

  test("outlasts a pause, and completes when it is left backwards", () => {
    const { clock, player, heard } = enter();
    player.pause();
    clock.advance(1);
    player.resume("reverse");
    clock.advance(0.375);
    expect(heard).toEqual(["hit completed@1.75"]);
  });

  test("is open again after a restore, which emits nothing", () => {
    const { clock, player, heard } = enter();
    const snapshot = clock.snapshot();
    clock.advance(0.375);
    clock.restore(snapshot);
    expect([heard.length, player.activeMarkers]).toEqual([1, swing.markers]);
  });
});

test("a span that a seek has jumped into was not entered, and does not end", () => {
  const clock = new Clock();
  const timeline = clock.play(new Timeline(swing)).seek(0.5);
  const heard = hear(timeline, clock);
  clock.advance(1);
  expect(heard).toEqual([]);
});

test("a span in a sequence is aborted with the sequence", () => {
  const clock = new Clock();
  const timeline = new Timeline(swing);
  const heard = hear(timeline, clock);
  const sequence = clock.play(new Sequence().add(timeline));
  clock.advance(0.5);
  sequence.abort();
  expect([heard, timeline.activeMarkers]).toEqual([["hit aborted@0.5"], []]);
});

test("a span that outlasts its clip ends with each cycle", () => {
  const { clock, mixer, heard } = stage();
  mixer.add(marked(1, ["hit", 0.5, 0.5]), { span: { start: 0, duration: 0.75 } });
  clock.advance(1.5);
  expect(heard).toEqual(["hit@0.5", "hit completed@0.75", "hit@1.25", "hit completed@1.5"]);
});
