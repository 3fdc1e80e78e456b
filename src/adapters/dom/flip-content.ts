import { applyEase, type ReadyEase } from "../../curves/easing.js";
import { settlingTime, springResponse } from "../../curves/spring.js";
import { Driver } from "../../properties/driver.js";
import type { Holder, Key } from "../../properties/store.js";
import type { State, StateOf } from "../../time/state.js";
import { loopsForever, totalLength } from "../../transport/course.js";
import type { PlayableOptions } from "../../transport/timing.js";
import type { FlipLayer } from "./flip-layer.js";
import { type Move, offsetAt } from "./flip-move.js";
import { isReduced } from "./motion-preference.js";

/** How a flip's progress goes: by an easing, or on a spring with that damping ratio. */
export type Pace =
  { readonly kind: "ease"; readonly ease: ReadyEase } | { readonly kind: "spring"; readonly ratio: number };

const cell = new Float64Array(2);

/** What a flip plays. Each element's offset is one property, so flips take elements from each other as tweens do. */
export class FlipContent extends Driver {
  static override readonly state: State = {
    pace: "fixed",
    layers: "fixed",
    moves: "fixed",
    names: "fixed",
  } satisfies StateOf<FlipContent, Driver>;
  /** What `serialize` calls it when it refuses to save it. */
  static readonly pageBound = "flip";
  readonly names: readonly Key[];

  constructor(
    options: PlayableOptions,
    length: number,
    readonly pace: Pace,
    readonly layers: readonly FlipLayer[],
    readonly moves: readonly Move[],
  ) {
    super(options, length);
    this.names = layers.map(() => "offset");
  }

  keys(): readonly Key[] {
    return this.names;
  }

  holderOf(index: number): Holder {
    return this.layers[index] as object as Holder;
  }

  ownerOf(index: number): object {
    return this.layers[index].element;
  }

  usesAdapter(): boolean {
    return false;
  }

  // What it puts back is no offset at all, and never that of a flip that it interrupted.

  override capture(): void {}

  override hasFound(): boolean {
    return true;
  }

  override foundAt(): null {
    return null;
  }

  override putBackOne(index: number): void {
    if (this.layers[index].offset?.move === this.moves[index]) this.assign(index, null);
  }

  write(): void {
    try {
      const left = this.#shareLeft();
      for (let index = 0; index < this.layers.length; index++) if (this.drives(index)) this.#show(index, left);
    } catch (error) {
      this.transport.world.report(error);
    }
  }

  /** An earlier flip has to stop even while this one waits, since its offsets are for a layout that is gone. */
  override writeFromOf(index: number): boolean {
    const rival = this.isHeldByOther(index) && this.claimOn(index);
    if (rival) {
      rival.driver.lose(rival.index);
      rival.driver.afterLoss();
    }
    this.#show(index, 1);
    return true;
  }

  override afterLoss(): void {
    const { transport } = this;
    if (!transport.parent && !this.layers.some((_, index) => this.drives(index))) transport.cancel();
  }

  override afterRun(): void {
    if (this.transport.top().hasEnded()) this.putBack();
  }

  override beforeRestore(): void {
    this.putBack();
  }

  #shareLeft(): number {
    const { pace, transport } = this;
    const progress = transport.length > 0 ? transport.contentTime() / transport.length : 1;
    if (progress === 0 || progress === 1) return 1 - progress;
    cell[0] = pace.kind === "spring" ? progress * settlingTime(pace.ratio) : progress;
    if (pace.kind === "spring") springResponse(pace.ratio, cell);
    else applyEase(pace.ease, cell, 0);
    return pace.kind === "spring" ? cell[0] : 1 - cell[0];
  }

  #show(index: number, left: number): void {
    const top = this.transport.top();
    // The end of reverse play is an end too, and leaves nothing on the page.
    const isAtEnd = !loopsForever(top) && top.position() === (top.backward ? 0 : totalLength(top));
    const showsNothing = left === 0 || isAtEnd || isReduced(this.transport);
    const layer = this.layers[index];
    if (layer.awaited?.move === this.moves[index]) layer.awaited = undefined;
    this.assign(index, showsNothing ? null : offsetAt(this.moves, index, left));
  }
}
