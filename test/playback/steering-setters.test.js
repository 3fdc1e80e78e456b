// Setters and easings are the user's code that runs in the middle of a write. What they ask of the playable that is
// being written waits until that write is over.
import { Clock, Mixer, Sequence, tween } from "escapement";
import { describe, expect, test } from "vitest";
import { slide } from "../support/slide.js";
import {
  aloneAndCrowded,
  crowd,
  near,
  outcomeOf,
  playables,
  sequences,
  sliced,
  staged,
  timelines,
  tweens,
} from "./stage.js";

/** An object whose setter of x calls `steer` once, at the first value that `when` accepts. */
function makeTrap() {
  let x = 0;
  let armed;
  return {
    get x() {
      return x;
    },
    set x(value) {
      x = value;
      if (!armed?.when(value)) return;
      const { steer } = armed;
      armed = undefined;
      steer();
    },
    y: 0,
    arm(steer, when = () => true) {
      armed = { steer, when };
    },
  };
}

const TRANSPORT = "started paused completed aborted";

/** A call, and what it leaves when it is made half-way: the events, the status, the value, and the value 0.25 s later. */
const HALF_WAY = [
  ["abort", (it) => it.abort(), "paused@0.5 aborted@0.5", "aborted", 50, 50],
  ["pause", (it) => it.pause(), "paused@0.5", "paused", 50, 50],
  ["finish", (it) => it.finish(), "paused@0.5 completed@0.5", "completed", 100, 100],
  ["reset", (it) => it.reset(), "paused@0.5 aborted@0.5", "idle", 0, 0],
  ["seek", (it) => it.seek(0.1), "", "playing", 10, 35],
  ["start", (it) => it.start(), "started@0.5", "playing", 0, 25],
  ["resume in reverse", (it) => it.resume("reverse"), "", "playing", 50, 25],
];

describe.each(HALF_WAY)("%s, half-way", (_, call, events, status, value, later) => {
  function expectOutcome({ clock, run, heard }, playable, box, arm) {
    run(0.25);
    arm(() => call(playable));
    clock.advance(0.25);
    expect([heard(), playable.status, box.x, box.y]).toEqual([events, status, near(value), near(value)]);
    run(0.25);
    expect([box.x, box.y]).toEqual(near([later, later]));
  }

  const play = ({ clock, watch }, playable) => watch(clock.play(playable), TRANSPORT);

  staged("from a timer", playables, (stage) => {
    const playable = play(stage, stage.ramp(stage.box, { x: 100, y: 100 }));
    expectOutcome(stage, playable, stage.box, (steer) => stage.clock.after(0.25, steer));
  });

  staged("does the same from a setter", playables, (stage) => {
    const box = makeTrap();
    expectOutcome(stage, play(stage, stage.ramp(box, { x: 100, y: 100 })), box, box.arm);
  });

  aloneAndCrowded("does the same from an easing", (stage) => {
    const trap = makeTrap();
    const ease = (progress) => {
      trap.x = progress;
      return progress;
    };
    const playable = play(stage, tween(stage.box, { x: 100, y: 100 }, { duration: 1, ease }));
    expectOutcome(stage, playable, stage.box, trap.arm);
  });
});

describe.each(["abort", "finish", "pause"])("%s from the setter of the last value", (method) => {
  // A sequence's last value is written when its child ends, which is a step before its own end. See below.
  staged("leaves one ending, with which the status and the promise agree", [...tweens, ...timelines], async (stage) => {
    const box = makeTrap();
    const playable = stage.watch(stage.clock.play(stage.ramp(box, { x: 100, y: 100 })), "completed aborted");
    const { finished } = playable;
    box.arm(
      () => playable[method](),
      (x) => x === 100,
    );
    stage.run(2);
    expect([stage.heard(), playable.status, await outcomeOf(finished)]).toEqual([
      "completed@1",
      "completed",
      "completed",
    ]);
    expect([box.x, box.y]).toEqual([100, 100]);
  });

  staged("does to a sequence what it would from its last child's completed handler", sequences, async (stage) => {
    const box = makeTrap();
    const playable = stage.watch(stage.clock.play(stage.ramp(box, { x: 100, y: 100 })), "completed aborted");
    const { finished } = playable;
    box.arm(
      () => playable[method](),
      (x) => x === 100,
    );
    stage.run(2);
    const expected = {
      abort: ["aborted@1", "aborted", "aborted"],
      finish: ["completed@1", "completed", "completed"],
      pause: ["", "paused", "pending"],
    };
    expect([stage.heard(), playable.status, await outcomeOf(finished)]).toEqual(expected[method]);
    expect([box.x, box.y]).toEqual([100, 100]);
  });
});

staged("abort from the setter of a restart's first value comes after that start", playables, (stage) => {
  const box = makeTrap();
  const playable = stage.clock.play(stage.ramp(box, { x: 100 }));
  stage.run(1);
  stage.watch(playable, "started playing paused completed aborted");
  box.arm(() => playable.abort());
  playable.start();
  stage.run(2);
  expect([stage.heard(), playable.status, box.x]).toEqual(["started@1 playing@1 paused@1 aborted@1", "aborted", 0]);
});

aloneAndCrowded("a setter that pauses a sequence where one child ends holds the next at its start", (stage) => {
  const box = makeTrap();
  const second = { duration: 1 };
  const sequence = new Sequence().add(tween(box, { x: 100 }, second)).add(tween(box, { y: 100 }, second));
  stage.clock.play(sequence);
  box.arm(
    () => sequence.pause(),
    (x) => x === 100,
  );
  stage.run(3);
  expect([sequence.status, sequence.time, box.x, box.y]).toEqual(["paused", 1, 100, 0]);
  sequence.resume();
  stage.run(0.5);
  expect(box.y).toEqual(near(50));
});

sliced("a setter can seek a layer of the mixer that writes it", ({ clock, run }) => {
  const box = makeTrap();
  const layer = clock.play(new Mixer({ root: { box } })).add(slide(0, 100));
  run(0.25);
  box.arm(() => layer.seek(0.1));
  clock.advance(0.25);
  expect([layer.time, box.x]).toEqual(near([0.1, 10]));
});

aloneAndCrowded("a setter that aborts its tween costs the others in that frame nothing", ({ clock, run }) => {
  const boxes = Array.from({ length: 12 }, makeTrap);
  const tweens = boxes.map((box) => clock.play(tween(box, { x: 100 }, { duration: 1 })));
  run(0.25);
  for (const index of [0, 5, 6]) boxes[index].arm(() => tweens[index].abort());
  clock.advance(0.25);
  expect(boxes.map(({ x }) => x)).toEqual(near(Array(12).fill(50)));
  run(0.25);
  expect(boxes.map(({ x }) => x)).toEqual(near([50, 75, 75, 75, 75, 50, 50, 75, 75, 75, 75, 75]));
});

describe.each([0, 100])("a light tween does as a full one when the setter steers at %i", (value) => {
  function outcome(call, options) {
    const [clock, box, heard] = [crowd(new Clock()), makeTrap(), []];
    const moving = tween(box, { x: 100, y: 100 }, { duration: 1, ...options });
    box.arm(
      () => {
        for (const name of TRANSPORT.split(" ")) moving.on(name, () => heard.push([name, clock.time, box.x, box.y]));
        call(moving);
      },
      (written) => written === value,
    );
    clock.play(moving);
    clock.advance(1.25);
    return [heard, moving.status, moving.time, box.x, box.y];
  }

  test.each(HALF_WAY)("%s", (_, call) => {
    expect(outcome(call)).toEqual(outcome(call, { onUpdate() {} }));
  });
});
