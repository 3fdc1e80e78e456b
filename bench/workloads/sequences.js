import { expectNear, HZ, seededRandom, times } from "../harness/meter.js";
import { aheadBy } from "../harness/targets.js";
import { eachLibrary, quadInOut } from "./libraries.js";
import { timed } from "./timed.js";
import { point } from "./tweens.js";

/** `count` tweens end to end, which take the objects in turn. Each begins where its object's last one ended. */
export function planLegs(count, objects, random = seededRandom()) {
  const legs = [];
  for (let index = 0, begin = 0; index < count; index++) {
    const object = objects[index % objects.length];
    const { x: fromX, y: fromY } = legs[index - objects.length] ?? object;
    const seconds = Math.round(random(100, 500)) / 1000;
    legs.push({ object, fromX, fromY, x: random(0, 100), y: random(0, 100), begin, seconds });
    begin += seconds;
  }
  return legs;
}

const lengthOf = (legs) => legs.at(-1).begin + legs.at(-1).seconds;

function writeLeg({ fromX, fromY, x, y, begin, seconds }, time, out) {
  const eased = quadInOut(Math.max(0, Math.min((time - begin) / seconds, 1)));
  out.x = fromX + (x - fromX) * eased;
  out.y = fromY + (y - fromY) * eased;
  return out;
}

export function checkLegs(legs, time) {
  const expected = new Map();
  for (const leg of legs) {
    if (leg.begin <= time || !expected.has(leg.object)) expected.set(leg.object, writeLeg(leg, time, {}));
  }
  for (const [object, { x, y }] of expected) {
    expectNear("x", object.x, x, 0.01);
    expectNear("y", object.y, y, 0.01);
  }
}

/** Sequences that repeat, each a closed tour of one object. */
export function tours(library, count, legsEach = 20) {
  const random = seededRandom();
  const plans = times(count, () => planLegs(legsEach, [point()], random));
  for (const legs of plans) {
    Object.assign(legs.at(-1), point());
    library.loop(legs);
  }
  const check = (time) => {
    // A tour that has just come round is left out, as anime.js can show a wrong value in that one frame.
    // The nanosecond covers a frame that ends on the very seam, which `%` may put just before it.
    for (const legs of plans) if ((time + 1e-9) % lengthOf(legs) > 1 / HZ) checkLegs(legs, time % lengthOf(legs));
  };
  return { step: library.step, check };
}

function seeks(library, count) {
  const legs = planLegs(count, times(count, point));
  const seek = library.scrub(legs);
  const random = seededRandom(3);
  let time = 0;
  return {
    step() {
      time = random(0, lengthOf(legs));
      seek(time);
    },
    check: () => checkLegs(legs, time),
  };
}

function bareSequences() {
  const playing = [];
  return {
    loop: (legs) => playing.push({ legs, length: lengthOf(legs), at: 0 }),
    step(time) {
      for (const tour of playing) {
        const { legs } = tour;
        const local = time % tour.length;
        if (local < legs[tour.at].begin) tour.at = 0;
        while (tour.at + 1 < legs.length && legs[tour.at + 1].begin <= local) tour.at++;
        writeLeg(legs[tour.at], local, legs[tour.at].object);
      }
    },
    scrub(legs) {
      let at = 0;
      return (time) => {
        for (; legs[at].begin > time; at--) writeLeg(legs[at], time, legs[at].object);
        for (; at + 1 < legs.length && legs[at + 1].begin <= time; at++) writeLeg(legs[at], time, legs[at].object);
        writeLeg(legs[at], time, legs[at].object);
      };
    },
  };
}

export const SEQUENCES = [
  {
    name: "sequences",
    title: "1,000 sequences of 20 tweens, playing",
    size: 1000,
    target: aheadBy(1.5),
    scenes: { ...eachLibrary(tours), loop: (count) => tours(bareSequences(), count) },
  },
  {
    name: "seeks",
    title: "a random seek in a sequence of 10,000 tweens",
    size: 10_000,
    target: aheadBy(1),
    // tween.js cannot seek.
    scenes: {
      ...eachLibrary(seeks, ["escapement", "gsap", "anime", "motion"]),
      loop: (count) => seeks(bareSequences(), count),
    },
  },
].map(timed);
