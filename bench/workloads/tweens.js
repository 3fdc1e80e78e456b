import { expectNear, HZ, LONGEST_RUN, seededRandom, times } from "../harness/meter.js";
import { aheadBy, alwaysAheadBy } from "../harness/targets.js";
import { EASES, eachLibrary, quadInOut } from "./libraries.js";
import { timed } from "./timed.js";

const START = 0.5;
export const point = () => ({ x: START, y: START });

/** Long tweens of two properties, each with ends and a length of its own. They go far, so one frame's error shows. */
export function planTweens(count, kindOf = () => ({ object: point(), keys: ["x", "y"], ease: "quadInOut" })) {
  const random = seededRandom();
  return times(count, (index) => {
    const { object, keys, ease } = kindOf(index);
    return { object, keys, ease, ends: [random(5e4, 1e5), random(5e4, 1e5)], seconds: LONGEST_RUN * random(1.1, 1.5) };
  });
}

function checkPlan(plan, time) {
  for (const { object, keys, ease, ends, seconds } of plan) {
    const eased = EASES[ease][0](time / seconds);
    for (const [index, key] of keys.entries()) expectNear(key, object[key], START + (ends[index] - START) * eased);
  }
}

export function playPlan(library, plan) {
  for (const { object, keys, ease, ends, seconds } of plan) {
    library.to(object, { [keys[0]]: ends[0], [keys[1]]: ends[1] }, seconds, ease);
  }
  return { step: library.step, check: (time) => checkPlan(plan, time) };
}

const columnsOf = (plan) => ({
  objects: plan.map(({ object }) => object),
  numbers: Float64Array.from(plan.flatMap(({ ends, seconds }) => [1 / seconds, ends[0] - START, ends[1] - START])),
});

function steadyLoop(count) {
  const plan = planTweens(count);
  const { objects, numbers } = columnsOf(plan);
  const step = (time) => {
    for (let index = 0; index < count; index++) {
      const eased = quadInOut(time * numbers[3 * index]);
      objects[index].x = START + numbers[3 * index + 1] * eased;
      objects[index].y = START + numbers[3 * index + 2] * eased;
    }
  };
  return { step, check: (time) => checkPlan(plan, time) };
}

const steady = { ...eachLibrary((library, count) => playPlan(library, planTweens(count))), loop: steadyLoop };

/** Shows the library's property stores 12 other shapes first, as a real program would have. */
function polluted(library, count) {
  const others = times(2400, (index) => ({ [`field${index % 12}`]: 0, x: START, y: START }));
  for (const object of others) library.to(object, { x: 100, y: 100 }, 1.5, "quadInOut");
  for (let frame = 1; frame <= 2 * HZ; frame++) library.step(frame / HZ);
  for (const object of others) expectNear("x", object.x, 100);
  const { step, check } = playPlan(library, planTweens(count));
  return { step: (time) => step(time + 2), check };
}

const SHAPES = [
  { make: () => ({ x: START, y: START }), keys: ["x", "y"] },
  { make: () => ({ id: 1, alpha: START, rotation: START }), keys: ["alpha", "rotation"] },
  { make: () => ({ label: "panel", width: START, height: START }), keys: ["width", "height"] },
  { make: () => ({ visible: true, opacity: START, scale: START }), keys: ["opacity", "scale"] },
  { make: () => ({ team: 2, health: START, fuel: START }), keys: ["health", "fuel"] },
  { make: () => ({ seed: 3, lit: true, glow: START, wobble: START }), keys: ["glow", "wobble"] },
];
const EASE_NAMES = Object.keys(EASES);

function planMixed(count) {
  const random = seededRandom(7);
  return planTweens(count, (index) => {
    const { make, keys } = SHAPES[index % SHAPES.length];
    return { object: make(), keys, ease: EASE_NAMES[Math.floor(random(0, EASE_NAMES.length))] };
  });
}

function mixedLoop(count) {
  const plan = planMixed(count);
  const { objects, numbers } = columnsOf(plan);
  const eases = plan.map(({ ease }) => EASES[ease][0]);
  const step = (time) => {
    for (let index = 0; index < count; index++) {
      const object = objects[index];
      const eased = eases[index](time * numbers[3 * index]);
      const first = START + numbers[3 * index + 1] * eased;
      const second = START + numbers[3 * index + 2] * eased;
      const shape = index % 6;
      if (shape === 0) [object.x, object.y] = [first, second];
      else if (shape === 1) [object.alpha, object.rotation] = [first, second];
      else if (shape === 2) [object.width, object.height] = [first, second];
      else if (shape === 3) [object.opacity, object.scale] = [first, second];
      else if (shape === 4) [object.health, object.fuel] = [first, second];
      else [object.glow, object.wobble] = [first, second];
    }
  };
  return { step, check: (time) => checkPlan(plan, time) };
}

const CHURN_FRAMES = 15;

/** Starts `count` tweens on new objects before each frame. The last object of each frame is kept for the check. */
export function churn(library, count) {
  const samples = [];
  let frames = 0;
  let completed = 0;
  const onComplete = () => completed++;
  return {
    step(time) {
      let object;
      for (let index = 0; index < count; index++) {
        object = point();
        library.move(object, index + 1, 200, CHURN_FRAMES / HZ, onComplete);
      }
      samples[frames++ % (2 * CHURN_FRAMES)] = object;
      library.step(time);
    },
    check() {
      for (let age = 1; age <= samples.length; age++) {
        const { x, y } = samples[(frames - age) % samples.length];
        const eased = quadInOut(Math.min(age / CHURN_FRAMES, 1));
        expectNear("x", x, START + (count - START) * eased, 1e-5 * count);
        expectNear("y", y, START + (200 - START) * eased);
      }
      // Tweens end exactly on a frame, which a clock of floats may see one frame late.
      expectNear("the number completed", completed, (frames - CHURN_FRAMES + 0.5) * count, count / 2);
    },
  };
}

function churnLoop(count) {
  const live = [];
  let now = 0;
  const move = (object, x, y, seconds, onComplete) =>
    live.push({ object, fromX: object.x, fromY: object.y, x, y, began: now, seconds, onComplete });
  const step = (time) => {
    now = time;
    let kept = 0;
    for (const tween of live) {
      const progress = Math.min((time - tween.began) / tween.seconds, 1);
      const eased = quadInOut(progress);
      tween.object.x = tween.fromX + (tween.x - tween.fromX) * eased;
      tween.object.y = tween.fromY + (tween.y - tween.fromY) * eased;
      if (progress < 1) live[kept++] = tween;
      else tween.onComplete();
    }
    live.length = kept;
  };
  return churn({ move, step }, count);
}

/** Tweens that go to and fro, each leg a new tween that the last one's completion starts. Only an exact clock passes. */
export function restarting(library, count, [shortest, longest] = [0.1, 1]) {
  const random = seededRandom();
  const items = times(count, () => ({ object: point(), seconds: random(shortest, longest) }));
  for (const { object, seconds } of items) {
    const turn = () => {
      const end = object.x === START ? START + 1 : START;
      library.move(object, end, end, seconds, turn);
    };
    turn();
  }
  const check = (time) => {
    for (const { object, seconds } of items) {
      expectNear("x", object.x, START + quadInOut(1 - Math.abs(((time / seconds) % 2) - 1)));
    }
  };
  return { step: library.step, check };
}

export const TWEENS = [
  {
    name: "steady",
    title: "10,000 long eased tweens of x and y",
    size: 10_000,
    target: alwaysAheadBy(4),
    scenes: steady,
  },
  { name: "steady-100k", title: "100,000 long eased tweens", size: 100_000, target: aheadBy(3), scenes: steady },
  {
    name: "polluted",
    title: "10,000 tweens, after 12 other shapes of object",
    size: 10_000,
    target: aheadBy(3),
    scenes: { ...eachLibrary(polluted), loop: steadyLoop },
  },
  {
    name: "mixed",
    title: "10,000 tweens: 6 shapes, 12 names, 8 easings",
    size: 10_000,
    target: aheadBy(4),
    scenes: { ...eachLibrary((library, count) => playPlan(library, planMixed(count))), loop: mixedLoop },
  },
  {
    name: "churn",
    title: "1,000 new tweens of 0.25 s in each frame",
    size: 1000,
    target: aheadBy(2.5),
    scenes: { ...eachLibrary(churn), loop: churnLoop },
  },
].map(timed);
