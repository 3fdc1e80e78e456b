import { checkFinite, checkOptions, checkType } from "../checks/arguments.js";
import { coreOf, Emitter } from "../events/emitter.js";
import { checkRate } from "../time/clock.js";
import { toSeconds, toUnits } from "../time/grid.js";
import { type Direction, directionOf, isReverse, type Outcome, type Status } from "../time/startable.js";
import { cycleStart, loopsForever, totalLength } from "./course.js";
import { finish, fitCycles } from "./jumps.js";
import { revertInline } from "./revert.js";
import type { PlayableEvents } from "./signals.js";
import { abort, applySpeed, pause, type Runner, reset } from "./status.js";
import { checkSteerable, resumePlaying, seekTo, setDirection, startPlaying, steer } from "./steering.js";
import { checkLoop, checkRepeat, type Timing } from "./timing.js";
import type { Transport } from "./transport.js";
import { promiseOfRun } from "./waiters.js";

/** The options of `seek` and `finish`. */
export interface JumpOptions {
  /** Whether the cues on the way fire. False by default. */
  emit?: boolean;
}

export const transportOf = (playable: object): Transport => coreOf(playable);

/** The one transport, which tweens, springs, sequences, timelines, mixers and their layers share. */
export abstract class Playable<
  Events extends PlayableEvents & Record<keyof Events, unknown[]> = PlayableEvents,
> extends Emitter<Events> {
  /** Where it stands. During its delay it is "playing". */
  get status(): Status {
    return transportOf(this).shownStatus();
  }

  /** How the present run ends. It never rejects. Restarting or turning round ends a run as "aborted". */
  get finished(): Promise<Outcome> {
    const status = transportOf(this).shownStatus();
    if (status === "completed" || status === "aborted") return Promise.resolve(status);
    return promiseOfRun(transportOf(this), status === "idle" && !transportOf(this).parent);
  }

  /** One cycle, in seconds. */
  get duration(): number {
    return toSeconds(transportOf(this).length);
  }

  /** All cycles and the gaps between them, in seconds. `Infinity` if it is endless. */
  get totalDuration(): number {
    return toSeconds(totalLength(transportOf(this)));
  }

  /** Seconds from 0 to `totalDuration`. Setting it seeks. */
  get time(): number {
    return toSeconds(transportOf(this).position());
  }

  set time(seconds: number) {
    this.seek(checkFinite("time", seconds));
  }

  /** From 0 to 1 over `totalDuration`, or through the present cycle if it is endless. Setting it seeks. */
  get progress(): number {
    const transport = transportOf(this);
    const [start, length] = spanOfProgress(transport);
    if (loopsForever(transport)) return Math.min(1, (transport.position() - start) / length || 0);
    return length > 0 ? transport.position() / length : +(transport.status !== "idle" && !transport.backward);
  }

  set progress(progress: number) {
    const fraction = Math.min(1, Math.max(0, checkFinite("progress", progress)));
    transportOf(this).content.checkHasEnd("a progress. Use seek");
    const [start, length] = spanOfProgress(transportOf(this));
    seekTo(transportOf(this), Math.round(start + fraction * length));
  }

  /** Which way its time runs. Setting it turns round on the spot, which ends the present run. */
  get direction(): Direction {
    return directionOf(transportOf(this).backward);
  }

  set direction(direction: Direction) {
    setDirection(transportOf(this), isReverse(direction));
  }

  /** Its seconds for each of its clock's: 0 or more, and 1 by default. */
  get rate(): number {
    return transportOf(this).timing.rate;
  }

  set rate(rate: number) {
    checkSteerable(transportOf(this));
    setTiming(transportOf(this), { rate: checkRate(rate) });
  }

  /** How many cycles follow the first: 0 by default, and possibly `Infinity`. */
  get repeat(): number {
    return transportOf(this).timing.repeat;
  }

  set repeat(repeat: number) {
    const transport = transportOf(this);
    checkRepeat(repeat);
    checkSteerable(transport);
    if (repeat > 0) transport.content.checkHasEnd("to repeat");
    if (transport.isLive() || !transport.content.canGrow()) checkLoop(repeat, transport.length);
    steer(transport, () => {
      transport.edit().timing = { ...transport.timing, repeat };
      fitCycles(transport);
    });
  }

  /** Whether `clock.input` is blocked while it plays. False by default. */
  get disablesInput(): boolean {
    return transportOf(this).timing.disablesInput;
  }

  set disablesInput(disablesInput: boolean) {
    setTiming(transportOf(this), { disablesInput: checkType("disablesInput", disablesInput, "boolean") });
  }

  /** Plays from the beginning, or in reverse from the end, and writes that first value at once. */
  start(direction: Direction = this.direction): this {
    startPlaying(transportOf(this), direction);
    return this;
  }

  /** Plays on from its `time`, also from idle. With nothing left to play that way, it does nothing. */
  resume(direction: Direction = this.direction): this {
    resumePlaying(transportOf(this), direction);
    return this;
  }

  /** Stops playing, with its values as at this instant. It stays on its clock until it is resumed or aborted. */
  pause(): this {
    return steered(this, pause);
  }

  /** Stops where it is, and ends the run as "aborted". It does nothing to what has ended. */
  abort(): this {
    return steered(this, abort);
  }

  /** Jumps to the end that it is heading for (if endless, of this cycle) and completes. It does nothing to what has ended. */
  finish(options: JumpOptions = {}): this {
    const emit = emits(options);
    transportOf(this).content.checkHasEnd("to finish. Use abort");
    return steered(this, (runner) => finish(runner, emit));
  }

  /** Aborts, puts back the values that it found, forgets them, and is idle at 0. */
  reset(): this {
    return steered(this, reset);
  }

  /** `reset`, after which the inline styles and attributes that it has written are as they were before. */
  revert(): this {
    return steered(this, (runner) => {
      reset(runner);
      revertInline(transportOf(this));
    });
  }

  /** Goes to a time in seconds, or a label, and writes the values there. It neither starts nor stops anything. */
  seek(to: number | string, options: JumpOptions = {}): this {
    const transport = transportOf(this);
    seekTo(transport, typeof to === "string" ? transport.content.timeOfLabel(to) : toUnits("time", to), emits(options));
    return this;
  }
}

/** The handle of the kinds that add nothing to the transport, such as tweens. */
export class PlainPlayable extends Playable {}

function steered<Handle extends object>(playable: Handle, apply: (runner: Runner) => void): Handle {
  steer(transportOf(playable), apply);
  return playable;
}

function spanOfProgress(transport: Transport): [start: number, length: number] {
  transport.syncCursor();
  if (!loopsForever(transport)) return [0, totalLength(transport)];
  // During a delay, the cursor is still in the cycle where the last run left it.
  return [transport.cursor.waitingAt === undefined ? cycleStart(transport) : 0, transport.length];
}

function setTiming(transport: Transport, changes: Partial<Timing>): void {
  transport.change(() => {
    transport.edit().timing = { ...transport.timing, ...changes };
    applySpeed(transport);
  });
}

function emits(options: JumpOptions): boolean {
  return checkType("emit", checkOptions(options, ["emit"]).emit ?? false, "boolean");
}
