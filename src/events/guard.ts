import type { Dispatcher, Job, Source } from "./dispatcher.js";

/** Something that writes for many playables in one go, and can say for which one it is writing now. */
export interface SharedWriter {
  currentOwner(): Source | undefined;
}

/**
 * The one guard against re-entrant calls. A property's setter or an easing is the user's code, and runs while the
 * engine is in the middle of its work on a playable, the "owner". If it calls `abort` on that playable, say, the call
 * is held back until the work is done, and is then queued like a handler.
 */
export class Guard {
  /** Set while a batch of tweens is writing. */
  sharedWriter: SharedWriter | undefined;
  /** Set while a frame writes. Calls then wait for its end, since the order of its writes depends on the batches. */
  inFrame = false;
  readonly #dispatcher: Dispatcher;
  /** A stack, of which the first `height` count. */
  readonly #owners: (Source | undefined)[] = [];
  height = 0;
  #held: [owner: Source, job: Job, a: unknown, b: unknown, c: unknown][] = [];
  /** The subjects of the calls to `deliverBetweenSteps` that are under way and have not been interrupted. */
  readonly #steppers: (object | undefined)[] = [];

  constructor(dispatcher: Dispatcher) {
    this.#dispatcher = dispatcher;
  }

  /** Begins work on `owner`. Hand the result to `leave`. */
  enter(owner: Source | undefined): number {
    this.#owners[this.height] = owner;
    return this.height++;
  }

  leave(height: number): void {
    while (this.height > height) this.#owners[--this.height] = undefined;
    if (this.#held.length === 0 || this.inFrame) return;
    const held = this.#held;
    this.#held = [];
    for (const call of held) if (!this.holdBack(...call)) this.#dispatcher.post(...call);
  }

  /** The work on `owner`, if there is any, goes on as work on `heir`. */
  replace(owner: Source, heir: Source): void {
    for (let index = 0; index < this.height; index++) if (this.#owners[index] === owner) this.#owners[index] = heir;
  }

  isBusy(owner: Source): boolean {
    return (this.height > 0 && this.#owners.includes(owner)) || this.sharedWriter?.currentOwner() === owner;
  }

  /** If `owner` is being worked on, keeps `job(a, b, c)` for later and returns true. */
  holdBack(owner: Source, job: Job, a: unknown, b: unknown, c: unknown): boolean {
    return this.isBusy(owner) && this.#held.push([owner, job, a, b, c]) > 0;
  }

  /**
   * Lets handlers run between two steps of the innermost work, as a seek that fires cues does. They may steer
   * `subject`, and then the result is false: the later call wins, and the work must stop.
   */
  deliverBetweenSteps(subject: object, deliver: () => void): boolean {
    const owner = this.#owners[this.height - 1];
    const index = this.#steppers.push(subject) - 1;
    this.leave(this.height - 1);
    deliver();
    this.enter(owner);
    return this.#steppers.splice(index)[0] === subject;
  }

  /** Notes that `subject` is being steered. */
  interrupt(subject: object): void {
    const steppers = this.#steppers;
    for (let index = 0; index < steppers.length; index++) if (steppers[index] === subject) steppers[index] = undefined;
  }
}
