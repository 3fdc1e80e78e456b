// What a state plays, and what entering and leaving do to it. A layer or a blend belongs to its mixer, and is faded in.
// Any other playable is started and aborted.
import { refuseType } from "../checks/arguments.js";
import { coreOf } from "../events/emitter.js";
import type { ClockCore } from "../time/clock-core.js";
import { abort, forget, start } from "../transport/status.js";
import { checkLoop } from "../transport/timing.js";
import { Transport } from "../transport/transport.js";

/** The core of a state's playable. */
export function checkState(name: string, playable: unknown): Transport {
  const transport = coreOf(playable);
  if (!(transport instanceof Transport)) {
    refuseType(
      `states.${name}`,
      "a layer, a blend or another playable",
      playable,
      "For a state that plays nothing, use new Sequence().",
    );
  }
  checkEnterable(name, transport);
  return transport;
}

/** Throws unless the state can be entered now. Its playable may have been put in a sequence since the machine was made. */
export function checkEnterable(name: string, transport: Transport): void {
  if (transport.parent)
    throw new Error(`states.${name} belongs to a sequence, which steers it. Use the sequence as the state.`);
  checkLoop(transport.timing.repeat, transport.length);
}

/** Comes before the change in which the state is entered, since moving to another clock is a change of its own. */
export function bringToClock(transport: Transport, clock: ClockCore): void {
  if (!transport.parent && transport.host !== clock) transport.attach(clock);
}

/** Runs inside a change of the outermost playable that holds `transport`. `fade` is in units. */
export function enterState(transport: Transport, _fade: number): void {
  if (transport.isLive()) abort(transport);
  forget(transport);
  start(transport, false);
}

/** Its events wait for the caller's delivery. A playable that is also the `next` is left to `enterState`. */
export function leaveState(transport: Transport, next: Transport | undefined): void {
  if (transport.isLive() && transport !== next) transport.cancel();
}
