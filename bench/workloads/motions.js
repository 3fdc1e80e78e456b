import { expectNear, HZ, LONGEST_RUN, seededRandom, times } from "../harness/meter.js";
import { aheadBy } from "../harness/targets.js";
import { LIBRARIES } from "./libraries.js";
import { timed } from "./timed.js";
import { point } from "./tweens.js";

// Each library lays its own spline through points on a circle, so the circle itself can check them all.
const RADIUS = 1000;
const onCircle = (turns) => ({ x: RADIUS * Math.cos(2 * Math.PI * turns), y: RADIUS * Math.sin(2 * Math.PI * turns) });
const POINTS = times(32, (index) => onCircle(index / 32));

function planLaps(count) {
  const random = seededRandom();
  return times(count, () => ({ object: { x: 0.5, y: 0.5, angle: 0.5 }, seconds: LONGEST_RUN * random(1.1, 1.5) }));
}

function checkLaps(plan, time, heading, tolerance) {
  for (const { object, seconds } of plan) {
    const { x, y } = onCircle(time / seconds);
    expectNear("the distance from the circle's point", Math.hypot(object.x - x, object.y - y), 0, tolerance);
    if (heading) expectNear("the heading's cosine", Math.cos((object[heading] * Math.PI) / 180), -y / RADIUS, 0.02);
  }
}

/** Tweens that each go once round the same path. `heading` may name a property that gets the direction. */
export const PATH_SCENES = {
  async escapement(count, heading) {
    const { along, MotionPath, tween } = await import("escapement");
    const { clock, step } = await LIBRARIES.escapement();
    const plan = planLaps(count);
    const points = POINTS.map(({ x, y }) => [x, y]);
    const way = along(new MotionPath(points, { closed: true }), { heading });
    for (const { object, seconds } of plan) clock.play(tween(object, way, { duration: seconds }));
    return { step, check: (time) => checkLaps(plan, time, heading, 0.1) };
  },

  async gsap(count, heading) {
    const [{ gsap }, { MotionPathPlugin }] = await Promise.all([import("gsap"), import("gsap/MotionPathPlugin")]);
    // Without `headless`, GSAP waits for a window before it takes a plugin.
    gsap.registerPlugin({ ...MotionPathPlugin, headless: true });
    const { step } = await LIBRARIES.gsap();
    const plan = planLaps(count);
    // A raw path is measured once, and then shared by all the tweens.
    const path = Object.assign(MotionPathPlugin.arrayToRawPath([...POINTS, POINTS[0]]), { closed: true });
    for (const { object, seconds } of plan) {
      const motionPath = { path, autoRotate: heading !== undefined, rotation: heading };
      gsap.to(object, { motionPath, duration: seconds, ease: "none" });
    }
    // Its spline is not closed, and so strays from the circle near its ends.
    return { step, check: (time) => checkLaps(plan, time, heading, 3) };
  },
};

/** Long shakes of x and y. The check seeks a second shake of the same seed to the same time. */
export async function shaking(count) {
  const { Clock, shake } = await import("escapement");
  const clock = new Clock();
  const make = (object, seed) => shake(object, { x: 5, y: 5 }, { duration: LONGEST_RUN, seed });
  const objects = times(count, point);
  for (const [seed, object] of objects.entries()) clock.play(make(object, seed));
  const check = (time) => {
    for (let seed = 0; seed < count; seed += 100) {
      const twin = point();
      new Clock().add(make(twin, seed)).seek(time);
      for (const key of ["x", "y"]) expectNear(key, objects[seed][key], twin[key]);
    }
  };
  return { step: () => clock.advance(1 / HZ), check };
}

export const MOTIONS = [
  { name: "path", title: "10,000 tweens along one path", size: 10_000, target: aheadBy(2), scenes: PATH_SCENES },
].map(timed);
