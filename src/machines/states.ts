// What a state plays, and what entering and leaving do to it. A layer or a blend belongs to its mixer, and is faded in.
// Any other playable is started and aborted.
import { refuseType } from "../checks/arguments.js";
import { LINEAR } from "../curves/easing.js";
import { coreOf } from "../events/emitter.js";
import type { LayerContent } from "../mixer/layer-content.js";
import type { ClockCore } from "../time/clock-core.js";
import { checkUsable } from "../time/host.js";
import type { World } from "../time/world.js";
import { loopsForever } from "../transport/course.js";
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

/** A mixer's layers are the only children that can be steered singly. The type alone keeps mixers out of a bundle. */
function layerOf({ parent, content }: Transport): LayerContent | undefined {
  return parent && !parent.steersChildren ? (content as LayerContent) : undefined;
}

/** Throws unless the state can be entered now. Its playable may have joined a sequence, or left its mixer, since the machine was made. */
export function checkEnterable(name: string, transport: Transport): void {
  const layer = layerOf(transport);
  if (layer) checkLayer(name, layer);
  else if (transport.parent) {
    throw new Error(`states.${name} belongs to a sequence, which steers it. Use the sequence as the state.`);
  }
  checkLoop(transport.timing.repeat, transport.length);
}

function checkLayer(name: string, layer: LayerContent): void {
  const { mixer, settings, transport } = layer;
  if (settings.envelope || settings.mode !== "blend") {
    const sort = settings.envelope ? "a one-shot" : `an ${settings.mode} layer`;
    throw new Error(
      `states.${name} is ${sort}, which no crossfade moves. Use mixer.add(clip, { repeat: 0, weight: 0 }).`,
    );
  }
  // A layer that a property's setter has just added is still idle, and joins the mix before the state is entered.
  const isJoining = transport.status === "idle" && transport.world.guard.isBusy(mixer.transport);
  if (layer.exit || !(isJoining || mixer.children().includes(transport))) {
    throw new Error(`states.${name} has left its mixer, or is fading out of it.`);
  }
  checkUsable(transport.clock());
}

/** Comes before the change in which the state is entered, since moving to another clock is a change of its own. */
export function bringToClock(transport: Transport, clock: ClockCore): void {
  if (!transport.parent && transport.host !== clock) transport.attach(clock);
}

/** Runs inside a change of the outermost playable that holds `transport`. `fade` is in units. */
export function enterState(transport: Transport, fade: number): void {
  const layer = layerOf(transport);
  if (layer) {
    layer.mixer.crossfade(layer, fade, LINEAR, !loopsForever(transport) || !transport.isLive());
    layer.write();
    return;
  }
  if (transport.isLive()) abort(transport);
  forget(transport);
  start(transport, false);
}

/**
 * Its events wait for the delivery that `world` is about to make. A playable that is also the `next` is left to
 * `enterState`, and with no `next` a layer plays on.
 */
export function leaveState(transport: Transport, next: Transport | undefined, world: World): void {
  const layer = layerOf(transport);
  if (layer ? !next : !transport.isLive() || transport === next) return;
  const leave = () => (layer ? layer.silence() : transport.cancel());
  if (transport.world === world) leave();
  else transport.top().change(leave);
}
