import { type Clock, checkClock } from "../time/clock.js";
import type { ClockCore } from "../time/clock-core.js";
import { toSeconds } from "../time/grid.js";
import { Playhead } from "../time/playhead.js";
import type { State, StateOf } from "../time/state.js";

/** What a slot needs of a component. */
interface Hooks<Node> {
  node?: Node | undefined;
  onAttach?(node: Node): void;
  onDetach?(node: Node): void;
  update?(seconds: number): void;
}

/** A component on its node. It calls the hooks, each `onAttach` and `onDetach` in turn. */
export class Slot<Node extends { readonly clock: Clock }> {
  readonly updates: Updates | undefined;
  /** Set while it is attached. */
  clock: ClockCore | undefined;

  constructor(
    readonly component: Hooks<Node>,
    readonly node: Node,
  ) {
    component.node = node;
    if (component.update) this.updates = new Updates(this);
  }

  attach(): void {
    if (this.clock) return;
    this.clock = checkClock(this.node.clock);
    this.updates?.moveTo(this.clock);
    this.clock.world.call(() => this.component.onAttach?.(this.node));
  }

  detach(): void {
    const { clock } = this;
    this.clock = undefined;
    if (!clock) return;
    this.updates?.moveTo(undefined);
    clock.world.call(() => this.component.onDetach?.(this.node));
  }

  empty(): void {
    this.detach();
    this.component.node = undefined;
  }
}

type Updated = Pick<Slot<never>, "clock"> & { readonly component: Pick<Hooks<never>, "update"> };

function update({ clock, component }: Updated, seconds: number): void {
  if (clock) component.update?.(seconds);
}

/** Measures each frame on a node's clock. Its own time is what has passed since the last one. */
export class Updates extends Playhead {
  static override readonly state: State = { owner: "fixed" } satisfies StateOf<Updates, Playhead>;

  constructor(readonly owner: Updated) {
    super();
  }

  moveTo(clock: ClockCore | undefined): void {
    if (clock) this.enter(clock.world);
    this.edit().host = clock;
    this.setAnchor(0, 1);
    this.renewOrder();
    this.reschedule();
  }

  override write(isFrame: boolean): void {
    if (!isFrame) return;
    this.world.post(this, update, this.owner, toSeconds(this.units()));
    this.setAnchor(0, 1);
  }

  isLive(): boolean {
    return !this.host?.isDisposed();
  }

  override isMoving(): boolean {
    return true;
  }

  /** It outlasts `clock.abort`, and ends only with its clock. */
  cancel(): void {
    // So that a restore which brings its clock back lists it again.
    this.touch();
    // Its anchor is the last frame, of which an ended one must keep nothing: checksums would depend on the frames.
    if (!this.isLive()) this.setAnchor(0, 0);
    this.reschedule();
  }
}
