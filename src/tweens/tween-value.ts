import { checkFinite, checkOptions, checkType } from "../checks/arguments.js";
import { readyEase } from "../curves/easing.js";
import { lengthToUnits } from "../time/grid.js";
import type { State } from "../time/state.js";
import { PlainPlayable, type Playable } from "../transport/playable.js";
import { EASE_OPTIONS, type EaseOptions } from "./tween.js";
import { TweenContent } from "./tween-content.js";

/**
 * Calls `setter` with a number that goes from `from` to `to`, wherever a tween would write it. In a sequence, the
 * setter also receives the sequence's `target`.
 */
export function tweenValue<Target = undefined>(
  from: number,
  to: number,
  setter: (value: number, target: Target) => void,
  options: EaseOptions = {},
): Playable {
  const values = [checkFinite("from", from), checkFinite("to", to)];
  return new PlainPlayable(new ValueTween(values, checkType("setter", setter, "function"), options).transport);
}

const cell = new Float64Array(1);

/** A tween with no property, and so no claim. Its setter is the user's code, and is queued like a handler. */
export class ValueTween extends TweenContent {
  static override readonly state: State = { setter: "fixed" };

  constructor(
    values: number[],
    readonly setter: (value: number, target: never) => void,
    options: EaseOptions,
  ) {
    const { duration = 0.3, ease = "linear" } = checkOptions(options, EASE_OPTIONS);
    super(options, lengthToUnits("duration", duration), {}, [{ keys: [], ease: readyEase("ease", ease) }, values]);
  }

  override write(): void {
    try {
      this.easeAt(this.transport.contentTime(), cell);
      this.evaluate(0, cell);
      this.#set(cell[0]);
    } catch (error) {
      this.transport.world.report(error);
    }
  }

  /** The world stands for what its setter writes, which may be anything. */
  override listTargets(targets: Set<object>): void {
    targets.add(this.transport.world);
  }

  override writeFrom(): void {
    this.#set(this.values[0]);
  }

  override putBack(): void {
    if (this.captured) this.writeFrom();
  }

  #set(value: number): void {
    const { transport } = this;
    transport.world.post(transport, this.setter, value, transport.parent?.targetOfChildren());
  }
}
