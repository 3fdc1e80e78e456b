import { checkOptions, checkType, isObject, refuse, refuseType } from "../checks/arguments.js";
import { lengthToUnits, toSeconds, toUnits } from "../time/grid.js";
import type { Direction } from "../time/startable.js";
import { loopsForever, totalLength } from "../transport/course.js";
import { Playable, transportOf } from "../transport/playable.js";
import { forget } from "../transport/status.js";
import { checkSteerable } from "../transport/steering.js";
import { checkLoop, PLAYABLE_OPTIONS, type PlayableOptions } from "../transport/timing.js";
import { adopt, type Transport } from "../transport/transport.js";
import type { Item, Layout } from "./layout.js";
import { SequenceContent } from "./sequence-content.js";

/** The options of a `Sequence`. */
export interface SequenceOptions<Target = unknown> extends PlayableOptions {
  /** What its callbacks and `tweenValue` setters receive. By default, the target of the sequence that holds it. */
  target?: Target;
}

/** A sequence's callback. `direction` is the way in which the playhead passes through that sequence. */
export type SequenceCallback<State, Target> = (state: State, target: Target, direction: Direction) => void;

/** The options of a sequence's `add` and `join`. */
export interface PlaceOptions {
  /** Seconds later, or if negative earlier, than it would begin otherwise. It may not lead before 0. 0 by default. */
  offset?: number;
}

/** A place in a sequence: a time in seconds, a label, or an offset in seconds from a label. */
export type SequencePlace = number | string | { label: string; offset?: number };

export const SEQUENCE_OPTIONS = ["target", ...PLAYABLE_OPTIONS];

/** Playables, intervals, callbacks and labels in time. A sequence is a playable itself, so sequences nest. */
export class Sequence<Target = unknown> extends Playable {
  readonly #content: SequenceContent;
  readonly #transport: Transport;

  /** Makes an empty sequence. */
  constructor(options: SequenceOptions<Target> = {}) {
    const content = new SequenceContent(checkOptions(options, SEQUENCE_OPTIONS));
    super(content.transport);
    this.#content = content;
    this.#transport = content.transport;
    content.target = options.target;
  }

  /** What its callbacks and `tweenValue` setters receive, in nested sequences too unless they have their own. */
  get target(): Target | undefined {
    return this.#content.target as Target | undefined;
  }

  set target(target: Target | undefined) {
    this.#content.target = target;
  }

  /** Appends a playable. Its `delay` shifts it, and its `rate` and repeats count in its length. It may be endless. */
  add(child: Playable, options?: PlaceOptions): this {
    return this.#putChild(placed(this.#end("add"), options), child);
  }

  /** Adds a playable that begins together with the last one put in, or at 0 if there is none. */
  join(child: Playable, options?: PlaceOptions): this {
    const { items, lastChild } = this.#content.layout;
    const last = items[lastChild];
    return this.#putChild(placed(last?.child ? last.begin - last.child.timing.delay : 0, options), child);
  }

  /** Places a playable at a time in seconds, or at a label. It may overlap others. */
  insert(at: SequencePlace, child: Playable): this {
    return this.#putChild(this.#timeOf(at), child);
  }

  /** Appends a pause of `seconds`. */
  addInterval(seconds: number): this {
    const length = lengthToUnits("seconds", seconds);
    const end = this.#end("addInterval");
    this.#editLayout();
    return this.#extendTo(end + length);
  }

  /** Moves all that begins at or after `at` later by `seconds`, labels too, and lengthens the sequence by as much. */
  insertInterval(at: SequencePlace, seconds: number): this {
    const time = this.#timeOf(at);
    const length = lengthToUnits("seconds", seconds);
    this.#editLayout().shift(time, length);
    return this.#extendTo(Math.max(this.#transport.length, time) + length);
  }

  /** Appends a callback, which fires when the playhead arrives at it, in either direction. */
  addCallback(callback: SequenceCallback<undefined, Target>): this;
  /** Appends a callback that receives `state`. */
  addCallback<State>(callback: SequenceCallback<State, Target>, state: State): this;
  addCallback(callback: Item["callback"], state?: unknown): this {
    return this.#putCallback(this.#end("addCallback"), callback, state);
  }

  /** Places a callback at a time in seconds, or at a label. */
  insertCallback(at: SequencePlace, callback: SequenceCallback<undefined, Target>): this;
  /** Places a callback that receives `state`. */
  insertCallback<State>(at: SequencePlace, callback: SequenceCallback<State, Target>, state: State): this;
  insertCallback(at: SequencePlace, callback: Item["callback"], state?: unknown): this {
    return this.#putCallback(this.#timeOf(at), callback, state);
  }

  /** Names the present end of the sequence, for `insert` and `seek`. */
  addLabel(name: string): this;
  addLabel(name: string, position?: unknown): this {
    if (position !== undefined) refuseType("a second argument", "left out", position, "A label names the present end.");
    if (this.#content.layout.labels.has(checkType("name", name, "string")))
      refuse("name", "a label that is not in use yet", name);
    const end = this.#end("addLabel");
    this.#editLayout().labels.set(name, end);
    return this;
  }

  #timeOf(at: SequencePlace): number {
    if (typeof at === "string") return this.#content.timeOfLabel(at);
    if (typeof at !== "object" || at === null) return lengthToUnits("at", at);
    const { label, offset } = checkOptions(at, ["label", "offset"]);
    return shifted(this.#content.timeOfLabel(checkType("at.label", label, "string")), offset);
  }

  /** The present end, for a call that appends. */
  #end(call: string): number {
    this.#content.checkHasEnd(`${call}. Use join, or one of the insert calls`);
    return this.#transport.length;
  }

  #editLayout(): Layout {
    checkSteerable(this.#transport);
    if (this.#content.layout.marks || this.#transport.isLive()) {
      throw new Error("This sequence has begun, so it cannot be added to. Reset it first.");
    }
    return this.#content.edit().layout;
  }

  #extendTo(end: number): this {
    this.#transport.edit().length = Math.max(this.#transport.length, end);
    return this;
  }

  #putCallback(at: number, callback: Item["callback"], state: unknown): this {
    checkType("callback", callback, "function");
    this.#editLayout().put(at, 0, { callback, state });
    return this.#extendTo(at);
  }

  #putChild(at: number, playable: Playable): this {
    if (!(playable instanceof Playable)) refuseType("child", "a tween, sequence or other playable", playable);
    const child = transportOf(playable);
    if (child.parent || child === this.#transport.top()) {
      throw new Error("A playable belongs to one sequence, once, and not to itself.");
    }
    if (child.isLive()) throw new Error("A playable that is playing or paused cannot join a sequence. Reset it first.");
    const { delay, rate } = child.timing;
    const length = Math.round(totalLength(child) / rate);
    if (!Number.isFinite(length)) this.#checkEndless(child);
    this.#editLayout().put(at + delay, length, { child });
    forget(child);
    child.edit().backward = false;
    adopt(this.#content, child);
    this.#transport.world.targetsChanged(this.#transport);
    return this.#extendTo(at + delay + length);
  }

  #checkEndless(child: Transport): void {
    const { repeat, yoyo } = this.#transport.timing;
    if (child.timing.rate === 0 || !(loopsForever(child) || child.content instanceof SequenceContent)) {
      refuse(
        "a child's length",
        "finite, or endless by repeating",
        Infinity,
        "A mixer, or a rate of 0, does not fit in.",
      );
    }
    checkLoop(child.timing.repeat, child.length);
    if (repeat > 0 || yoyo) throw new Error("A sequence with repeat or yoyo cannot hold an endless child.");
  }
}

function placed(time: number, options: PlaceOptions = {}): number {
  if (!isObject(options)) refuseType("options", "an object with an offset", options, "To choose a time, use insert.");
  return shifted(time, checkOptions<PlaceOptions>(options, ["offset"]).offset);
}

function shifted(time: number, offset = 0): number {
  const place = time + toUnits("offset", offset);
  return place >= 0 ? place : refuse("offset", `${-toSeconds(time) + 0} or more here`, offset, "It leads before 0.");
}
