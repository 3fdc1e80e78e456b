import { Clock, MediaTimer, Sequence, spring, tween, tweenValue } from "escapement";
import { expect, test } from "vitest";
import { near, playables, sliced } from "../playback/stage.js";

/** Timers with clients, at 0.1 s. `writes()` tells how often those have been written since it was last called. */
function playClients(timers, clientsOfEach) {
  const clock = new Clock();
  let count = 0;
  for (let made = 0; made < timers; made++) {
    const timer = new MediaTimer(clock, { startTime: 0 });
    for (let added = 0; added < clientsOfEach; added++)
      timer.addClient(tweenValue(0, 1, () => count++, { duration: 9 }));
  }
  const writes = () => {
    const counted = count;
    count = 0;
    return counted;
  };
  clock.advance(0.1);
  return { clock, writes };
}

function writesOfAFrame() {
  const { clock, writes } = playClients(3, 2);
  writes();
  clock.advance(0.1);
  return writes();
}

test.each([...playables, { name: "spring", ramp: spring }])(
  "starting an unrelated $name writes no client",
  ({ ramp }) => {
    const { clock, writes } = playClients(3, 2);
    const startMany = () => {
      for (let count = 0; count < 20; count++) clock.play(ramp({ x: 0 }, { x: 1 }));
    };
    writes();
    startMany();
    expect(writes()).toBe(0);
    clock.after(0.05, startMany);
    clock.advance(0.1);
    expect(writes()).toBe(writesOfAFrame());
  },
);

test("the children of an unrelated sequence write no client as they begin", () => {
  const { clock, writes } = playClients(3, 2);
  const sequence = new Sequence();
  for (let count = 0; count < 20; count++) sequence.add(tween({ x: 0 }, { x: 1 }, { duration: 0.01 }));
  clock.play(sequence);
  writes();
  clock.advance(0.5);
  expect(writes()).toBe(writesOfAFrame());
});

test.each([
  ["timers", (count) => playClients(count, 1)],
  ["clients of one timer", (count) => playClients(1, count)],
])("setting up 100 %s takes as many writes for each as 10 do", (_, play) => {
  expect(play(100).writes() / 100).toBeLessThanOrEqual(play(10).writes() / 10);
});

sliced("a tween of a client's own property starts from its value at that instant", ({ clock, box, run }) => {
  const client = new Sequence().add(tween(box, { x: 100 }, { duration: 1 }));
  const remove = new MediaTimer(clock, { startTime: 0 }).addClient(client);
  clock.after(0.55, () => {
    clock.play(tween(box, { x: 155 }, { duration: 1 }));
    remove();
  });
  run(1.05);
  expect(box.x).toEqual(near(105));
});

test("adding or removing a client does not move the others", () => {
  const clock = new Clock();
  const timer = new MediaTimer(clock, { startTime: 0 });
  let writes = 0;
  const counted = () => ({
    get x() {
      return 0;
    },
    set x(_) {
      writes++;
    },
  });
  const add = (box) => timer.addClient(tween(box, { x: 1 }, { duration: 1 }));
  const removals = Array.from({ length: 50 }, () => add(counted()));
  clock.advance(0.5);
  writes = 0;
  for (const remove of removals.slice(1)) remove();
  expect(writes).toBe(0);
  const late = { x: 0 };
  add(late);
  expect([writes, late.x]).toEqual([0, 0.5]);
});

test("the cues of clients that come and go in play fire at their own instants", () => {
  const clock = new Clock();
  const timer = new MediaTimer(clock, { startTime: 0 });
  const fired = [];
  const cueAt = (time, length = 1) =>
    timer.addClient(new Sequence().addInterval(length).insertCallback(time, () => fired.push(clock.time)));
  const [removeEarly, removeLongest] = [cueAt(0.5), cueAt(0.875, 2), cueAt(0.75)];
  clock.advance(0.25);
  removeEarly();
  cueAt(0.625);
  removeLongest();
  clock.advance(1);
  expect(fired).toEqual([0.625, 0.75]);
  expect([timer.duration, timer.isActive]).toEqual([1, false]);
});

test("a timer whose last playable has gone still stops at its start in reverse", () => {
  const clock = new Clock();
  const timer = new MediaTimer(clock, { interval: 2, startTime: 0 });
  const remove = timer.addClient(tween({ x: 0 }, { x: 1 }, { duration: 1 }));
  clock.advance(0.5);
  remove();
  timer.rate = -1;
  clock.advance(1);
  expect([timer.mediaTime, timer.isActive]).toEqual([0, false]);
});
