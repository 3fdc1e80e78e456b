import { checkArray, checkFinite, checkOptions, checkPositive, checkType, refuse } from "../checks/arguments.js";
import { type Clip, checkClip } from "../clips/clip.js";
import { checkFields, readVector } from "../clips/key-reader.js";
import { type Ease, readyEase } from "../curves/easing.js";
import { lengthToUnits } from "../time/grid.js";
import { BoundClip } from "../timelines/bound-clip.js";
import { excerptOf } from "../timelines/excerpt.js";
import { type BlendSpace, clampTo, type Point, valueAt } from "./blend-space.js";
import { enterMixer, Layer, type LayerOptions, readSettings } from "./layer.js";
import { LayerContent } from "./layer-content.js";
import { readMask } from "./mask.js";
import type { MixerContent } from "./mixer-content.js";

/** A place in a blend: a number on a line, or x and y in a plane. */
export type BlendPoint = number | readonly [x: number, y: number];

/** One clip of a blend. */
export interface BlendMember<At extends BlendPoint = BlendPoint> {
  /** The clip, which loops. */
  readonly clip: Clip;
  /** The value at which this clip has all the weight. */
  readonly at: At;
  /** Its seconds for each of the blend's, when it has all the weight: above 0, and 1 by default. */
  readonly rate?: number;
  /** Whether the clip is mirrored in time, as a walk backwards is. False by default. */
  readonly reverse?: boolean;
  /** Whether it keeps one phase with the other members. True by default, but an idle should not. */
  readonly sync?: boolean;
}

/** The options of `mixer.addBlend`. */
export interface BlendOptions extends Pick<LayerOptions, "weight" | "mode" | "mask" | "reference" | "rate"> {}

/** The options of `blend.moveTo`. */
export interface MoveToOptions {
  /** "linear" by default. */
  ease?: Ease;
}

/**
 * Clips that act as one layer, and share its weight by how near `value` is to each. `mixer.addBlend` makes one. Its
 * `clip` and `time` are those of its first member that keeps the phase, and its tracks and span cannot be changed.
 */
export class Blend<At extends BlendPoint = BlendPoint> extends Layer {
  readonly #content: LayerContent;

  /** @internal */
  constructor(content: LayerContent) {
    super(content);
    this.#content = content;
  }

  /** Where it is: at first its first member's point. On a line it is clamped. Setting it ends a `moveTo`. */
  get value(): At {
    const point = valueAt(this.#space(), this.#content.mixer.childTime());
    return (point.length === 1 ? point[0] : Object.freeze(point)) as At;
  }

  set value(value: At) {
    const space = this.#space();
    const point = this.#readValue(value);
    if (!space.move && point.every((part, axis) => part === space.value[axis])) return;
    this.#content.setSpace({ points: space.points, value: point, move: undefined });
  }

  /** Each member's share now, in the order given. They add up to 1, whatever the blend's own `weight`. */
  get weights(): number[] {
    return [...this.#content.memberWeightsAt(this.#content.mixer.childTime())];
  }

  /** Takes `value` there in a straight line, over seconds of the mixer's time. No frame rate changes the result. */
  moveTo(value: At, seconds: number, options: MoveToOptions = {}): this {
    const point = this.#readValue(value);
    const length = lengthToUnits("seconds", seconds);
    const ease = readyEase("ease", checkOptions(options, ["ease"]).ease ?? "linear");
    const { mixer } = this.#content;
    mixer.transport.changeWhenFree(() => {
      mixer.writeWeights();
      const space = this.#space();
      const move =
        length > 0 ? { from: valueAt(space, mixer.childTime()), ...mixer.transition(length, ease) } : undefined;
      this.#content.setSpace({ points: space.points, value: point, move });
    });
    return this;
  }

  /** `Infinity`, as a blend loops. It is 0 if all its members are single poses. */
  override get repeat(): number {
    return super.repeat;
  }

  override set repeat(repeat: number) {
    if (repeat !== super.repeat) refuse("repeat", "left alone on a blend, which loops", repeat);
  }

  #space(): BlendSpace {
    return this.#content.space as BlendSpace;
  }

  #readValue(value: BlendPoint): Point {
    return clampTo(this.#space(), readPoint("value", value, this.#space().value.length));
  }
}

/** Past this, the squares of distances would lose their digits. */
const FARTHEST = 1e15;

function readPoint(name: string, value: unknown, dimensions: number): Point {
  if (dimensions > 1 && typeof value !== "object") refuse(name, "[x, y], as the blend lies in a plane", value);
  const point = dimensions === 1 ? [checkFinite(name, value)] : readVector(name, value, 2);
  return point.some((part) => Math.abs(part) > FARTHEST) ? refuse(name, "between -1e15 and 1e15", value) : point;
}

function readMembers(given: readonly BlendMember[]) {
  if (checkArray("members", given).length === 0) refuse("members", "a list of at least one { clip, at }", given);
  const points: Point[] = [];
  return Array.from(given, (member, index) => {
    const where = `members[${index}]`;
    const { clip, at, rate = 1, reverse = false, sync = true } = checkFields(where, member, MEMBER_FIELDS);
    checkClip(clip, `${where}.clip`);
    const point = readPoint(`${where}.at`, at, points[0]?.length ?? (typeof at === "object" ? 2 : 1));
    const twin = points.findIndex((other) => other.every((part, axis) => Math.abs(part - point[axis]) < 1 / FARTHEST));
    if (twin >= 0) refuse(`${where}.at`, `another point than that of members[${twin}]`, at);
    points.push(point);
    return {
      clip,
      point,
      rate: checkPositive(`${where}.rate`, rate),
      excerpt: excerptOf(clip, undefined, undefined, checkType(`${where}.reverse`, reverse, "boolean")),
      isSynced: checkType(`${where}.sync`, sync, "boolean"),
    };
  });
}

const MEMBER_FIELDS = ["clip", "at", "rate", "reverse", "sync"];

/** Checks the arguments, and makes a blend that is not in its mixer yet. */
export function makeBlend(mixer: MixerContent, given: readonly BlendMember[], options: BlendOptions): LayerContent {
  const members = readMembers(given);
  const { level, settings } = readSettings(
    options,
    members.map(({ clip }) => clip),
  );
  const applyMask = readMask(options.mask);
  const repeatOf = ({ length }: { length: number }) => (length > 0 ? Infinity : 0);

  const moving = members.filter(({ excerpt }) => excerpt.length > 0);
  const { clip, excerpt } = moving.find(({ isSynced }) => isSynced) ?? moving[0] ?? members[0];
  const unbound = new BoundClip({ clip, binding: mixer.binding, nodes: [], mask: undefined }, { ...excerpt, cues: [] });
  const blend = new LayerContent(mixer, unbound, settings, { rate: options.rate, repeat: repeatOf(excerpt) }, level);
  blend.edit().space = { points: members.map(({ point }) => point), value: members[0].point, move: undefined };
  blend.edit().members = members.map(({ clip, excerpt, rate, isSynced }, index) => {
    const bound = new BoundClip(mixer.bind(clip, mixer.binding, applyMask), excerpt);
    const member = { blend, index, rate, isSynced };
    return new LayerContent(mixer, bound, { ...settings, member }, { rate, repeat: repeatOf(excerpt) }, 1);
  });
  new Blend(blend);
  for (const layer of [blend, ...blend.members]) enterMixer(layer, mixer);
  return blend;
}
