import { type Entry, type Host, type SavedValue, setMover } from "./host.js";
import type { State, StateOf } from "./state.js";
import { Stateful } from "./stateful.js";
import type { World } from "./world.js";

/**
 * At a speed such as 0.7, local times are rounded. A pin fixes the local time for one instant of the host, so that an
 * event sees exactly its own time, and names the stop ahead, which rounding must not reach early.
 */
interface Pin {
  readonly at: number;
  readonly local: number;
  readonly stop: number;
}

/** The `order` of a playhead that has not been on a clock of its world, and of one that has, but has yet to start there. */
export const STRANGER = 0;
export const UNSTARTED = -1;

/**
 * A time in whole units that follows its host's, and never passes its next stop. The cores of clocks, timers and
 * playables are all this. The time is computed from an anchor, so nothing accumulates.
 */
export abstract class Playhead extends Stateful {
  static override readonly state: State = {
    host: "value",
    since: "value",
    anchor: "value",
    speed: "value",
    order: "value",
    pin: "value",
    slot: "derived",
  } satisfies StateOf<Playhead, Stateful>;
  readonly host: Host | undefined;
  /**
   * The host's time at the anchor. Starts as -0 so that V8 stores this field as a double from the outset. Otherwise it
   * deoptimises when the time passes 2^31 units.
   */
  readonly since: number = -0;
  /** The local time at the anchor. */
  readonly anchor: number = 0;
  /** Local units for each of the host's: negative backwards, and 0 when it stands still. */
  readonly speed: number = 0;
  /** Its start order, which is above 0 once it has started. */
  readonly order: number = STRANGER;
  readonly pin: Pin | undefined;
  /** Its index on the agenda, or negative. */
  slot = -1;
  #listedOn: Host | undefined;

  /** Whether it belongs on its host's agenda. */
  abstract isLive(): boolean;

  /** Whether each frame has to write it. */
  isMoving(): boolean {
    return false;
  }

  /** The local time at which it must next be fired, or an infinity. */
  nextStop(): number {
    return Infinity;
  }

  // These five are what its host asks of it. `Entry` and `Mover` state their contracts.
  abstract cancel(): void;
  fire(): void {}
  write(_isFrame: boolean): void {}
  listTargets(_targets: Set<object>): void {}
  saveValues(_values: SavedValue[], _held: boolean): void {}

  hostTime(): number {
    return this.host ? this.host.units() : 0;
  }

  /** The local time now. Rounding never brings it to a stop before that is due, nor past it. */
  units(): number {
    const { speed, pin } = this;
    if (speed === 0) return this.anchor;
    const now = this.hostTime();
    const local = this.unitsAt(now);
    if (pin === undefined) return local;
    if (pin.at === now) return pin.local;
    if ((pin.stop - local) * speed > 0) return local;
    return now < this.dueOf(pin.stop) ? pin.stop - Math.sign(speed) : pin.stop;
  }

  unitsAt(hostTime: number): number {
    return this.anchor + Math.round((hostTime - this.since) * this.speed);
  }

  /** The host's time at which the local time is `stop`. */
  dueOf(stop: number): number {
    return this.since + Math.round((stop - this.anchor) / this.speed);
  }

  /** From now on its time runs from `local` at `speed`, counting from the host's time `since`. */
  setAnchor(local: number, speed: number, since = this.hostTime()): void {
    const playhead = this.edit();
    playhead.since = since;
    playhead.anchor = local;
    playhead.speed = speed;
    playhead.pin = undefined;
  }

  setSpeed(speed: number): void {
    if (speed !== this.speed) this.setAnchor(this.units(), speed);
  }

  /** Makes the local time exactly `local` for this instant of the host, without moving the anchor. */
  pinAt(local: number, stop = local): void {
    if (this.speed === 0 || Math.abs(this.speed) === 1) return;
    if (this.world.exactReads && local !== this.units()) this.world.writtenAt = -1;
    this.edit().pin = { at: this.hostTime(), local, stop };
  }

  /** Puts it last among the events of one instant. */
  renewOrder(): void {
    this.edit().order = ++this.world.lastOrder;
    this.host?.movers.reorder();
  }

  /** The host's time at which it must next be fired. */
  nextDue(): number {
    const stop = this.nextStop();
    const local = this.units();
    if (stop !== this.pin?.stop) this.pinAt(local, stop);
    if (stop === local) return this.hostTime();
    return this.speed !== 0 && Number.isFinite(stop) ? Math.max(this.hostTime(), this.dueOf(stop)) : Infinity;
  }

  /** What breaks a tie on the agenda. */
  tieOrder(): number {
    return this.order;
  }

  /** Brings its place on the agenda and among the movers into line with its state. */
  reschedule(): void {
    const host = this.isLive() ? this.host : undefined;
    const former = this.#listedOn;
    if (former !== host) {
      this.#listedOn = host;
      if (host) this.world.entriesByTarget?.add(this);
      else this.world.entriesByTarget?.delete(this);
      if (former) {
        this.setMoving(former, false);
        if (former.agenda.delete(this)) former.reschedule();
      }
    }
    if (host === undefined) return;
    if (host.agenda.set(this, this.nextDue(), this.tieOrder())) host.reschedule();
    this.setMoving(host, this.isMoving());
  }

  /** Goes onto its host's agenda in the place of an entry that has stood for it. */
  takePlaceOf(entry: Entry): void {
    const index = this.world.entriesByTarget;
    this.#listedOn = this.host;
    this.slot = entry.slot;
    (this.host as Host).agenda.entries[this.slot] = this;
    if (index?.delete(entry)) index.add(this);
  }

  setMoving(host: Host, moving: boolean): void {
    setMover(host, this, moving);
  }

  /** Makes a change that the user asked for, and then delivers its events. */
  change(apply: () => void): void {
    this.world.run(() => {
      this.touch();
      apply();
      this.reschedule();
    });
  }

  override belongsToWorld(): boolean {
    let { host } = this;
    while (host?.host) host = host.host;
    return host === this.world;
  }

  override returnTo(world: World): void {
    this.world.run(() => {
      this.edit().host = undefined;
      this.reschedule();
      this.enter(world);
    });
  }

  override afterRestore(): void {
    this.host?.movers.reorder();
    this.world.targetsChanged(this);
    this.reschedule();
  }
}
