import { Agenda } from "./agenda.js";
import type { Entry, Host, SavedValue } from "./host.js";
import { Movers } from "./movers.js";
import type { Originals } from "./originals.js";
import { PHASES } from "./phases.js";
import { Playhead } from "./playhead.js";
import type { State, StateOf } from "./state.js";
import type { World } from "./world.js";

/** The core of a `Clock`: a playhead that hosts others. It is one entry on its own host's agenda, due when they are. */
export class ClockCore extends Playhead implements Host {
  static override readonly state: State = {
    rate: "value",
    paused: "value",
    disposed: "value",
    ticks: "value",
    tickedAt: "value",
    hostOrder: "value",
    agenda: "derived",
    movers: "derived",
    revertible: "fixed",
    originals: "derived",
    endings: "derived",
  } satisfies StateOf<ClockCore, Playhead>;
  readonly rate: number = 1;
  readonly paused: boolean = false;
  /** True until it begins, so restoring a snapshot from before then disposes of it. */
  readonly disposed: boolean = true;
  readonly ticks: number = 0;
  /** The time at which `ticks` were counted. */
  readonly tickedAt: number = 0;
  /** Its host's start order when this began. If the host has begun afresh since, this counts as disposed of. */
  readonly hostOrder: number = 0;
  readonly agenda = new Agenda<Entry>();
  readonly movers = new Movers();
  /** Whether the last of `originals` is its own. */
  revertible = false;
  /** The records of the revertible clocks from the root down to this one. Like listeners, a restore leaves them alone. */
  originals: readonly Originals[] = [];
  /** What to call when it is disposed of, such as the removal of a page's listeners. A restore leaves them alone. */
  endings: Set<() => void> | undefined;
  /** Whether `advanceTo` is running, which takes the clock's own time whatever its rate. */
  #ignoresRate = false;
  /** Its time as at one `timeVersion` of the world. Otherwise each read would ask every clock above it. */
  #units = -0;
  #unitsVersion = -1;

  /** Starts afresh, at a time in units. */
  beginOn(host: ClockCore | World, world: World, time = 0): this {
    world.addTimeAsleep();
    this.enter(world);
    const clock = this.edit();
    clock.host = host;
    clock.hostOrder = host.order;
    clock.disposed = clock.paused = false;
    clock.rate = 1;
    clock.ticks = 0;
    if (host instanceof ClockCore) this.originals = host.originals;
    this.setAnchor(time, 1);
    this.renewOrder();
    world.timeVersion++;
    return this;
  }

  override enter(world: World): void {
    this.#unitsVersion = -1;
    super.enter(world);
  }

  isRoot(): boolean {
    return this.host === this.world;
  }

  /** Throws unless it is a root clock, for the call of that name. */
  checkRoot(call: string): void {
    if (!this.isRoot()) throw new Error(`${call} is for a root clock: a child clock follows its parent.`);
  }

  override units(): number {
    if (this.#unitsVersion !== this.world.timeVersion) this.#remember(super.units());
    return this.#units;
  }

  /** The same in `cell[0]`, since V8 may allocate for a large number that a call returns. */
  readUnits(cell: Float64Array): void {
    if (this.#unitsVersion !== this.world.timeVersion) this.units();
    cell[0] = this.#units;
  }

  #remember(units: number): void {
    this.#units = units;
    this.#unitsVersion = this.world.timeVersion;
  }

  setRate(rate: number): void {
    this.edit().rate = rate;
    this.applySpeed();
    this.world.mediaClients?.write();
  }

  setPaused(paused: boolean): void {
    const stops = paused && !this.paused;
    this.edit().paused = paused;
    this.applySpeed();
    if (stops) this.movers.write(this.world.firing);
    else this.world.mediaClients?.write();
  }

  applySpeed(ignoresRate = this.#ignoresRate): void {
    this.#ignoresRate = ignoresRate;
    this.setSpeed(this.paused || this.disposed ? 0 : ignoresRate ? 1 : this.rate);
    this.reschedule();
  }

  /** The events of what it aborts wait for the caller's delivery. */
  dispose(): void {
    this.edit().disposed = true;
    this.cancel();
    this.applySpeed();
    for (const end of this.endings ?? []) this.world.post(this, end);
  }

  isDisposed(): boolean {
    const { host } = this;
    return this.disposed || (host !== undefined && (host.order !== this.hostOrder || host.isDisposed()));
  }

  /** How many inputs and cascades of routes this instant has had. */
  ticksNow(): number {
    return this.tickedAt === this.units() ? this.ticks : 0;
  }

  tick(): void {
    this.edit().ticks = this.ticksNow() + 1;
    this.edit().tickedAt = this.units();
  }

  /** An empty clock is on no agenda, so it costs nothing and can be collected. */
  isLive(): boolean {
    return this.agenda.entries.length > 0;
  }

  override isMoving(): boolean {
    return !this.paused && this.movers.size > 0;
  }

  override nextStop(): number {
    return this.paused ? Infinity : this.agenda.firstDue();
  }

  /** Ties go by the start order of what is due, on whichever clock that is. */
  override tieOrder(): number {
    return this.agenda.firstOrder();
  }

  override reschedule(): void {
    // Its last entry is gone, so its time must no longer wait short of that entry's instant.
    if (this.pin && !this.isLive()) this.pinAt(this.units(), Infinity);
    super.reschedule();
  }

  override fire(): void {
    const rounded = this.units();
    this.pinAt(this.agenda.firstDue());
    if (this.pin && this.pin.local !== rounded) {
      this.world.timeVersion++;
      this.#remember(this.pin.local);
    }
    this.agenda.first().fire();
  }

  override write(isFrame: boolean): void {
    this.movers.write(isFrame);
  }

  cancel(): void {
    for (const entry of [...this.agenda.entries].sort((a, b) => a.order - b.order)) entry.cancel();
  }

  override saveValues(values: SavedValue[], held: boolean): void {
    for (const entry of this.agenda.entries) entry.saveValues(values, held || this.paused);
  }

  override eventNames(): string[] {
    this.checkRoot("Listening to a frame's phases");
    return PHASES;
  }

  override listenerAdded(): void {
    this.world.sleeper?.replan();
  }

  override minimumOf(key: PropertyKey): number | undefined {
    return key === "rate" ? 0 : undefined;
  }
}
