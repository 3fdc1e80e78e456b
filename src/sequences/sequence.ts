import { checkOptions, checkType, refuse, refuseType } from "../checks/arguments.js";
import { lengthToUnits } from "../time/grid.js";
import type { Direction } from "../time/startable.js";
import { totalLength } from "../transport/course.js";
import { Playable, transportOf } from "../transport/playable.js";
import { forget } from "../transport/status.js";
import { checkSteerable } from "../transport/steering.js";
import { PLAYABLE_OPTIONS, type PlayableOptions } from "../transport/timing.js";
import type { Transport } from "../transport/transport.js";
import type { Item, Layout } from "./layout.js";
import { SequenceContent } from "./sequence-content.js";

/** The options of a `Sequence`. */
export interface SequenceOptions<Target = unknown> extends PlayableOptions {
  /** What its callbacks and `tweenValue` setters receive. By default, the target of the sequence that holds it. */
  target?: Target;
}

/** A sequence's callback. `direction` is the way in which the playhead passes through that sequence. */
export type SequenceCallback<State, Target> = (state: State, target: Target, direction: Direction) => void;

const SEQUENCE_OPTIONS = ["target", ...PLAYABLE_OPTIONS];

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

  /** Appends a playable. Its `delay` shifts it, and its `rate` and repeats count in its length. */
  add(child: Playable): this;
  add(child: Playable, position?: unknown): this {
    if (position !== undefined) refuseType("a second argument", "left out", position, "To choose a time, use insert.");
    return this.#putChild(this.#transport.length, child);
  }

  /** Adds a playable that begins together with the last one put in, or at 0 if there is none. */
  join(child: Playable): this {
    const { items, lastChild } = this.#content.layout;
    const last = items[lastChild];
    return this.#putChild(last?.child ? last.begin - last.child.timing.delay : 0, child);
  }

  /** Places a playable at a time in seconds, or at a label. It may overlap others. */
  insert(at: number | string, child: Playable): this {
    return this.#putChild(this.#timeOf(at), child);
  }

  /** Appends a pause of `seconds`. */
  addInterval(seconds: number): this {
    const length = lengthToUnits("seconds", seconds);
    this.#editLayout();
    return this.#extendTo(this.#transport.length + length);
  }

  /** Moves all that begins at or after `at` later by `seconds`, labels too, and lengthens the sequence by as much. */
  insertInterval(at: number | string, seconds: number): this {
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
    return this.#putCallback(this.#transport.length, callback, state);
  }

  /** Places a callback at a time in seconds, or at a label. */
  insertCallback(at: number | string, callback: SequenceCallback<undefined, Target>): this;
  /** Places a callback that receives `state`. */
  insertCallback<State>(at: number | string, callback: SequenceCallback<State, Target>, state: State): this;
  insertCallback(at: number | string, callback: Item["callback"], state?: unknown): this {
    return this.#putCallback(this.#timeOf(at), callback, state);
  }

  /** Names the present end of the sequence, for `insert` and `seek`. */
  addLabel(name: string): this;
  addLabel(name: string, position?: unknown): this {
    if (position !== undefined) refuseType("a second argument", "left out", position, "A label names the present end.");
    if (this.#content.layout.labels.has(checkType("name", name, "string")))
      refuse("name", "a label that is not in use yet", name);
    this.#editLayout().labels.set(name, this.#transport.length);
    return this;
  }

  #timeOf(at: number | string): number {
    return typeof at === "string" ? this.#content.timeOfLabel(at) : lengthToUnits("at", at);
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
    if (!Number.isFinite(length)) refuse("a child's length", "finite", Infinity, "Repeat the sequence instead.");
    this.#editLayout().put(at + delay, length, { child });
    forget(child);
    child.edit().backward = false;
    child.follow(this.#content);
    this.#transport.world.targetsChanged(this.#transport);
    return this.#extendTo(at + delay + length);
  }
}
