import { expectNear, LONGEST_RUN, seededRandom, times } from "../harness/meter.js";
import { aheadBy } from "../harness/targets.js";
import { LIBRARIES, quadInOut } from "./libraries.js";
import { timed } from "./timed.js";

const EASE = "quadInOut";

function planElements(count) {
  const random = seededRandom();
  return times(count, () => {
    const element = document.body.appendChild(document.createElement("div"));
    element.style.cssText = "position: absolute; width: 10px; height: 10px; background: teal";
    return {
      element,
      props: { x: random(5e3, 1e4), y: random(5e3, 1e4), opacity: 0.2 },
      seconds: LONGEST_RUN * random(1.1, 1.5),
    };
  });
}

function checkElements(plan, time) {
  for (const { element, props, seconds } of plan) {
    const eased = quadInOut(time / seconds);
    const { transform, opacity } = getComputedStyle(element);
    const { e: x, f: y } = new DOMMatrix(transform);
    // Computed styles have six digits, and styles are rounded to four places.
    expectNear("x", x, props.x * eased, 2e-4 + 1e-5 * x);
    expectNear("y", y, props.y * eased, 2e-4 + 1e-5 * y);
    expectNear("opacity", Number(opacity), 1 + (props.opacity - 1) * eased, 2e-4);
  }
}

// Short numbers are quicker to print and to parse.
const round = (number) => Math.round(number * 1e4) / 1e4;

function writeStyle({ style }, x, y, opacity) {
  style.transform = `translate(${round(x)}px, ${round(y)}px)`;
  style.opacity = round(opacity);
}

function writeProgress(element, { x, y, opacity }, eased) {
  writeStyle(element, x * eased, y * eased, 1 + (opacity - 1) * eased);
}

/** `play(plan)` starts the tweens and gives the function that steps them. */
const sceneOf = (play) => async (count) => {
  const plan = planElements(count);
  return { step: await play(plan), check: (time) => checkElements(plan, time) };
};

async function playOn(library, plan, targetOf = (element) => element) {
  for (const { element, props, seconds } of plan) library.to(targetOf(element), props, seconds, EASE);
  return library.step;
}

const scenes = {
  escapement: sceneOf(async (plan) =>
    playOn(await LIBRARIES.escapement(), plan, (await import("escapement/dom")).style),
  ),
  gsap: sceneOf(async (plan) => playOn(await LIBRARIES.gsap(), plan)),
  anime: sceneOf(async (plan) => {
    const library = await LIBRARIES.anime();
    // On elements its default rounding pays.
    (await import("animejs")).engine.precision = 4;
    return playOn(library, plan);
  }),
  motion: sceneOf(async (plan) => {
    const library = await LIBRARIES.motion();
    for (const { element, props, seconds } of plan) {
      library.play(seconds, quadInOut, (eased) => writeProgress(element, props, eased));
    }
    return library.step;
  }),
  tweenjs: sceneOf(async (plan) => {
    const library = await LIBRARIES.tweenjs();
    for (const { element, props, seconds } of plan) {
      library
        .to({ x: 0, y: 0, opacity: 1 }, props, seconds, EASE)
        .onUpdate(({ x, y, opacity }) => writeStyle(element, x, y, opacity));
    }
    return library.step;
  }),
  loop: sceneOf((plan) => (time) => {
    for (const { element, props, seconds } of plan) writeProgress(element, props, quadInOut(time / seconds));
  }),
};

export const DOM = [
  timed({ name: "dom", title: "2,000 elements: x, y and opacity", size: 2000, target: aheadBy(1), scenes }),
];
