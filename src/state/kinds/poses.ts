import { poseBindingOf } from "../../clips/binding.js";
import { type Joint, Joints } from "../../rigs/joints.js";
import { JOINT_SIZE, ORIENTATION, POSITION, SCALE } from "../../rigs/place.js";
import { Pose, posesByValues } from "../../rigs/pose.js";
import { Rig } from "../../rigs/rig.js";
import { views } from "../../time/targets.js";
import { computed, fields } from "../schema.js";
import type { Kind, Output } from "../stream.js";
import { converted, instanceOf, natural, numbers, oneOf, record } from "../types.js";
import { ownFields } from "./data.js";
import { asSubclass, subclassOf } from "./emitters.js";

const valuesOf = (pose: Pose) => poseBindingOf(pose)?.values as Float64Array;

const rig = instanceOf("rig", Rig);

export const pose: Kind<Pose> = {
  name: "pose",
  of: Pose,
  head: {
    text: `{ rig: ${rig.text}, subclass: ${subclassOf.text} }`,
    write(given, out) {
      if (!(poseBindingOf(given) instanceof Joints))
        out.refuse("is a threePose, which belongs to a model", "Add it to names.");
      out.label = "rig";
      rig.write(given.rig, out);
      const base = Object.getPrototypeOf(given);
      subclassOf.write(base === Pose.prototype ? undefined : base, out);
    },
    read: (input) => asSubclass(new Pose(rig.read(input)), input),
  },
  body: fields<Pose>({
    values: computed(
      numbers,
      (given: Pose) => valuesOf(given) as never,
      (into, values, input) => {
        if (values.length !== valuesOf(into).length) input.fail("a pose's rig has other joints than it had");
        valuesOf(into).set(values);
      },
    ),
    // Those that the user has added.
    own: {
      ...ownFields,
      write: (given: Pose, out: Output) =>
        ownFields.write(Object.fromEntries(Object.entries(given).filter(([name]) => name !== "rig")), out),
    },
  }),
};

/** The pose that an object is a part of: its array of values, one of its joints, or a joint's view of that array. */
export function poseHolding(object: object): Pose | undefined {
  return posesByValues.get(views.get(object)?.array ?? object);
}

const VIEW_NAMES = { [POSITION]: "position", [ORIENTATION]: "orientation", [SCALE]: "scale" } as const;

function placeOf(part: object) {
  const owner = poseHolding(part) as Pose;
  const view = views.get(part);
  if (!view) return { pose: owner, part: "values", joint: 0 } as const;
  if (!(part instanceof Float64Array)) return { pose: owner, part: "joint", joint: (part as Joint).index } as const;
  const name = VIEW_NAMES[(view.offset % JOINT_SIZE) as keyof typeof VIEW_NAMES];
  return { pose: owner, part: name, joint: Math.floor(view.offset / JOINT_SIZE) };
}

export const posePart: Kind<object> = {
  name: "posePart",
  head: converted(
    record({
      pose: instanceOf("pose", Pose),
      part: oneOf(["values", "joint", "position", "orientation", "scale"]),
      joint: natural,
    }),
    placeOf,
    ({ pose: owner, part, joint }) =>
      part === "values" ? valuesOf(owner) : part === "joint" ? owner.joint(joint) : owner.joint(joint)[part],
  ),
};
