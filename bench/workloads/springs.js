import { expectNear, LONGEST_RUN, seededRandom, times } from "../harness/meter.js";
import { aheadBy } from "../harness/targets.js";
import { LIBRARIES, MOTION_SECOND } from "./libraries.js";
import { timed } from "./timed.js";
import { point } from "./tweens.js";

const START = point().x;
const DAMPING_RATIO = 0.2;
const SPREAD = Math.sqrt(1 - DAMPING_RATIO * DAMPING_RATIO);

/** Bouncy springs, each with a frequency of its own in radians a second, so soft that they outlast the longest run. */
function planSprings(count) {
  const random = seededRandom();
  return times(count, () => ({
    object: point(),
    x: random(5e4, 1e5),
    y: random(5e4, 1e5),
    frequency: random(20, 30) / LONGEST_RUN,
  }));
}

const physicsAt = (frequency) => ({ stiffness: frequency * frequency, damping: 2 * DAMPING_RATIO * frequency });

function progressAt(angle) {
  const swing = Math.cos(SPREAD * angle) + (DAMPING_RATIO / SPREAD) * Math.sin(SPREAD * angle);
  return 1 - Math.exp(-DAMPING_RATIO * angle) * swing;
}

function write({ object, x, y }, progress) {
  object.x = START + (x - START) * progress;
  object.y = START + (y - START) * progress;
}

/** `play(plan)` starts the springs and gives the function that steps them. */
const sceneOf = (play) => async (count) => {
  const plan = planSprings(count);
  const check = (time) => {
    for (const { object, x, y, frequency } of plan) {
      const progress = progressAt(frequency * time);
      expectNear("x", object.x, START + (x - START) * progress);
      expectNear("y", object.y, START + (y - START) * progress);
    }
  };
  return { step: await play(plan), check };
};

const scenes = {
  escapement: sceneOf(async (plan) => {
    const [{ spring }, { clock, step }] = await Promise.all([import("escapement"), LIBRARIES.escapement()]);
    for (const { object, x, y, frequency } of plan) clock.play(spring(object, { x, y }, physicsAt(frequency)));
    return step;
  }),
  anime: sceneOf(async (plan) => {
    const { step } = await LIBRARIES.anime();
    const { animate, spring } = await import("animejs");
    // Its springs last a minute at most, so one stiff spring's curve is stretched over each duration.
    const { ease, solverDuration } = spring(physicsAt(10));
    for (const { object, x, y, frequency } of plan) {
      animate(object, { x, y, ease, duration: (10_000 * solverDuration) / frequency, composition: "none" });
    }
    return step;
  }),
  motion: sceneOf(async (plan) => {
    const [{ animateValue, spring }, { driver, step }] = await Promise.all([import("motion"), LIBRARIES.motion()]);
    const options = { type: spring, keyframes: [0, 1], restDelta: 1e-9, restSpeed: 1e-15, driver };
    for (const item of plan) {
      const physics = physicsAt((item.frequency * 1000) / MOTION_SECOND);
      animateValue({ ...options, ...physics, onUpdate: (progress) => write(item, progress) });
    }
    return step;
  }),
  loop: sceneOf((plan) => (time) => {
    for (const item of plan) write(item, progressAt(item.frequency * time));
  }),
};

export const SPRINGS = [
  timed({ name: "springs", title: "10,000 bouncy springs of x and y", size: 10_000, target: aheadBy(3), scenes }),
];
