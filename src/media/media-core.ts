import { toSeconds, UNITS_PER_SECOND } from "../time/grid.js";
import type { KeyFilter, SavedValue } from "../time/host.js";
import type { State, StateOf } from "../time/state.js";
import { ClientList } from "./client-list.js";
import { CycleTimer } from "./cycle-timer.js";
import type { Arrival, Follower } from "./follower.js";
import type { MediaClient } from "./media-client.js";
import { mediaClientsOf } from "./running-clients.js";
import { NEVER, Schedule } from "./schedule.js";

const MEDIA_EVENTS = ["isActive", "mediaTime", "fraction", "time", "cycleTime", "duration"];

/** The core of a `MediaTimer`: it runs as its schedule says, and reports to its listeners and clients. Times are in units. */
export class MediaCore extends CycleTimer {
  static override readonly state: State = {
    schedule: "part",
    clients: "part",
    interval: "value",
    length: "value",
    rate: "value",
    trimStart: "value",
    trimStop: "value",
    hasReported: "value",
    wasStopped: "value",
    startsOver: "value",
  } satisfies StateOf<MediaCore, CycleTimer>;
  readonly schedule = new Schedule();
  readonly clients: ClientList = new ClientList(this);
  /** Negative for "as long as the clients". */
  readonly interval: number = -UNITS_PER_SECOND;
  /** The duration that was emitted last, or 0. */
  readonly length: number = 0;
  readonly rate: number = 1;
  readonly trimStart: number = 0;
  readonly trimStop: number = 0;
  /** Whether its clients have been given a position. */
  readonly hasReported: boolean = false;
  /** Whether `stopTime` has ended its last run. */
  readonly wasStopped: boolean = false;
  /** Whether `playTime` goes back to the beginning: before the first run or seek, and after a completed run. */
  readonly startsOver: boolean = true;
  /** Whether it was last scheduled to emit a new duration now. */
  #hasNewLength = false;

  /** The duration as it is known now, or 0. */
  measure(): number {
    return this.interval >= 0 ? this.interval : this.clients.longest();
  }

  clamp(position: number): number {
    return Math.max(this.low, this.length > 0 ? Math.min(position, this.high) : position);
  }

  isUsable(): boolean {
    return this.host !== undefined && !this.host.isDisposed();
  }

  // Changes from outside

  addClient(follower: Follower): void {
    const { world } = this;
    world.run(() => {
      this.enlist(follower);
      this.clients.greet(follower);
      world.entriesByTarget?.refile(this);
      // Scheduling measures every client, so it is left out where this one cannot change what is due.
      const length = follower.length();
      const isSettled = length !== undefined && (this.#hasNewLength || this.interval >= 0 || length <= this.length);
      if (!isSettled || this.clients.followers.size === 1) this.reschedule();
    });
    this.awaitLength(follower);
  }

  removeClient(client: MediaClient): void {
    const follower = this.clients.followers.get(client);
    if (!follower) return;
    this.world.run(() => {
      this.world.entriesByTarget?.refile(this);
      mediaClientsOf(this.world).remove(this, follower);
      if (this.clients.remove(follower)) this.reschedule();
    });
  }

  /** Lists a client, and tells it nothing. */
  enlist(follower: Follower): void {
    const { transport } = follower;
    if (transport && !transport.host) transport.top().enter(this.world);
    if (transport) mediaClientsOf(this.world).add(this, follower);
    this.edit().clients.followers.set(follower.client, follower);
  }

  /** If a client's duration is a promise, takes it up once that settles. */
  awaitLength(follower: Follower): void {
    if (follower.length() !== undefined) return;
    Promise.resolve(follower.client.duration)
      .then((seconds) => follower.learnDuration(seconds))
      .then(
        () => this.changeNow(() => {}),
        (error) =>
          this.changeNow(() => {
            this.removeClient(follower.client);
            this.world.report(error);
          }),
      );
  }

  /** Makes a change, and then does all that is due, rather than leaving it to the next advance. */
  changeNow(apply: () => void): void {
    this.change(() => {
      // Cues at this very instant are no longer ahead, so they would otherwise wait for the frame's end.
      if (this.active) this.clients.sendToPlayables("play");
      apply();
      this.fireDue();
    });
  }

  fireDue(): void {
    while (this.isUsable() && this.isLive() && this.nextDue() <= this.hostTime()) this.fire();
  }

  /** Works out the range of a cycle, and brings a run that is outside it back. */
  applyTrim(): void {
    const { length, trimStart, trimStop } = this;
    const position = this.position();
    this.edit().low = trimStart > 0 && trimStart < length ? trimStart : 0;
    this.edit().high = trimStop > this.low && trimStop < length ? trimStop : length;
    if (this.active && this.clamp(position) !== position) {
      this.moveTo(this.clamp(position), this.speed);
      this.report("jump");
    } else if (!this.active && length > 0 && position > length) this.moveTo(length, 0);
  }

  cancel(): void {
    this.edit().schedule.clear();
    this.edit().wasStopped = false;
    if (this.active) {
      this.report();
      this.#end();
    }
    this.reschedule();
  }

  cancelKeys(isTaken: KeyFilter): void {
    const { clients } = this;
    if ([...clients.followers.values()].every(({ transport }) => transport && !transport.content.keepsKey(isTaken))) {
      this.cancel();
      return;
    }
    if (this.active) clients.write();
    for (const { content } of clients.playables()) content.dropKeys(isTaken);
  }

  // Starts, stops and cycles

  nextAlarm(): number {
    const { schedule } = this;
    const length = this.measure();
    if (length > 0 && length !== this.length) return NEVER;
    const begins = length > 0 ? Math.min(schedule.nextStart(), schedule.nextPlay()) : Infinity;
    return Math.min(schedule.nextStop(this.active), begins);
  }

  fireAlarm(): void {
    const { schedule } = this.edit();
    const length = this.measure();
    const alarm = this.nextAlarm();
    if (length > 0 && length !== this.length) {
      this.edit().length = length;
      this.emit("duration", toSeconds(length));
      this.applyTrim();
    } else if (alarm === schedule.nextStop(this.active)) {
      schedule.willStop = false;
      this.edit().wasStopped = true;
      this.report();
      this.#end();
    } else if (alarm === schedule.nextStart()) {
      schedule.willStart = false;
      this.#begin(schedule.startsAt, true);
    } else {
      schedule.willPlay = false;
      this.#begin(schedule.playsAt, false);
    }
  }

  #begin(time: number, isStart: boolean): void {
    const { schedule } = this;
    if (this.active || schedule.isOver(time, this.hostTime(), isStart)) return;
    const [first, last] = this.rate < 0 ? [this.high, this.low] : [this.low, this.high];
    const held = this.clamp(this.position());
    const afresh = isStart || this.startsOver || held === last;
    if (!this.launch(afresh ? first : held, time === NEVER ? 0 : time, this.rate, schedule.loops)) return;
    schedule.willStop &&= schedule.stopsAt > time;
    this.edit().startsOver = this.edit().wasStopped = false;
    if (afresh) for (const { content } of this.clients.playables()) content.regainKeys();
    this.emit("isActive", true);
    this.report(afresh && this.position() === first ? "begin" : "jump");
  }

  /** It also stops at each cue of a playable, which so fires at its exact instant. */
  override nextStop(): number {
    const stop = super.nextStop();
    const { nextCue } = this.clients;
    return stop < Infinity && (stop - nextCue) * this.speed > 0 ? nextCue : stop;
  }

  override reachStop(): void {
    this.clients.forgetNextCue();
    if (this.units() === this.cycleEnd()) this.endCycle();
    else this.clients.sendToPlayables("play");
  }

  endCycle(): void {
    const { schedule } = this.edit();
    const now = this.hostTime();
    this.report();
    this.emit("cycleTime", toSeconds(now));
    const stops = schedule.nextStop(this.active) <= now;
    if (schedule.loops && !stops) {
      this.wrap();
      this.report("begin");
      return;
    }
    if (stops) schedule.willStop = false;
    this.edit().startsOver = true;
    this.#end();
  }

  /** Ends the run where it is, once its final values are out. */
  #end(): void {
    this.halt();
    this.clients.tellPlayback();
    this.emit("isActive", false);
  }

  // Outputs

  report(arrival: Arrival = "play"): void {
    const position = this.position();
    this.edit().hasReported = true;
    this.clients.sendToAll(arrival);
    this.clients.tellPlayback();
    this.emit("mediaTime", toSeconds(position));
    if (this.length > 0) this.emit("fraction", position / this.length);
    this.emit("time", toSeconds(this.hostTime()));
  }

  override write(isFrame: boolean): void {
    if (isFrame) this.report();
    else {
      this.clients.write();
      this.clients.tellPlayback();
    }
  }

  override eventNames(): readonly string[] {
    return MEDIA_EVENTS;
  }

  // What its clock asks of it

  /** One that has been stopped short stays live, like a paused playable, so that snapshots keep its values. */
  override isLive(): boolean {
    return super.isLive() || (this.wasStopped && this.clients.followers.size > 0 && this.isUsable());
  }

  override reschedule(): void {
    super.reschedule();
    const length = this.measure();
    this.#hasNewLength = length > 0 && length !== this.length;
    const hasClients = this.slot >= 0 && this.clients.followers.size > 0;
    if (hasClients || this.world.mediaClients) mediaClientsOf(this.world).update(this, hasClients, this.active);
  }

  override listTargets(targets: Set<object>): void {
    for (const playable of this.clients.playables()) playable.listTargets(targets);
  }

  override saveValues(values: SavedValue[]): void {
    for (const playable of this.clients.playables()) playable.saveValues(values, true);
  }

  override afterRestore(): void {
    super.afterRestore();
    this.clients.tellPlayback();
    if (this.hasReported) this.clients.sendToOthers("jump");
  }
}
