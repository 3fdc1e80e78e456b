import { Clip } from "../../clips/clip.js";
import { describeEase } from "../../curves/ease-description.js";
import { Emitter } from "../../events/emitter.js";
import { StateMachine } from "../../machines/state-machine.js";
import { MediaTimer } from "../../media/media-timer.js";
import { Blend } from "../../mixer/blend.js";
import { Layer } from "../../mixer/layer.js";
import { Mixer } from "../../mixer/mixer.js";
import { Pose } from "../../rigs/pose.js";
import { Rig } from "../../rigs/rig.js";
import { Field } from "../../routes/field.js";
import { Router } from "../../routes/router.js";
import { SceneNode } from "../../scene/scene-node.js";
import { RunningScript } from "../../sequences/run.js";
import { Sequence } from "../../sequences/sequence.js";
import { Clock } from "../../time/clock.js";
import { IntervalTimer } from "../../time/interval-timer.js";
import { Stateful } from "../../time/stateful.js";
import { Timeline } from "../../timelines/timeline.js";
import { PlainPlayable } from "../../transport/playable.js";
import { Transport } from "../../transport/transport.js";
import { callOf } from "../bound.js";
import type { Kind, Output } from "../stream.js";
import * as data from "./data.js";
import { field, handleKind, routerKind } from "./emitters.js";
import { machine } from "./machines.js";
import { mediaTimer } from "./media.js";
import { layerKind, mixer, phaseCurve } from "./mixers.js";
import { curve, motion, motionPath } from "./motions.js";
import { pose, poseHolding, posePart } from "./poses.js";
import { CLASSES, engineClass, removal, sceneNode, slotKind, updates } from "./scene.js";
import { sequence } from "./sequences.js";
import { stackKind } from "./stacks.js";
import { clock, originals, timer, world } from "./time.js";
import { timeline } from "./timelines.js";
import { additiveKind, assignment, glideKind, springKind, tweenKind, valueTween } from "./tweens.js";

/** The public classes that the kinds below make their handles with. Any other class of a handle is the user's. */
const HANDLES = [
  Clock,
  IntervalTimer,
  PlainPlayable,
  Sequence,
  MediaTimer,
  Field,
  Router,
  StateMachine,
  Timeline,
  Mixer,
  Layer,
  Blend,
];

const handle = handleKind((base) => HANDLES.some(({ prototype }) => prototype === base));

/** A kind's place in this list stands for it in a file, so a new kind goes at the end. */
export const KINDS: readonly Kind[] = [
  data.named,
  data.plainObject,
  data.array,
  handle,
  tweenKind,
  timer,
  sequence,
  clock,
  world,
  data.boundFunction,
  data.instance,
  data.bareObject,
  data.map,
  data.set,
  data.buffer,
  data.view,
  data.easing,
  engineClass,
  originals,
  valueTween,
  springKind,
  assignment,
  motion,
  motionPath,
  curve,
  mediaTimer,
  field,
  routerKind,
  sceneNode,
  slotKind,
  updates,
  removal,
  machine,
  glideKind,
  additiveKind,
  stackKind,
  timeline,
  mixer,
  layerKind,
  phaseCurve,
  pose,
  posePart,
];

/** The kinds of object that a user can hold. The others are the engine's insides, which a handle stands for. */
export const USER_KINDS: ReadonlySet<Kind> = new Set([
  data.named,
  data.plainObject,
  data.bareObject,
  data.instance,
  data.array,
  data.map,
  data.set,
  data.buffer,
  data.view,
  data.boundFunction,
  data.easing,
  handle,
  engineClass,
  motion,
  motionPath,
  sceneNode,
  pose,
  posePart,
]);

const byPrototype = new Map<unknown, number>([
  ...KINDS.flatMap(({ of }, id) => (of ? [[of.prototype, id] as const] : [])),
  ...data.VIEWS.map(({ prototype }) => [prototype, KINDS.indexOf(data.view)] as const),
  ...HANDLES.map(({ prototype }) => [prototype, KINDS.indexOf(handle)] as const),
  [null, KINDS.indexOf(data.bareObject)],
]);

/** The place in `KINDS` of an object that has no name. It refuses one that cannot travel by value. */
export function kindOf(object: object, out: Output): number {
  if (typeof object === "function") return KINDS.indexOf(kindOfFunction(object, out));
  const known = byPrototype.get(Object.getPrototypeOf(object instanceof Transport ? object.content : object));
  if ((known === undefined || object instanceof Float64Array) && poseHolding(object)) return KINDS.indexOf(posePart);
  return known ?? KINDS.indexOf(kindOfInstance(object, out));
}

function kindOfFunction(fn: { readonly name: string }, out: Output): Kind {
  if (callOf(fn)) return data.boundFunction;
  if (describeEase(fn) !== undefined) return data.easing;
  if (CLASSES.includes(fn)) return engineClass;
  return out.refuse(
    `is a function${fn.name && ` (${fn.name})`} that has no name`,
    "Add it to names. In place of a closure, use bound(namedFunction, ...values).",
  );
}

/** Only scripts and the parts of X3D scenes have no kind. */
function refuseCore(core: Stateful, out: Output): never {
  return core instanceof RunningScript
    ? out.refuse("is a live script, and a generator cannot be copied", "Use a Sequence or a StateMachine.")
    : out.refuse("is part of an X3D scene", "Run the scene on a clock of its own, which is not saved.");
}

function refuseContent({ name, pageBound }: { name: string; pageBound?: string }, out: Output): never {
  if (pageBound) out.refuse(`is a ${pageBound}, which belongs to the page`, "Play it on another clock.");
  throw new Error(`${name} has no schema.`);
}

function kindOfInstance(object: object, out: Output): Kind {
  if (object instanceof Transport) refuseContent(object.content.constructor, out);
  if (object instanceof Stateful) refuseCore(object, out);
  if (object instanceof Clip || object instanceof Rig) {
    out.refuse(`is a ${object instanceof Clip ? "clip" : "rig"} that has no name`, "Add it, or its list, to names.");
  }
  const base = Object.getPrototypeOf(object);
  const { constructor: kind } = base;
  const sort = `is an instance of ${kind?.name || "a class"}`;
  const isEngines = object instanceof Emitter || object instanceof Router || object instanceof SceneNode;
  const tag = Object.prototype.toString.call(object);
  // In Jest, the buffer of a typed array is of another realm than the global `ArrayBuffer`.
  if (tag === "[object ArrayBuffer]" && kind?.name === "ArrayBuffer") return data.buffer;
  // A Date, a Promise or a subclass of Map keeps what it holds where no field shows it.
  if (kind?.prototype !== base || tag !== "[object Object]") {
    out.refuse(
      `${sort}, whose state is not in its fields`,
      "Add the object to names, or keep plain data in its place.",
    );
  }
  if (kind !== SceneNode && !CLASSES.includes(kind) && !out.isNamed(kind)) {
    out.refuse(
      `${sort}, which has no name`,
      `Add the class to names${isEngines ? "" : " to save its fields, or the object itself to leave it behind"}.`,
    );
  }
  if (object instanceof Pose) return pose;
  return object instanceof SceneNode ? sceneNode : isEngines ? handle : data.instance;
}
