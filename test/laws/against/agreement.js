import { assertSame } from "../properties/compare.js";
import { cutsOf } from "../properties/cuts.js";
import { CONDITIONS, journeysOf, travel } from "../properties/journey.js";

/** How often a media timer rewrites its clients, or a waiting `tweenValue` is told its `from`, is no promise. */
const UNPROMISED = { clientsApart: true, clientsUnheard: true, fromsUnheard: true };

const inOneStep = (stage) => stage.play();
const inSlices = (stage, { program }) => stage.play(cutsOf(program));
const withRestores = (stage, journey) =>
  travel(stage, journey, { restored: () => stage.trace.push(["state", stage.state()]) });

const runsOf = ({ salt }) => [
  ["In whole steps", inOneStep, { perFrame: salt % 2 === 0 }],
  ["In slices, without per-frame outputs", inSlices, { perFrame: false }],
  ["In slices, with per-frame outputs", inSlices, { perFrame: true }],
  ["With restores", withRestores, { ...CONDITIONS, perFrame: salt % 3 > 0 }],
];

async function observe({ Stage }, journey, play, options) {
  const stage = await Stage.open(journey.program, { ...options, ...UNPROMISED });
  play(stage, journey);
  return [...stage.trace, ["errors", stage.reported.length], ...stage.refusals.map((message) => ["refused", message])];
}

async function breaksALaw({ properties }, journey) {
  try {
    for (const { id, check } of properties) {
      if (id === "slicing" || id === "events") await check(journey.program);
      if (id === "restoring") await check(journey);
    }
    return false;
  } catch {
    return true;
  }
}

/**
 * The property that two engines do the same with programs that use these features. Correcting a wrong result is no
 * break, so a difference is excused where the other engine breaks a law on that very program, and ours does not.
 */
export function agreement(ours, theirs, features) {
  const property = {
    id: "agreement",
    cases: journeysOf(features),
    excused: 0,
    async check(journey) {
      try {
        for (const [what, ...run] of runsOf(journey.program))
          assertSame(what, await observe(ours, journey, ...run), await observe(theirs, journey, ...run));
      } catch (error) {
        if (!(await breaksALaw(theirs, journey)) || (await breaksALaw(ours, journey))) throw error;
        property.excused++;
      }
    },
  };
  return property;
}
