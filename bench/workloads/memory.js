import { fileURLToPath } from "node:url";
import { GCProfiler, getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { expectNear, HZ, LONGEST_RUN, times } from "../harness/meter.js";
import { aheadBy, atMost } from "../harness/targets.js";
import { CROWD_LIBRARIES, checkCrowd, planCrowd, TWO_CLIPS } from "./crowd.js";
import { eachLibrary } from "./libraries.js";
import { PATH_SCENES, shaking } from "./motions.js";
import { planTweens, playPlan } from "./tweens.js";

/** The bytes that survive a full collection, typed arrays included. */
export function liveBytes() {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  // Buffers are freed in the background, which a second collection waits for.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** What a scene keeps once it has been made and has played a little. */
function heapOf(makeScene) {
  const before = liveBytes();
  const { step, check } = makeScene();
  for (let frame = 1; frame <= 10; frame++) step(frame / HZ);
  const bytes = liveBytes() - before;
  step(11 / HZ);
  check(11 / HZ);
  return bytes;
}

function heapForEachTween(library) {
  const plan = planTweens(50_000);
  return heapOf(() => playPlan(library, plan)) / plan.length;
}

const CHARACTERS = 500;

/** Contenders that measure a blending crowd. Its clips, rig and skin matrices are made beforehand. */
function eachCrowd(measure) {
  const contenderOf = (name) => async () => {
    const plan = await planCrowd(CHARACTERS, TWO_CLIPS);
    const make = await CROWD_LIBRARIES[name](plan);
    return measure(() => ({ ...make(), check: (time) => checkCrowd(plan, time) }));
  };
  return { escapement: contenderOf("escapement"), three: contenderOf("three") };
}

function garbageOfFrame({ step, check }, frames) {
  for (let frame = 1; frame <= frames; frame++) step(frame / HZ);
  liveBytes();
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  for (let frame = frames + 1; frame <= 2 * frames; frame++) step(frame / HZ);
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  check((2 * frames) / HZ);
  return bytes / frames;
}

/** 1,000 points that each play one long clip, so that no frame has a seam. `play(api, clip, root)` makes a player. */
const garbageOfClips = (play) => async () => {
  const api = await import("escapement");
  const keys = [0.5, LONGEST_RUN + 0.5].map((value) => ({ time: value - 0.5, value }));
  const clip = new api.Clip({ tracks: [{ name: "point", property: "x", keys }] });
  const clock = new api.Clock();
  const roots = times(1000, () => ({ point: { x: 0.5 } }));
  for (const root of roots) clock.play(play(api, clip, root));
  const check = (time) => {
    for (const { point } of roots) expectNear("x", point.x, time + 0.5);
  };
  return garbageOfFrame({ step: () => clock.advance(1 / HZ), check }, 400);
};

const bundleOf = (contents) => async () => {
  const { build } = await import("esbuild");
  const stdin = { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: "esm", write: false });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000;
};

export const MEMORY = [
  {
    name: "heap",
    title: "heap for each live tween",
    unit: "bytes",
    target: aheadBy(1.2),
    contenders: eachLibrary(heapForEachTween),
  },
  {
    name: "garbage",
    title: "garbage in a steady frame of 10,000 tweens",
    unit: "bytes",
    target: atMost(1000, "bytes"),
    contenders: eachLibrary((library) => garbageOfFrame(playPlan(library, planTweens(10_000)), 400)),
  },
  {
    name: "path-garbage",
    title: "garbage in a steady frame of 10,000 tweens along one path, with a heading",
    unit: "bytes",
    target: atMost(1000, "bytes"),
    contenders: {
      escapement: async () => garbageOfFrame(await PATH_SCENES.escapement(10_000, "angle"), 400),
      gsap: async () => garbageOfFrame(await PATH_SCENES.gsap(10_000, "angle"), 400),
    },
  },
  {
    name: "shake-garbage",
    title: "garbage in a steady frame of 10,000 shakes",
    unit: "bytes",
    target: atMost(1000, "bytes"),
    contenders: { escapement: async () => garbageOfFrame(await shaking(10_000), 400) },
  },
  {
    name: "timeline-garbage",
    title: "garbage in a steady frame of 1,000 timelines",
    unit: "bytes",
    target: atMost(1000, "bytes"),
    contenders: { escapement: garbageOfClips(({ Timeline }, clip, root) => new Timeline(clip, { root })) },
  },
  {
    name: "layer-garbage",
    title: "garbage in a steady frame of 1,000 mixers with one layer",
    unit: "bytes",
    target: atMost(1000, "bytes"),
    contenders: {
      escapement: garbageOfClips(({ Mixer }, clip, root) => {
        const mixer = new Mixer({ root });
        mixer.add(clip);
        return mixer;
      }),
    },
  },
  {
    name: "crowd-heap",
    title: "heap for each character of 60 joints with two layers, beside its skin matrices",
    unit: "bytes",
    target: atMost(16_000, "bytes"),
    contenders: eachCrowd((makeScene) => heapOf(makeScene) / CHARACTERS),
  },
  {
    name: "crowd-garbage",
    title: "garbage in a steady frame of 500 blending characters",
    unit: "bytes",
    target: atMost(1000, "bytes"),
    contenders: eachCrowd((makeScene) => garbageOfFrame(makeScene(), 150)),
  },
  {
    name: "bundle",
    title: "a clock and tweens, minified and gzipped",
    unit: "kB",
    target: atMost(14.5, "kB"),
    contenders: {
      escapement: bundleOf('export { Clock, tween } from "escapement";'),
      gsap: bundleOf('export { gsap } from "gsap";'),
      anime: bundleOf('export { animate, engine } from "animejs";'),
      motion: bundleOf('export { animate } from "motion";'),
      tweenjs: bundleOf('export { Easing, Group, Tween } from "@tweenjs/tween.js";'),
    },
  },
  {
    name: "dom-bundle",
    title: "`play`, `tween` and `style`, minified and gzipped",
    unit: "kB",
    target: atMost(22, "kB"),
    contenders: {
      escapement: bundleOf('export { play, tween } from "escapement"; export { style } from "escapement/dom";'),
      gsap: bundleOf('export { gsap } from "gsap";'),
      anime: bundleOf('export { animate } from "animejs";'),
      motion: bundleOf('export { animate } from "motion";'),
    },
  },
].map((workload) => ({ ...workload, rounds: 1 }));
