import { Clock } from "escapement";
import { describe, expect } from "vitest";
import { failWith, near, outcomeOf, playables, staged } from "../playback/stage.js";

const TRANSPORT = "started playing paused completed aborted";

describe.each([
  ["was started on another root", (other, moving) => other.play(moving)],
  ["was added to another root", (other, moving) => other.add(moving)],
  ["went to a child of another root", (other, moving) => other.child().play(moving, "reverse")],
  ["has ended on another root", (other, moving) => other.play(moving).finish()],
  ["went on to a third root", (other, moving) => new Clock().play(other.play(moving))],
])("a playable that %s since a snapshot", (_, leave) => {
  staged("is taken back in silence, and completes once", playables, async ({ clock, box, ramp, run, watch, heard }) => {
    const other = new Clock();
    const moving = watch(clock.play(ramp(box, { x: 100 })), TRANSPORT);
    run(0.25);
    const snapshot = clock.snapshot();
    for (let round = 0; round < 2; round++) {
      leave(other, moving);
      other.advance(0.1);
      heard();
      clock.restore(snapshot);
      const { finished } = moving;
      other.advance(5);
      other.abort();
      expect([heard(), moving.status, box.x]).toEqual(["", "playing", near(25)]);
      run(1);
      expect([heard(), await outcomeOf(finished), box.x]).toEqual(["paused@1 completed@1", "completed", 100]);
    }
  });
});

staged("two roots can be restored in either order", playables, ({ clock, box, ramp, run }) => {
  const other = new Clock();
  const moving = clock.play(ramp(box, { x: 100 }));
  run(0.25);
  const saved = [clock, other].map((root) => [root, root.snapshot()]);
  for (const order of [saved, saved.toReversed()]) {
    other.play(moving);
    other.advance(0.5);
    for (const [root, snapshot] of order) root.restore(snapshot);
    other.advance(1);
    run(0.5);
    expect([moving.status, box.x]).toEqual(["playing", near(75)]);
  }
});

staged("a move to another root is finished before a handler's error is thrown", playables, ({ clock, box, ramp }) => {
  const other = new Clock();
  const moving = clock.play(ramp(box, { x: 100 }));
  moving.once("paused", failWith("broken"));
  expect(() => other.play(moving)).toThrow("broken");
  other.advance(0.5);
  expect([moving.status, box.x]).toEqual(["playing", near(50)]);
});

staged("events keep their order when a handler moves their playable to another root", playables, (stage) => {
  const { clock, box, ramp, run, watch, heard } = stage;
  const moving = watch(clock.play(ramp(box, { x: 100 })), TRANSPORT);
  moving.once("paused", () => new Clock().play(moving));
  run(1);
  expect(heard()).toBe("paused@1 completed@1 started@1 playing@1");
});
