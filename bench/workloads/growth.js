// Scenes whose cost for each item must not grow with their number. Each takes that number.
import { expectNear, HZ, times } from "../harness/meter.js";

/** A scene in which each step does `work(engine, count)` afresh. It returns a value, and what that should be. */
const afresh = (work) => async (count) => {
  const engine = await import("escapement");
  let result;
  return {
    step() {
      result = work(engine, count);
    },
    check: () => expectNear("The result", ...result),
  };
};

const second = { duration: 1 };

export const nestedSequences = afresh(({ Clock, Sequence, tween }, depth) => {
  const clock = new Clock();
  const box = { x: 0 };
  let inner = new Sequence();
  for (let level = 1; level <= depth; level++) inner = new Sequence().add(inner).add(tween(box, { x: level }, second));
  clock.play(inner);
  clock.advance(depth - 0.5);
  return [box.x, depth - 0.5];
});

export const staggeredRepeats = afresh(({ Clock, stagger, tween }, count) => {
  const clock = new Clock();
  const boxes = times(count, () => ({ x: 0 }));
  clock.play(stagger(boxes, 1 / count, (box) => tween(box, { x: 1 }, { duration: 1, repeat: 1, yoyo: true })));
  for (let frame = 0; frame < 7; frame++) clock.advance(0.25);
  return [boxes[0].x, 0.25];
});

export const abortsByObject = afresh(({ Clock, tween }, count) => {
  const clock = new Clock();
  const boxes = times(count, () => ({ x: 0 }));
  for (const box of boxes) clock.play(tween(box, { x: 1 }, second));
  clock.advance(0.25);
  for (const box of boxes) clock.abort(box);
  clock.advance(0.25);
  return [boxes.at(-1).x, 0.25];
});

export const timersInPattern = afresh(({ Clock }, count) => {
  const clock = new Clock();
  let timeouts = 0;
  for (let pair = 0; pair < count; pair++) {
    clock.after(600);
    clock.every(0.1, () => timeouts++);
  }
  clock.advance(0.5);
  return [timeouts, 5 * count];
});

export const passingListeners = afresh(({ Clock }, count) => {
  const clock = new Clock();
  const timer = clock.every(1);
  let calls = 0;
  const offs = times(count, (index) => timer[index % 2 ? "on" : "once"]("timeout", () => calls++));
  clock.advance(1);
  for (const off of offs) off();
  clock.advance(1);
  return [calls, count];
});

/** Adds `count` clients to the timers that `timerOf(makeTimer)` gives, plays some frames, and removes them. */
const mediaClients = (timerOf) =>
  afresh(({ Clock, MediaTimer, tween }, count) => {
    const clock = new Clock();
    const nextTimer = timerOf((options) => new MediaTimer(clock, { startTime: 0, ...options }));
    clock.advance(0);
    const boxes = times(count, () => ({ x: 0 }));
    const removals = boxes.map((box) => nextTimer().addClient(tween(box, { x: 1 }, second)));
    for (let frame = 0; frame < 4; frame++) clock.advance(0.125);
    for (const remove of removals) remove();
    return [boxes.at(-1).x, 0.5];
  });

export const manyMediaTimers = mediaClients((makeTimer) => makeTimer);

export const manyMediaClients = mediaClients((makeTimer) => {
  const timer = makeTimer();
  return () => timer;
});

export const lateMediaClients = mediaClients((makeTimer) => {
  const timer = makeTimer({ interval: 1 });
  return () => timer;
});

/** At the bottom of a chain of child clocks, a timer fires once a frame and a tween moves. */
export async function clockChain(depth) {
  const { Clock, tween } = await import("escapement");
  const root = new Clock();
  let clock = root;
  for (let level = 0; level < depth; level++) clock = clock.child();
  const box = { x: 0 };
  let timeouts = 0;
  clock.play(tween(box, { x: 1000 }, { duration: 1000 }));
  clock.every(1 / HZ, () => timeouts++);
  return {
    step: () => root.advance(1 / HZ),
    check(time) {
      expectNear("x", box.x, time);
      expectNear("The number of timeouts", timeouts, time * HZ);
    },
  };
}
