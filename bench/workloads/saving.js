import { expectNear, times } from "../harness/meter.js";
import { atMost, growsAtMost } from "../harness/targets.js";
import { LIBRARIES } from "./libraries.js";
import { planTweens, playPlan } from "./tweens.js";

/** A game of `count` tweens, one second in, with all their objects. */
async function gameOf(count) {
  const library = await LIBRARIES.escapement();
  const plan = planTweens(count);
  playPlan(library, plan);
  library.clock.advance(1);
  return {
    game: { clock: library.clock, objects: plan.map(({ object }) => object) },
    ...(await import("escapement/state")),
  };
}

/** Times `make()`, and hands the last result to `check`. */
function timeCalls(meter, make, check) {
  let result;
  const step = () => {
    result = make();
  };
  return meter.timeFrames({ step, check: () => check(result) });
}

/** Throws unless an opened game goes on as the original would. */
function checkOpened(opened, { game, checksum }) {
  if (checksum(opened) !== checksum(game)) throw new Error("The opened game differs from the saved one.");
  opened.clock.advance(1);
  if (!(opened.objects[0].x > game.objects[0].x)) throw new Error("The opened game does not move.");
}

const summing = (count) => async (meter) => {
  const { game, checksum } = await gameOf(count);
  const first = checksum(game);
  return timeCalls(
    meter,
    () => checksum(game),
    (sum) => expectNear("whether the checksum is the same", +(sum === first), 1),
  );
};

const saving = (count) => async (meter) => {
  const scene = await gameOf(count);
  return timeCalls(
    meter,
    () => scene.serialize(scene.game),
    (bytes) => checkOpened(scene.deserialize(bytes), scene),
  );
};

const opening = (count) => async (meter) => {
  const scene = await gameOf(count);
  const bytes = scene.serialize(scene.game);
  return timeCalls(
    meter,
    () => scene.deserialize(bytes),
    (opened) => checkOpened(opened, scene),
  );
};

const cloning = (count) => async (meter) => {
  const records = times(count, (id) => ({
    id,
    a: id / 3,
    b: 0.5,
    c: 1,
    d: id / 7,
    e: 2,
    f: 0.1,
    g: 3,
    h: id / 9,
    i: 4,
    j: 0.7,
    k: 5,
  }));
  return timeCalls(
    meter,
    () => structuredClone(records),
    (copy) => expectNear("the last id", copy.at(-1).id, count - 1),
  );
};

const besideClone = (name, what, contender) => ({
  name,
  title: `\`structuredClone\` of 10,000 records of 12 numbers, then ${what} 10,000 tweens`,
  unit: "ms",
  target: growsAtMost(5),
  contenders: { base: cloning(10_000), case: contender(10_000) },
});

const tenTimes = (name, what, contender) => ({
  name: `${name}-10x`,
  title: `${what} 1,000 tweens, then 10,000`,
  unit: "ms",
  target: growsAtMost(15),
  contenders: { base: contender(1000), case: contender(10_000) },
});

export const SAVING = [
  {
    name: "checksum",
    title: "the checksum of 1,000 playing tweens and their objects",
    unit: "ms",
    target: atMost(2.08, "ms"),
    contenders: { case: summing(1000) },
  },
  besideClone("save", "saving", saving),
  besideClone("open", "opening", opening),
  tenTimes("checksum", "the checksum of", summing),
  tenTimes("save", "saving", saving),
  tenTimes("open", "opening", opening),
];
