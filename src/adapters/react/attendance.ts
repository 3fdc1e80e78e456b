import { refuse } from "../../checks/arguments.js";
import { entriesAnimating } from "../../time/abort-object.js";
import { type Clock, checkClock } from "../../time/clock.js";
import { directionOf } from "../../time/startable.js";
import { type Playable, transportOf } from "../../transport/playable.js";
import { resumePlaying } from "../../transport/steering.js";
import { Transport } from "../../transport/transport.js";

/** Makes the playable with which an element enters or leaves. Without one, it does so at once. */
export type Transition = (element: HTMLElement) => Playable | null | undefined;

/**
 * The comings and goings of one child of a `Presence`, on a clock that is reverted when the child's effects end. They
 * end when it unmounts, but also while Suspense or Activity hides it, and then a new attendance follows.
 */
export class Attendance {
  /** Whether the child's element has been there to enter. */
  hasEntered = false;
  readonly #clock: Clock;
  readonly #onGone: () => void;
  #entrance: Playable | undefined;
  /** How many seconds of the entrance the earlier attendances have shown. `Infinity` if it is over. */
  #shown: number;
  /** What the exit cut short, such as the entrance. It goes on once the exit has been taken back. */
  #interrupted: Transport[] = [];
  /** Set from leaving until it has been taken back in full. */
  #exit: Playable | undefined;
  #isLeaving = false;
  #madeInert: HTMLElement | undefined;

  constructor(parent: Clock, onGone: () => void, earlier: Attendance | undefined) {
    this.#shown = earlier ? earlier.#shown : 0;
    this.#clock = parent.child({ revertible: true });
    this.#onGone = onGone;
  }

  /** Only the first call with an element counts. */
  enter(element: HTMLElement | null, enter: Transition | undefined): void {
    if (!element || this.hasEntered) return;
    this.hasEntered = true;
    const entrance = this.#play(() => enter?.(element));
    this.#entrance = entrance;
    // An entrance that is over is still played, since its end values were reverted too.
    if (!entrance || this.#shown === 0) return;
    if (this.#shown < entrance.totalDuration) this.#attempt(() => entrance.seek(this.#shown));
    else if (entrance.totalDuration < Infinity) this.#attempt(() => entrance.finish());
  }

  leave(element: HTMLElement | null, exit: Transition | undefined): void {
    this.#isLeaving = true;
    if (element && !element.hasAttribute("inert")) {
      element.setAttribute("inert", "");
      this.#madeInert = element;
    }
    if (this.#exit) this.#attempt(() => this.#exit?.resume("forward"));
    else this.#beginExit(element, exit);
    if (this.#exit?.status !== "playing") this.#onGone();
  }

  /** Retraces the exit. To play the entrance again would jump to its `from`, and miss what only the exit has moved. */
  comeBack(): void {
    if (!this.#isLeaving) return;
    this.#isLeaving = false;
    this.#wake();
    if (this.#exit?.time) this.#attempt(() => this.#exit?.resume("reverse"));
    if (this.#exit?.status !== "playing" || this.#exit.direction === "forward") this.#settle();
  }

  end(): void {
    const entrance = this.#entrance;
    const isUnderWay = entrance?.status === "playing" || entrance?.status === "paused";
    // One that was taken over before it had moved begins anew, so that StrictMode's second run is like the first.
    if (this.hasEntered) this.#shown = isUnderWay || entrance?.time === 0 ? entrance.time : Infinity;
    this.#exit = undefined;
    this.#wake();
    this.#clock.revert();
  }

  #beginExit(element: HTMLElement | null, makeExit: Transition | undefined): void {
    const playing = this.#playingOn(element);
    const exit = this.#play(() => {
      const made = element && makeExit?.(element);
      if (made?.totalDuration === Infinity) refuse("an exit's totalDuration", "finite", Infinity);
      return made;
    });
    // Only now, so that a spring has inherited its velocity.
    this.#entrance?.pause();
    this.#interrupted = playing.filter(({ status }) => status !== "playing");
    this.#exit = exit;
    const onEnd = () => {
      if (this.#exit !== exit || exit?.status === "playing") return;
      if (this.#isLeaving) this.#onGone();
      else this.#settle();
    };
    exit?.on("completed", onEnd);
    exit?.on("aborted", onEnd);
  }

  #settle(): void {
    const exit = this.#exit;
    this.#exit = undefined;
    this.#attempt(() => exit?.revert());
    for (const each of this.#interrupted.splice(0)) {
      const isAsLeft = (each.status === "paused" || each.status === "aborted") && each.clock()?.isDisposed() === false;
      if (isAsLeft) this.#attempt(() => resumePlaying(each, directionOf(each.backward)));
    }
  }

  /** The entrance, if it is playing, and whatever else is animating the element. */
  #playingOn(element: HTMLElement | null): Transport[] {
    const { world } = checkClock(this.#clock);
    const all = [
      this.#entrance && transportOf(this.#entrance),
      ...(element ? entriesAnimating(element, world, world) : []),
    ];
    return all.filter((each): each is Transport => each instanceof Transport && each.status === "playing");
  }

  #wake(): void {
    this.#madeInert?.removeAttribute("inert");
    this.#madeInert = undefined;
  }

  #play(make: () => Playable | null | undefined): Playable | undefined {
    return this.#attempt(() => {
      const playable = make();
      return playable ? this.#clock.play(playable) : undefined;
    });
  }

  /** A faulty animation is reported. Thrown from an effect, it would have React unmount the whole page. */
  #attempt<Result>(call: () => Result): Result | undefined {
    try {
      return call();
    } catch (error) {
      (globalThis.reportError ?? console.error)(error);
      return undefined;
    }
  }
}
