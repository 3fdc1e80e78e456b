import type { Job } from "../events/dispatcher.js";
import type { ClockCore } from "../time/clock-core.js";
import type { Host, KeyFilter, SavedValue } from "../time/host.js";
import { Playhead, STRANGER } from "../time/playhead.js";
import type { Direction, Status } from "../time/startable.js";
import type { Editable, State, StateOf } from "../time/state.js";
import type { World } from "../time/world.js";
import type { Content } from "./content.js";
import { type Cursor, contentTime, FIRST_CURSOR, loopsForever, nextStep, totalLength, walk } from "./course.js";
import { emitUpdated } from "./signals.js";
import { abort, arrive } from "./status.js";
import { attach, detach, type Steerable } from "./steering.js";
import { type PlayableOptions, readTiming, type Timing } from "./timing.js";
import { restoreWaiters } from "./waiters.js";

/** The content of a playable that holds others: a sequence or a mixer. */
export interface Parent extends Content<Transport> {
  readonly transport: Transport;
  /** True of a sequence, which alone decides when its children play. A mixer's layers can be steered one by one. */
  readonly steersChildren: boolean;
  /** The time that its children's playheads follow, in units. */
  childTime(): number;
  /** A moving child's own time, which both kinds of parent work out by `timeBetweenSteps`. */
  timeOf(child: Transport): number;
  /** The status that users see, which also depends on the parent's. */
  statusOf(child: Transport): Status;
  /** What the callbacks and `tweenValue` setters in it receive. */
  targetOfChildren(): unknown;
}

/** An engine object that hears a playable's completion and markers. Unlike a listener it is state, and is rolled back. */
export interface Watcher {
  /** Called in the middle of a change, so it may only post. `value` is the event's first argument. */
  watched(source: Transport, name: string, value: unknown): void;
}

/**
 * The core of every playable: a playhead with a status, a direction and a cursor. What it plays is its `content`.
 * It follows either a clock, on whose agenda it is, or a parent, whose marks are its steps.
 */
export class Transport extends Playhead implements Steerable {
  static override readonly state: State = {
    content: "part",
    timing: "value",
    length: "value",
    cursor: "copied",
    status: "value",
    backward: "value",
    runs: "value",
    parent: "value",
    watchers: "value",
  } satisfies StateOf<Transport, Playhead>;
  readonly content: Content<Transport>;
  readonly timing: Timing;
  readonly length: number;
  readonly cursor: Cursor = FIRST_CURSOR;
  readonly status: Status = "idle";
  readonly backward: boolean = false;
  /** How many runs have ended. */
  readonly runs: number = 0;
  readonly parent: Parent | undefined;
  readonly watchers: readonly Watcher[] | undefined;

  constructor(content: Content<Transport>, options: PlayableOptions, length: number) {
    super();
    this.content = content;
    this.timing = readTiming(options);
    this.length = length;
    if (options.onComplete !== undefined) this.listenFirst(options.onComplete, "onComplete");
    if (options.onUpdate !== undefined) this.listen("updated", options.onUpdate, "onUpdate");
  }

  editCursor(): Editable<Cursor> {
    const transport = this.edit();
    if (transport.cursor === FIRST_CURSOR) transport.cursor = { ...FIRST_CURSOR };
    return transport.cursor;
  }

  // Its place in a tree of playables

  /** The outermost playable that holds it, or itself. */
  top(): Transport {
    let top: Transport = this;
    while (top.parent) top = top.parent.transport;
    return top;
  }

  clock(): ClockCore | undefined {
    return this.top().host as ClockCore | undefined;
  }

  override enter(world: World): void {
    if (world !== this.world) for (const child of this.content.children()) child.enter(world);
    super.enter(world);
  }

  /** A restore works out claims and the like from the top down, so a child's change counts as its parent's. */
  override recorded(): void {
    this.parent?.transport.touch();
  }

  // Its status

  /** The status that users see. */
  shownStatus(): Status {
    return this.parent ? this.parent.statusOf(this) : this.status;
  }

  isLive(): boolean {
    return this.status === "playing" || this.status === "paused";
  }

  hasEnded(): boolean {
    return this.status === "completed" || this.status === "aborted";
  }

  override isMoving(): boolean {
    return this.status === "playing" && this.cursor.waitingAt === undefined;
  }

  // Its time

  /** Its `time`, in units. During the delay, the playhead itself counts up to 0. */
  position(): number {
    return this.cursor.waitingAt ?? this.units();
  }

  /** Its present time within the cycle. */
  contentTime(): number {
    this.syncCursor();
    return contentTime(this, this.position());
  }

  /** Where reverse play starts: its end; or if it has none, the end of its first cycle, or else where it is. */
  lastTime(): number {
    return this.length === Infinity ? this.position() : loopsForever(this) ? this.length : totalLength(this);
  }

  override hostTime(): number {
    return this.parent ? this.parent.childTime() : super.hostTime();
  }

  /** The one way in which a child follows its parent. */
  override units(): number {
    const { parent } = this;
    if (!parent || this.cursor.waitingAt !== undefined || this.standsStill()) return super.units();
    return parent.timeOf(this);
  }

  standsStill(): boolean {
    return this.speed === 0 && !this.content.timeWarp();
  }

  override unitsAt(hostTime: number): number {
    const warp = this.parent && this.content.timeWarp();
    return warp ? warp.unitsAt(hostTime) : super.unitsAt(hostTime);
  }

  override dueOf(time: number): number {
    const warp = this.parent && this.content.timeWarp();
    return warp ? warp.dueOf(time) : super.dueOf(time);
  }

  override setAnchor(local: number, speed: number, since?: number): void {
    super.setAnchor(local, speed, since);
    if (this.parent) this.content.afterAnchor();
  }

  override setSpeed(speed: number): void {
    if (speed !== this.speed || (this.parent && this.content.timeWarp())) this.setAnchor(this.units(), speed);
  }

  /** The speed that its status, direction and rate call for. A delay is not scaled by the rate. */
  wantedSpeed(): number {
    if (this.status !== "playing") return 0;
    return this.cursor.waitingAt !== undefined ? 1 : this.backward ? -this.timing.rate : this.timing.rate;
  }

  /** Moves the playhead, and leaves the cursor to the caller. */
  jumpTo(time: number): void {
    this.content.beforeJump(time);
    this.setAnchor(time, this.wantedSpeed());
  }

  /** Brings the cursor up to the playhead, if cycles are being skipped. */
  syncCursor(): void {
    if (!this.cursor.skipsCycles) return;
    // A seam at this very instant waits its turn, as it would on the agenda.
    const short = this.order > this.world.reachedOrder ? Math.sign(this.speed) : 0;
    walk(this, this.units() - short, this.backward);
    // No event will come for that seam, so `exactReads` has to write again before the next one of this instant.
    if (short && this.world.exactReads && nextStep(this, this.backward) === this.units()) this.world.writtenAt = -1;
  }

  /** Comes before any steering: it stops skipping cycles, and ends a seek that is firing cues. */
  takeControl(): void {
    this.world.guard.interrupt(this);
    if (!this.cursor.skipsCycles) return;
    this.syncCursor();
    this.editCursor().skipsCycles = false;
  }

  // The ways in. Each tells the guard that the engine is at work on this tree.

  override change(apply: () => void): void {
    const { world } = this;
    world.run(() => {
      const height = world.guard.enter(this.top());
      this.touch();
      this.content.change(apply);
      this.reschedule();
      world.guard.leave(height);
    });
  }

  /** `change`, or if the engine is in the middle of this playable's tree, the same as soon as it is done. */
  changeWhenFree(apply: () => void): void {
    if (!this.holdBack((transport) => transport.changeWhenFree(apply))) this.change(apply);
  }

  /** If the engine is in the middle of this playable's tree, keeps `call(this, a, b)` for later and returns true. */
  holdBack<A, B>(call: (transport: this, a: A, b: B) => void, a?: A, b?: B): boolean {
    return this.world.guard.holdBack(this.top(), call as Job, this, a, b);
  }

  override write(isFrame: boolean): void {
    const { content, world } = this;
    const height = world.guard.enter(this.top());
    content.write(isFrame);
    if (isFrame) {
      emitUpdated(this);
      content.afterFrame();
    }
    world.guard.leave(height);
  }

  override fire(): void {
    const { world } = this;
    const height = world.guard.enter(this);
    const time = this.nextStop();
    this.pinAt(time);
    arrive(this, time);
    // `exactReads` writes everything once for each instant. What a later step of that instant changes is written here.
    if (world.writtenAt === world.elapsed) {
      if (this.isMoving()) this.write(false);
      world.mediaClients?.write();
    }
    this.reschedule();
    world.guard.leave(height);
  }

  cancel(): void {
    if (this.hasEnded() || this.holdBack((transport) => transport.cancel())) return;
    const { guard } = this.world;
    const height = guard.enter(this.top());
    abort(this);
    this.reschedule();
    guard.leave(height);
  }

  cancelKeys(isTaken: KeyFilter): void {
    if (this.hasEnded() || this.holdBack((transport) => transport.cancelKeys(isTaken))) return;
    if (!this.content.keepsKey(isTaken)) {
      this.cancel();
      return;
    }
    const { guard } = this.world;
    const height = guard.enter(this);
    if (this.isMoving()) this.content.write(false);
    this.content.dropKeys(isTaken);
    this.reschedule();
    guard.leave(height);
  }

  // What its clock asks of it

  attach(clock: ClockCore, direction?: Direction): void {
    attach(this, clock, direction);
  }

  detach(clock: ClockCore): void {
    detach(this, clock);
  }

  override nextStop(): number {
    const { backward, cursor } = this;
    if (this.status !== "playing") return Infinity;
    if (cursor.waitingAt !== undefined) return 0;
    const end = backward ? (loopsForever(this) ? -Infinity : 0) : totalLength(this);
    if (cursor.skipsCycles) return end;
    return backward ? Math.max(nextStep(this, true), end) : Math.min(nextStep(this, false), end);
  }

  override reschedule(): void {
    super.reschedule();
    this.updateBlocking();
  }

  override setMoving(host: Host, moving: boolean): void {
    const isBatched = moving && Math.abs(this.speed) === 1 && this.content.joinBatch(host, this.backward);
    super.setMoving(host, moving && !isBatched);
    if (!isBatched) this.content.leaveBatch();
  }

  override listTargets(targets: Set<object>): void {
    this.content.listTargets(targets);
  }

  override saveValues(values: SavedValue[], held: boolean): void {
    this.content.saveValues(values, !held && this.isMoving());
  }

  updateBlocking(): void {
    const { blockers } = this.world;
    if (this.timing.disablesInput && this.shownStatus() === "playing") blockers.add(this);
    else if (blockers.size > 0) blockers.delete(this);
    this.content.updateBlocking();
  }

  blocks(clock: Host): boolean {
    return this.shownStatus() === "playing" && this.clock() === clock;
  }

  // Listeners and snapshots

  override eventNames(): readonly string[] {
    return this.content.eventNames();
  }

  override mainEvent(): string {
    return "completed";
  }

  override hears(name?: string): boolean {
    return (this.watchers !== undefined && (name === undefined || name === "marker")) || super.hears(name);
  }

  override emit(name: string, a?: unknown, b?: unknown, c?: unknown): void {
    super.emit(name, a, b, c);
    if (this.watchers) for (const watcher of this.watchers) watcher.watched(this, name, a);
  }

  /** The listener may want events that skipped cycles or a batch would not give. */
  override listenerAdded(): void {
    const top = this.top();
    if (this.status === "playing" && top.host) top.changeWhenFree(() => top.cursor.skipsCycles && top.takeControl());
  }

  override minimumOf(key: PropertyKey): number | undefined {
    return key === "rate" ? 0 : this.content.minimumOf(key);
  }

  /** One that has been removed from its clock still belongs to that root. */
  override belongsToWorld(): boolean {
    if (this.parent) return this.top().belongsToWorld();
    return this.host ? super.belongsToWorld() : this.order !== STRANGER;
  }

  override returnTo(world: World): void {
    const top = this.top();
    top.change(() => {
      top.takeControl();
      if (top.isMoving()) top.content.release();
      top.setSpeed(0);
      if (top.isLive()) top.edit().status = "paused";
      top.edit().host = undefined;
      top.edit().order = STRANGER;
    });
    top.enter(world);
    // A layer that has been removed is no longer among its mixer's children.
    this.enter(world);
  }

  override beforeRestore(): void {
    this.content.unclaim();
    this.content.beforeRestore();
  }

  override afterRestore(): void {
    this.afterLoad();
    restoreWaiters(this, this.top().isLive(), this.status === "idle" && !this.parent);
  }

  override afterLoad(): void {
    this.content.afterRestore();
    if (this.cursor.skipsCycles && !this.content.canSkipCycles()) this.takeControl();
    if (!this.parent && this.isMoving()) this.content.claim(false);
    super.afterRestore();
  }
}

/** Makes it a child. It is then on no agenda, and follows the parent's time. */
export function adopt(parent: Parent, child: Transport): void {
  child.enter(parent.transport.world);
  child.edit().host = undefined;
  child.edit().parent = parent;
}
