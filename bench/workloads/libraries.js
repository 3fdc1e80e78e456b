// Each tween library behind one small interface, stepped by hand and set up for its best speed. Times are in seconds.
//   to(object, props, seconds, ease)            starts a tween with one of EASES
//   move(object, x, y, seconds, onComplete)     the same with "quadInOut", in literals, for when starting is what is timed
//   every(seconds, handler)                     starts a repeating timer
//   loop(legs), scrub(legs)                     a sequence that repeats; a paused one, as its seek function
//   step(time)                                  plays the frame that ends at `time`
import { HZ } from "../harness/meter.js";

/** Easings that all the libraries define alike: the formula, then the names in GSAP, anime.js and tween.js. */
export const EASES = {
  linear: [(t) => t, "none", "linear", "Linear.None"],
  quadOut: [(t) => t * (2 - t), "power1.out", "outQuad", "Quadratic.Out"],
  quadInOut: [(t) => (t < 0.5 ? 2 * t * t : 1 - 2 * (1 - t) * (1 - t)), "power1.inOut", "inOutQuad", "Quadratic.InOut"],
  cubicIn: [(t) => t * t * t, "power2.in", "inCubic", "Cubic.In"],
  cubicOut: [(t) => 1 - (1 - t) * (1 - t) * (1 - t), "power2.out", "outCubic", "Cubic.Out"],
  sineInOut: [(t) => (1 - Math.cos(Math.PI * t)) / 2, "sine.inOut", "inOutSine", "Sinusoidal.InOut"],
  circOut: [(t) => Math.sqrt(t * (2 - t)), "circ.out", "outCirc", "Circular.Out"],
  backOut: [(t) => 1 + (t - 1) * (t - 1) * (2.70158 * t - 1), "back.out(1.70158)", "outBack(1.70158)", "Back.Out"],
};

export const [quadInOut] = EASES.quadInOut;

async function escapement(options) {
  const { Clock, Sequence, tween } = await import("escapement");
  const clock = new Clock(options);
  const build = (legs, options) => {
    const sequence = new Sequence(options);
    for (const { object, x, y, seconds } of legs)
      sequence.add(tween(object, { x, y }, { duration: seconds, ease: "quadInOut" }));
    return sequence;
  };
  return {
    clock,
    to: (object, props, duration, ease) => clock.play(tween(object, props, { duration, ease })),
    move: (object, x, y, duration, onComplete) =>
      clock.play(tween(object, { x, y }, { duration, ease: "quadInOut", onComplete })),
    every: (seconds, handler) => clock.every(seconds, handler),
    loop: (legs) => clock.play(build(legs, { repeat: Infinity })),
    scrub(legs) {
      const sequence = clock.add(build(legs));
      return (time) => sequence.seek(time);
    },
    step: () => clock.advance(1 / HZ),
  };
}

async function gsap() {
  const { gsap } = await import("gsap");
  gsap.ticker.remove(gsap.updateRoot);
  gsap.updateRoot(0);
  const build = (legs, options) => {
    const timeline = gsap.timeline(options);
    for (const { object, x, y, seconds } of legs)
      timeline.to(object, { x, y, duration: seconds, ease: "power1.inOut" });
    return timeline;
  };
  return {
    to: (object, props, duration, ease) => gsap.to(object, Object.assign({ duration, ease: EASES[ease][1] }, props)),
    move: (object, x, y, duration, onComplete) => gsap.to(object, { x, y, duration, ease: "power1.inOut", onComplete }),
    every: (duration, onRepeat) => gsap.to({}, { duration, repeat: -1, onRepeat }),
    loop: (legs) => build(legs, { repeat: -1 }),
    scrub(legs) {
      const timeline = build(legs, { paused: true });
      return (time) => timeline.seek(time);
    },
    step: (time) => gsap.updateRoot(time),
  };
}

async function anime() {
  // anime.js starts each animation 12 ms before `performance.now`, which it binds on loading. It gets simulated time.
  let milliseconds = 0;
  performance.now = () => milliseconds + 12;
  const { animate, createTimeline, createTimer, engine } = await import("animejs");
  delete performance.now;
  engine.useDefaultMainLoop = false;
  // Its two documented savings: no rounding of values, and no search for other tweens of the same property.
  engine.precision = -1;
  const composition = "none";
  const build = (legs, options) => {
    const timeline = createTimeline({ ...options, composition: false });
    for (const { object, fromX, fromY, x, y, seconds } of legs) {
      timeline.add(object, { x: [fromX, x], y: [fromY, y], duration: seconds * 1000, ease: "inOutQuad", composition });
    }
    return timeline.init();
  };
  return {
    to: (object, props, seconds, ease) =>
      animate(object, Object.assign({ duration: seconds * 1000, ease: EASES[ease][2], composition }, props)),
    move: (object, x, y, seconds, onComplete) =>
      animate(object, { x, y, duration: seconds * 1000, ease: "inOutQuad", composition, onComplete }),
    every: (seconds, onLoop) => createTimer({ duration: seconds * 1000, loop: true, onLoop }),
    loop: (legs) => build(legs, { loop: true }),
    scrub(legs) {
      const timeline = build(legs, { autoplay: false });
      return (time) => timeline.seek(time * 1000, true);
    },
    step(time) {
      milliseconds = time * 1000;
      engine.update(milliseconds);
    },
  };
}

async function tweenjs() {
  const { Easing, Tween } = await import("@tweenjs/tween.js");
  // An array saves the work of a Group, which lists its keys in every frame.
  const playing = [];
  const chains = [];
  let milliseconds = 0;
  const make = (object, props, seconds, easing) => new Tween(object).to(props, seconds * 1000).easing(easing);
  const start = (tween) => {
    playing.push(tween.start(milliseconds));
    return tween;
  };
  return {
    to(object, props, seconds, ease) {
      const [family, kind] = EASES[ease][3].split(".");
      return start(make(object, props, seconds, Easing[family][kind]));
    },
    move: (object, x, y, seconds, onComplete) =>
      start(make(object, { x, y }, seconds, Easing.Quadratic.InOut).onComplete(onComplete)),
    every: (seconds, handler) =>
      start(
        new Tween({})
          .to({}, seconds * 1000)
          .repeat(Infinity)
          .onRepeat(handler),
      ),
    loop(legs) {
      const tweens = legs.map(({ object, x, y, seconds }) => make(object, { x, y }, seconds, Easing.Quadratic.InOut));
      for (const [index, tween] of tweens.entries()) tween.chain(tweens[(index + 1) % tweens.length]);
      tweens[0].start(milliseconds);
      chains.push({ tweens, current: 0 });
    },
    step(time) {
      milliseconds = time * 1000;
      let kept = 0;
      for (let index = 0; index < playing.length; index++) {
        if (playing[index].update(milliseconds)) playing[kept++] = playing[index];
      }
      playing.length = kept;
      for (let index = 0; index < chains.length; index++) {
        const chain = chains[index];
        const { tweens } = chain;
        while (!tweens[chain.current].update(milliseconds)) chain.current = (chain.current + 1) % tweens.length;
      }
    },
  };
}

/** Motion rounds its time to whole milliseconds, so it is told of this many a second, which makes every frame whole. */
export const MOTION_SECOND = 1000 * HZ;

// `animateValue` is Motion's lowest public layer. One progress for all of an object's keys saves it a motion value and
// an animation for each key, which `animate` would make.
async function motion() {
  const { animateValue, MotionGlobalConfig } = await import("motion");
  MotionGlobalConfig.useManualTiming = true;
  const ticks = [];
  let now = 1;
  const driver = (update) => {
    const tick = { update, isLive: true };
    return {
      start: () => ticks.push(tick),
      stop() {
        tick.isLive = false;
      },
      now: () => now,
    };
  };
  const keyframes = [0, 1];
  const play = (seconds, ease, onUpdate, onComplete, repeat) =>
    animateValue({ keyframes, duration: seconds * MOTION_SECOND, ease, onUpdate, onComplete, repeat, driver });
  const writeLeg = ({ object, fromX, fromY, x, y }, progress) => {
    object.x = fromX + (x - fromX) * progress;
    object.y = fromY + (y - fromY) * progress;
  };
  const move = (object, x, y, seconds, onComplete, ease = quadInOut) => {
    const leg = { object, fromX: object.x, fromY: object.y, x, y };
    return play(seconds, ease, (progress) => writeLeg(leg, progress), onComplete);
  };
  return {
    driver,
    play,
    move,
    to(object, props, seconds, name) {
      const [[first, firstEnd], [second, secondEnd]] = Object.entries(props);
      const [ease] = EASES[name];
      if (first === "x") return move(object, firstEnd, secondEnd, seconds, undefined, ease);
      const [firstStart, secondStart] = [object[first], object[second]];
      return play(seconds, ease, (progress) => {
        object[first] = firstStart + (firstEnd - firstStart) * progress;
        object[second] = secondStart + (secondEnd - secondStart) * progress;
      });
    },
    every(seconds, handler) {
      let last = 0;
      const onUpdate = (progress) => {
        if (progress < last) handler();
        last = progress;
      };
      play(seconds, "linear", onUpdate, undefined, Infinity);
    },
    loop(legs) {
      const length = legs.at(-1).begin + legs.at(-1).seconds;
      animateValue({
        keyframes: [...legs.keys(), legs.length],
        times: [...legs.map(({ begin }) => begin / length), 1],
        duration: length * MOTION_SECOND,
        ease: legs.map(() => quadInOut),
        repeat: Infinity,
        driver,
        onUpdate(place) {
          const index = Math.min(Math.floor(place), legs.length - 1);
          writeLeg(legs[index], place - index);
        },
      });
    },
    // Motion's own sequences likewise seek each of their animations.
    scrub(legs) {
      const animations = legs.map((leg) =>
        animateValue({
          keyframes,
          delay: leg.begin * MOTION_SECOND,
          duration: leg.seconds * MOTION_SECOND,
          ease: quadInOut,
          autoplay: false,
          driver,
          onUpdate: (progress) => writeLeg(leg, progress),
        }),
      );
      return (time) => {
        for (const animation of animations) animation.sample(time * MOTION_SECOND);
      };
    },
    step(time) {
      now = 1 + time * MOTION_SECOND;
      let kept = 0;
      for (let index = 0; index < ticks.length; index++) {
        const tick = ticks[index];
        if (tick.isLive) tick.update(now);
        if (tick.isLive) ticks[kept++] = tick;
      }
      ticks.length = kept;
    },
  };
}

export const LIBRARIES = { escapement, gsap, anime, motion, tweenjs };

/** For each library, a function that opens it and calls `make(library, …)`. */
export const eachLibrary = (make, names = Object.keys(LIBRARIES)) =>
  Object.fromEntries(names.map((name) => [name, async (...rest) => make(await LIBRARIES[name](), ...rest)]));
