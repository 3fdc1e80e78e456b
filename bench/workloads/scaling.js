// Escapement against itself: each workload has a `base` and a `case`.
import { skipAhead, times } from "../harness/meter.js";
import { growsAtMost, stated } from "../harness/targets.js";
import * as growth from "./growth.js";
import { LIBRARIES } from "./libraries.js";
import { checkLegs, planLegs, tours } from "./sequences.js";
import { SPEED } from "./speed.js";
import { planTweens, playPlan, point, restarting } from "./tweens.js";

/** What counts as the same cost. Ten times the items fit worse in the processor's caches, even for a bare loop. */
const SAME = growsAtMost(2);

const NANOSECONDS = 1e6;

/** A contender that gives a frame's nanoseconds for each of a scene's items. */
const perItem = (scene, count) => async (meter) => (meter.timeFrames(await scene(count)) * NANOSECONDS) / count;

/** A scene on a clock with these options. */
const on =
  (options, make, ...rest) =>
  async (count) =>
    make(await LIBRARIES.escapement(options), count, ...rest);

const steady = (library, count) => playPlan(library, planTweens(count));

const grown = (name, what, scene, size, larger = 10 * size) => ({
  name,
  title: `${what && `${what}: `}${size.toLocaleString("en")}, then ${larger.toLocaleString("en")}`,
  target: SAME,
  contenders: { base: perItem(scene, size), case: perItem(scene, larger) },
});

const tenTimes = (name, scene, size) => grown(`${name}-10x`, "", scene, size);

/** The nanoseconds for each child of building a sequence and seeking in it, which is when it is laid out. */
const buildOf = (count) => async (meter) => {
  const library = await LIBRARIES.escapement();
  const legs = planLegs(count, times(count, point));
  const build = () => {
    library.clock.abort();
    Object.assign(legs[0].object, point());
    library.scrub(legs)(0.05);
  };
  const milliseconds = meter.timeFrames({ step: build, check: () => checkLegs(legs, 0.05) });
  return (milliseconds * NANOSECONDS) / count;
};

const exactReads = (name, title, scene, count) => ({
  name,
  title: `${title}, then with \`exactReads\``,
  target: stated,
  contenders: { base: perItem(on({}, scene), count), case: perItem(on({ exactReads: true }, scene), count) },
});

export const SCALING = [
  ...SPEED.map(({ name, scenes, size, settlesIn = 0 }) =>
    tenTimes(name, async (count) => skipAhead(await scenes.escapement(count), settlesIn), size),
  ),
  {
    name: "restarts",
    title: "10,000 tweens that restart on completion: all 0.55 s, then 0.1 to 1 s",
    target: SAME,
    contenders: { base: perItem(on({}, restarting, [0.55, 0.55]), 10_000), case: perItem(on({}, restarting), 10_000) },
  },
  tenTimes("restarts", on({}, restarting), 10_000),
  exactReads("exact-steady", "10,000 steady tweens", steady, 10_000),
  exactReads("exact-restarts", "1,000 restarting tweens", restarting, 1000),
  {
    name: "sequence-build",
    title: "building a sequence of 1,000 children, then 10,000",
    target: SAME,
    contenders: { base: buildOf(1000), case: buildOf(10_000) },
  },
  {
    name: "sequence-frame",
    title: "a frame of one sequence of 1,000 children, then 10,000",
    target: SAME,
    contenders: { base: perItem(on({}, tours, 1000), 1), case: perItem(on({}, tours, 10_000), 1) },
  },
  grown("nesting", "levels of nested sequences, built and played", growth.nestedSequences, 7, 14),
  grown("stagger-repeats", "repeating tweens in a stagger, built and played", growth.staggeredRepeats, 100),
  grown("abort-object", "tweens, started and aborted by object", growth.abortsByObject, 200),
  grown("timer-pattern", "pairs of a slow and a fast timer", growth.timersInPattern, 512, 4096),
  grown("listeners", "listeners of one event, added, called and removed", growth.passingListeners, 300),
  grown("media-timers", "media timers with a client each", growth.manyMediaTimers, 200),
  grown("media-clients", "clients of one media timer", growth.manyMediaClients, 50),
  grown("media-late", "clients that join a media timer in play", growth.lateMediaClients, 50),
  grown("clock-chain", "child clocks in a chain, with an event in each frame", growth.clockChain, 20),
].map((workload) => ({ ...workload, unit: "ns", rounds: 2 }));
