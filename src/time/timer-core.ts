import type { ClockCore } from "./clock-core.js";
import { checkUsable } from "./host.js";
import { Playhead } from "./playhead.js";
import type { Status } from "./startable.js";
import type { State, StateOf } from "./state.js";

/** The core of an `IntervalTimer`. Its time is what has passed since its last timeout. */
export class TimerCore extends Playhead {
  static override readonly state: State = {
    interval: "value",
    repeating: "fixed",
    status: "value",
  } satisfies StateOf<TimerCore, Playhead>;
  readonly status: Status = "aborted";

  /** `interval` is in units. */
  constructor(
    readonly interval: number,
    readonly repeating: boolean,
  ) {
    super();
  }

  /** Starts afresh on a clock. If it is paused, it stays so. */
  startOn(clock: ClockCore): void {
    checkUsable(clock);
    this.enter(clock.world);
    this.change(() => {
      this.edit().host = clock;
      this.setAnchor(0, 0);
      if (this.status !== "paused") this.setStatus("playing");
    });
  }

  setStatus(status: Status): void {
    this.edit().status = status;
    this.setSpeed(+(status === "playing"));
    if (status === "playing") this.renewOrder();
    this.reschedule();
  }

  isLive(): boolean {
    return this.status === "playing" || this.status === "paused";
  }

  override nextStop(): number {
    return this.status === "playing" ? this.interval : Infinity;
  }

  override fire(): void {
    if (this.repeating) {
      this.edit().since = this.since + this.interval;
      this.reschedule();
    } else this.setStatus("completed");
    this.emit("timeout");
  }

  cancel(): void {
    if (this.isLive()) this.setStatus("aborted");
  }

  override mainEvent(): string {
    return "timeout";
  }

  override eventNames(): string[] {
    return ["timeout"];
  }
}
