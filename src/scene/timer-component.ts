import { checkOptions, checkType } from "../checks/arguments.js";
import { coreOf } from "../events/emitter.js";
import { checkClock } from "../time/clock.js";
import { IntervalTimer } from "../time/interval-timer.js";
import type { TimerCore } from "../time/timer-core.js";
import type { SceneNode } from "./scene-node.js";

/** The options of a `TimerComponent`. */
export interface TimerComponentOptions {
  /** Whether it fires at every interval, or only once. True by default. */
  repeating?: boolean;
}

/** Each one's node. It is no private field, because opening a save runs no constructor of a subclass. */
const nodes = new WeakMap<TimerComponent, SceneNode | undefined>();

/** An interval timer that rides its node's clock. It resets whenever it is attached, so a pooled node starts afresh. */
export class TimerComponent extends IntervalTimer {
  /** Makes a timer of `interval` seconds, which runs once it is attached. */
  constructor(interval: number, options: TimerComponentOptions = {}) {
    const { repeating = true } = checkOptions(options, ["repeating"]);
    super(interval, checkType("repeating", repeating, "boolean"));
    coreOf<TimerCore>(this).edit().status = "idle";
  }

  /** The node that it is on, which sets this. */
  get node(): SceneNode | undefined {
    return nodes.get(this);
  }

  set node(node: SceneNode | undefined) {
    nodes.set(this, node);
  }

  /** Starts it afresh on the node's clock. */
  onAttach(node: SceneNode): void {
    this.abort();
    coreOf<TimerCore>(this).startOn(checkClock(node.clock));
  }

  /** Stops it. */
  onDetach(): void {
    this.abort();
  }

  /** Drops the time elapsed, and arms it again if it has ended. While it is detached, there is nothing to do. */
  override reset(): this {
    if (this.node?.isAttached) coreOf<TimerCore>(this).startOn(checkClock(this.node.clock));
    return this;
  }
}
