// A layer's markers, its seams, its end, and the ends of its delay and its `fadeOut` are marks of its mixer. Each can be passed both ways,
// so that seeking the mixer equals playing it. `rewinding` says that the mixer's time is going back.
import type { Status } from "../time/startable.js";
import { type Effects, EVENTS, NO_MARK } from "../transport/content.js";
import { isMirrored, nextStep, step, totalLength } from "../transport/course.js";
import { signal } from "../transport/signals.js";
import { arrive, completeRun } from "../transport/status.js";
import type { Transport } from "../transport/transport.js";
import type { Fade } from "./fade.js";
import type { LayerContent } from "./layer-content.js";
import { syncGroup } from "./sync-group.js";

/** Puts the mixer's time of a layer's next mark into `cell[0]`, or `NO_MARK`. */
export function readLayerMark(layer: LayerContent, rewinding: boolean, cell: Float64Array): void {
  const { transport } = layer;
  if (!rewinding && !layer.exit && transport.isMoving() && !transport.standsStill()) {
    layer.stretch().readEnd(transport.backward, cell);
  } else cell[0] = isExitNext(layer, rewinding) ? (layer.exit as Fade).end : ownMark(layer, rewinding);
  cell[0] = Number.isFinite(cell[0]) ? Math.max(cell[0], 0) : NO_MARK;
}

const ownMark = (layer: LayerContent, rewinding: boolean) =>
  rewinding ? markBehind(layer) : markAhead(layer.transport);

function isExitNext(layer: LayerContent, rewinding: boolean): boolean {
  const { exit, hasLeft } = layer;
  if (!exit || (exit.end < exit.start === rewinding) === hasLeft) return false;
  const own = ownMark(layer, rewinding);
  return !Number.isFinite(own) || (rewinding ? exit.end >= own : exit.end < own);
}

/** Passes the mark that `readLayerMark` gave. `layers` are all the mixer's. */
export function passLayerMark(
  layer: LayerContent,
  layers: readonly LayerContent[],
  rewinding: boolean,
  effects: Effects,
): void {
  const { transport } = layer;
  const backward = rewinding !== transport.backward;
  const time = nextStep(transport, backward);
  if (isExitNext(layer, rewinding)) passExit(layer);
  else if (transport.cursor.waitingAt !== undefined) endDelay(layer, layers);
  else if (transport.status === "completed") setStatus(layer, "playing");
  else if (rewinding ? hasStepBehind(layer) : Number.isFinite(time)) takeStep(layer, time, backward, effects);
  else if (rewinding) waitAgain(layer);
  else complete(layer, effects);
  transport.updateBlocking();
}

function passExit(layer: LayerContent): void {
  layer.mixer.beforeInput();
  layer.edit().hasLeft = !layer.hasLeft;
}

/** A one-shot is in the mix only while it is live. */
function setStatus(layer: LayerContent, status: Status): void {
  if (layer.settings.envelope) layer.mixer.beforeInput();
  layer.transport.edit().status = status;
}

function takeStep(layer: LayerContent, time: number, backward: boolean, effects: Effects): void {
  const { transport } = layer;
  if (!transport.cursor.inGap && layer.nextMark(backward !== isMirrored(transport)) !== NO_MARK) layer.playToCue();
  step(transport, time, backward, effects);
}

const endOf = (transport: Transport) => (transport.backward ? 0 : totalLength(transport));

function markAhead(transport: Transport): number {
  if (transport.status !== "playing") return Infinity;
  if (transport.cursor.waitingAt !== undefined) return transport.dueOf(0);
  const time = nextStep(transport, transport.backward);
  return transport.dueOf(Number.isFinite(time) ? time : endOf(transport));
}

function markBehind(layer: LayerContent): number {
  const { transport } = layer;
  if (transport.cursor.waitingAt !== undefined) return Infinity;
  if (transport.status === "completed" && !transport.standsStill()) return transport.dueOf(endOf(transport));
  if (transport.status !== "playing") return Infinity;
  return hasStepBehind(layer) ? transport.dueOf(nextStep(transport, !transport.backward)) : (layer.beganAt ?? Infinity);
}

/** Going back, a layer passes the markers where it began, but not the seam there. */
function hasStepBehind(layer: LayerContent): boolean {
  const { transport } = layer;
  if (transport.standsStill()) return false;
  const backward = !transport.backward;
  const due = transport.dueOf(nextStep(transport, backward));
  const first = layer.beganAt ?? 0;
  if (due !== first) return due > first && due < Infinity;
  return !transport.cursor.inGap && layer.nextMark(backward !== isMirrored(transport)) !== NO_MARK;
}

function endDelay(layer: LayerContent, layers: readonly LayerContent[]): void {
  const { transport, mixer } = layer;
  const group = () => syncGroup(layers, layer.groupKey());
  mixer.beforeInput();
  // It joins its group, and so goes the group's way.
  transport.edit().backward = (group()[0] ?? layer).transport.backward;
  arrive(transport, 0);
  const edited = layer.edit();
  edited.beganAt = mixer.childTime();
  edited.leads = false;
  edited.locksBefore = group().map((member) => [member, member.lock]);
  mixer.layerChanged(layer);
}

function waitAgain(layer: LayerContent): void {
  const { transport } = layer;
  const curve = layer.lock?.curve;
  layer.mixer.beforeInput();
  for (const [member, lock] of layer.locksBefore) {
    if (lock?.curve.backward === member.transport.backward && member.lock?.curve === curve) member.edit().lock = lock;
  }
  transport.editCursor().waitingAt = transport.backward ? transport.lastTime() : 0;
  transport.setAnchor(0, 1);
}

/** Its anchor stays in place, so that going back can take up the run again. */
function complete(layer: LayerContent, effects: Effects): void {
  const { transport } = layer;
  setStatus(layer, "completed");
  if (effects & EVENTS) {
    transport.write(true);
    signal(transport, "paused");
  }
  completeRun(transport, effects);
}
