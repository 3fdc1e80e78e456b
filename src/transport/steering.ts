// The calls that steer a playable. Each refuses what is not allowed, waits if the engine is in the middle of that
// playable (see `Guard`), and then makes its change.
import type { ClockCore } from "../time/clock-core.js";
import { checkUsable } from "../time/host.js";
import { STRANGER, UNSTARTED } from "../time/playhead.js";
import { type Direction, isReverse } from "../time/startable.js";
import { loopsForever, totalLength } from "./course.js";
import { seek } from "./jumps.js";
import { canResume, pause, type Runner, resume, start, turn } from "./status.js";
import { checkLoop } from "./timing.js";

/** What these functions need of a transport. */
export interface Steerable extends Runner {
  clock(): ClockCore | undefined;
  holdBack<A, B>(call: (transport: this, a: A, b: B) => void, a?: A, b?: B): boolean;
}

export function checkSteerable({ parent }: Steerable): void {
  if (parent?.steersChildren)
    throw new Error("This playable belongs to a sequence, which steers it and fixes its length.");
}

export function steer(transport: Steerable, apply: (runner: Runner) => void): void {
  checkSteerable(transport);
  if (transport.holdBack(steer, apply)) return;
  transport.change(() => {
    transport.takeControl();
    apply(transport);
  });
}

export function startPlaying(transport: Steerable, direction: Direction): void {
  const backward = checkStart(transport, transport.clock(), direction);
  if (!transport.holdBack(startPlaying, direction)) steer(transport, () => start(transport, backward));
}

export function resumePlaying(transport: Steerable, direction: Direction): void {
  const backward = checkPlay(transport, transport.clock(), direction);
  if (transport.holdBack(resumePlaying, direction) || !canResume(transport, backward)) return;
  steer(transport, () => resume(transport, backward));
}

export function setDirection(transport: Steerable, backward: boolean): void {
  if (backward !== transport.backward) checkSteerable(transport);
  if (transport.holdBack(setDirection, backward) || backward === transport.backward) return;
  steer(transport, () => turn(transport, backward));
}

/** Seeks to a time in units, which is clamped. */
export function seekTo(transport: Steerable, wanted: number, emit = false): void {
  checkLoop(transport.timing.repeat, transport.length);
  steer(transport, () => {
    const first = loopsForever(transport) && (transport.backward || transport.position() < 0) ? -Infinity : 0;
    seek(transport, Math.min(Math.max(wanted, first), totalLength(transport)), emit);
  });
}

/** Puts it on a clock, and starts it if given a direction. */
export function attach(transport: Steerable, clock: ClockCore, direction?: Direction): void {
  if (transport.parent) throw new Error("This playable belongs to a sequence or mixer. Play that instead.");
  const backward = direction !== undefined && checkStart(transport, clock, direction);
  if (transport.holdBack(attach, clock, direction)) return;
  const { world, host } = transport;
  if (host && world !== clock.world) {
    // One call into the old root clock, so that an error of a handler there is thrown only once the move is made.
    world.run(() => {
      detach(transport, host as ClockCore);
      // If a handler of that pause has put it on a clock again, the later call wins.
      if (!transport.host) world.call(attach, transport, clock, direction);
    });
    return;
  }
  if (world !== clock.world && world.stacks) world.run(() => transport.content.passOn());
  if (world !== clock.world) transport.edit().order = STRANGER;
  transport.enter(clock.world);
  transport.change(() => {
    transport.takeControl();
    if (transport.host !== clock) {
      pause(transport);
      // The start order that it had means nothing here, and a save does not keep it.
      if (transport.isLive()) transport.renewOrder();
      else transport.edit().order = UNSTARTED;
    }
    transport.edit().host = clock;
    if (clock.originals.length > 0) transport.content.noteOriginals();
    if (direction !== undefined) start(transport, backward);
  });
}

export function detach(transport: Steerable, clock: ClockCore): void {
  if (transport.holdBack(detach, clock) || transport.host !== clock) return;
  steer(transport, () => {
    pause(transport);
    transport.edit().host = undefined;
  });
}

function checkStart(transport: Steerable, clock: ClockCore | undefined, direction: Direction): boolean {
  const backward = checkPlay(transport, clock, direction);
  if (backward) transport.content.checkHasEnd('to start in reverse. Set direction = "reverse" to turn it round');
  return backward;
}

/** Throws unless it can be played on `clock`, and tells whether that is in reverse. */
function checkPlay(transport: Steerable, clock: ClockCore | undefined, direction: Direction): boolean {
  const backward = isReverse(direction);
  checkSteerable(transport);
  if (!clock && !transport.parent) throw new Error("This playable is on no clock. Use clock.play or clock.add first.");
  checkUsable(clock);
  checkLoop(transport.timing.repeat, transport.length);
  return backward;
}
