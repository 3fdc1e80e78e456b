import { CycleTimer } from "../../../../media/cycle-timer.js";
import { toSeconds } from "../../../../time/grid.js";
import type { State, StateOf } from "../../../../time/state.js";
import type { Value } from "../../field-types.js";
import type { Behaviour } from "../behaviour.js";
import type { Circuit, CircuitTimer } from "../circuit.js";
import type { LiveNode } from "../live-node.js";
import { justAfter, type Lookahead } from "../lookahead.js";
import { TimerTimes } from "./timer-times.js";

/**
 * X3D's timer. An input is only stored: the timer acts on it when that cascade is over, so the order of a cascade's
 * routes does not matter. Its outputs are its node's fields, and so it has no events of its own.
 * A seam is the instant at which one cycle of a loop ends and the next begins.
 */
export class TimeSensor extends CycleTimer implements Behaviour, CircuitTimer {
  static override readonly state: State = {
    awaitsStart: "value",
    awaitsPause: "value",
    origin: "value",
    keyTime: "value",
  } satisfies StateOf<TimeSensor, CycleTimer>;
  /** Whether a start, and a pause, have been asked for and not yet tried. */
  readonly awaitsStart: boolean = false;
  readonly awaitsPause: boolean = false;
  /** The playhead at the start of the run. */
  readonly origin: number = 0;
  /** The clock's time at which a sequencer may next need its fraction. */
  readonly keyTime: number = Infinity;
  readonly #node: LiveNode;
  readonly #lookahead: Lookahead;
  readonly #times: TimerTimes;
  /** Inputs that an active timer ignores, kept in case it stops at this instant. */
  #withheld: Map<string, Value> | undefined;
  /** One event can start it once and pause it once at most. Otherwise timers that restart each other would hang. */
  #hasStarted = false;
  #hasPaused = false;

  constructor(node: LiveNode, lookahead: Lookahead) {
    super();
    this.#node = node;
    this.#lookahead = lookahead;
    this.#times = new TimerTimes(node);
    this.joinClock(node.clock);
  }

  /** Called once it has its circuit. */
  begin(): void {
    this.#circuit.add(this);
    this.edit().awaitsStart = this.#loops;
    this.reschedule();
  }

  accepts(field: string, value: Value): boolean {
    if (field === "cycleInterval" && (value as number) <= 0) return false;
    if (!this.active) return true;
    if (field === "stopTime") return this.#times.isAfterStart(value as number);
    if (field !== "startTime" && field !== "cycleInterval") return true;
    this.#withheld ??= new Map();
    this.#withheld.set(field, value);
    return false;
  }

  receive(field: string): void {
    // When it is due depends on its node's fields, so a restore of those has to schedule it again.
    this.touch();
    if (field === "pauseTime") this.edit().awaitsPause = true;
    if (!this.active && (field === "startTime" || field === "loop" || field === "enabled"))
      this.edit().awaitsStart = true;
    this.#circuit.wake(this);
  }

  /** Adds a listener to one of its fields. From then on, it may have to stop at seams that it used to skip. */
  addListener(listen: () => () => void): () => void {
    this.change(() => this.#skipCycles());
    const off = listen();
    this.reschedule();
    return off;
  }

  isRunning(): boolean {
    return this.speed !== 0;
  }

  /** Whether a start, seam, pause, resumption or stop is due now. */
  isDue(): boolean {
    return super.nextDue() <= this.hostTime();
  }

  /** Does one thing that is due. */
  step(): void {
    super.fire();
  }

  /** Sends the outputs that change all the time. */
  sendProgress(): void {
    const node = this.#node;
    const now = this.hostTime();
    this.#skipCycles();
    node.send("fraction_changed", this.#fractionAt(now));
    node.send("elapsedTime", toSeconds(this.units() - this.origin));
    node.send("time", toSeconds(now));
  }

  /** Ends the instant. If `changed`, more than progress happened in it, so `keyTime` is worked out again. */
  rest(changed: boolean): void {
    this.#withheld = undefined;
    this.#hasStarted = this.#hasPaused = false;
    if (!changed && this.keyTime > this.hostTime()) return;
    const keyTime = this.#nextKeyTime(changed);
    if (keyTime === this.keyTime) return;
    this.edit().keyTime = keyTime;
    this.reschedule();
  }

  override nextDue(): number {
    return Math.min(super.nextDue(), Math.max(this.keyTime, this.hostTime()));
  }

  override nextStop(): number {
    const skipsSeam = this.isRunning() && this.#cycleEndTime > this.hostTime() && this.#loops && !this.#seamsMatter;
    return skipsSeam ? Infinity : super.nextStop();
  }

  nextAlarm(): number {
    const times = this.#times;
    if (!this.active) return this.awaitsStart && this.#node.value("enabled") ? times.at("startTime") : Infinity;
    if (!this.isRunning()) return Math.min(this.#stopTime, times.ifLater("resumeTime", "pauseTime"));
    return Math.min(this.#stopTime, this.awaitsPause ? times.ifLater("pauseTime", "resumeTime") : Infinity);
  }

  override fire(): void {
    this.#circuit.wake(this);
    this.#circuit.settle();
  }

  report(): void {
    this.#circuit.settle();
  }

  fireAlarm(): void {
    if (!this.active) this.#start();
    else if (this.#stopTime <= this.hostTime()) this.#stop();
    else if (this.isRunning()) this.#pause();
    else this.#resume();
  }

  endCycle(): void {
    if (this.#loops && this.#stopTime > this.hostTime()) {
      this.wrap();
      this.#node.send("cycleTime", toSeconds(this.hostTime()));
    } else this.#stop();
  }

  cancel(): void {
    if (this.active || this.awaitsStart) this.#circuit.abort();
  }

  /** Ends the run, or the wait for one. Routes are not told, as `isActive` false could start another timer. */
  abort(): void {
    this.edit().awaitsStart = false;
    this.edit().keyTime = Infinity;
    if (this.active) this.#end((field) => this.#node.port(field).store(false));
    this.reschedule();
  }

  get #circuit(): Circuit {
    return this.#node.circuit as Circuit;
  }

  get #loops(): boolean {
    return this.#node.value("loop") as boolean;
  }

  get #stopTime(): number {
    return this.#node.value("enabled") ? this.#times.ifLater("stopTime", "startTime") : -Infinity;
  }

  get #cycleEndTime(): number {
    return this.dueOf(this.cycleEnd());
  }

  get #seamsMatter(): boolean {
    return this.#node.port("cycleTime").hears() || this.#feedsSequencer;
  }

  get #feedsSequencer(): boolean {
    return this.#lookahead.leadsToSequencer(this.#node.port("fraction_changed"));
  }

  #start(): void {
    const times = this.#times;
    const now = this.hostTime();
    this.edit().awaitsStart = false;
    if (this.#hasStarted || this.#stopTime <= now || times.cycle === 0) return;
    this.edit().high = times.cycle;
    if (!this.launch(0, this.#loops ? times.cycleStart(now) : times.at("startTime"), 1, this.#loops)) return;
    this.#hasStarted = true;
    this.edit().origin = this.units();
    this.edit().awaitsPause = times.at("pauseTime") >= now;
    this.#node.send("isActive", true);
    this.#node.send("cycleTime", toSeconds(now));
    this.sendProgress();
  }

  #stop(): void {
    this.#end((field) => this.#node.send(field, false));
    for (const [field, value] of this.#withheld ?? []) this.#node.port(field).receive(value);
    this.#withheld = undefined;
  }

  #end(sendFalse: (field: string) => void): void {
    if (!this.isRunning()) sendFalse("isPaused");
    this.halt();
    sendFalse("isActive");
  }

  #pause(): void {
    this.edit().awaitsPause = false;
    if (this.#hasPaused) return;
    this.#hasPaused = true;
    this.setSpeed(0);
    this.#node.send("isPaused", true);
  }

  #resume(): void {
    this.setSpeed(1);
    this.renewOrder();
    this.#node.send("isPaused", false);
    this.sendProgress();
  }

  /** A loop whose seams nothing listens to does not stop at them. This catches up on those that it has passed. */
  #skipCycles(): void {
    const late = this.isRunning() ? this.hostTime() - this.#cycleEndTime : 0;
    if (late <= 0) return;
    this.edit().wrapped = this.wrapped + Math.ceil(late / this.high) * this.high;
    this.#node.port("cycleTime").store(toSeconds(this.dueOf(this.wrapped)));
  }

  /** The fraction at a time in the present cycle. A seam counts as the end of the cycle before it. */
  #fractionAt(time: number): number {
    const units = this.unitsAt(time);
    const isAtSeam = time >= this.#cycleEndTime || (units <= this.wrapped && units !== this.origin);
    return isAtSeam ? 1 : (units - this.wrapped) / this.high;
  }

  #nextKeyTime(changed: boolean): number {
    if (!this.isRunning() || !this.#feedsSequencer) return Infinity;
    const now = this.hostTime();
    // A sequencer that has been stepped, or given new keys, answers the very next fraction.
    if (changed) return justAfter(now);
    const output = this.#node.port("fraction_changed");
    return this.#lookahead.nextChange(output, (time) => this.#fractionAt(time), now, this.#cycleEndTime);
  }
}
