import { cycleStart, muteCuesAt, placeCursor, totalLength } from "../transport/course.js";
import { applySpeed } from "../transport/status.js";
import type { Transport } from "../transport/transport.js";
import { isOver } from "./fade.js";
import { settleTallies } from "./group-cues.js";
import type { LayerContent } from "./layer-content.js";
import { phaseAt, phaseCurveOf } from "./phase-curve.js";

/** The layers that keep the phase of that name or blend now. */
export function syncGroup(layers: readonly LayerContent[], key: string | LayerContent | undefined): LayerContent[] {
  if (key === undefined) return [];
  return layers.filter((layer) => layer.groupKey() === key && layer.transport.isMoving() && layer.transport.length > 0);
}

/** Ties the layers to one phase from `now` on. If one of them has been steered, it sets the direction, or the phase. */
export function lockPhase(group: LayerContent[], now: number, steered?: LayerContent): void {
  if (group.length === 0) return;
  const changed = steered && group.includes(steered) ? steered : undefined;
  const source = changed?.leads ? changed : (group.find(({ lock }) => lock) ?? group[0]);
  const { backward } = (changed ?? source).transport;
  const kept = source.lock?.curve;
  const phase = kept ? phaseAt(kept, now) : source.transport.position() / cycleStart(source.transport, 1);
  // A blend's own layer only follows its members.
  const pacers = group.length > 1 ? group.filter(({ space }) => !space) : group;
  const curve = phaseCurveOf(now, phase, backward, paceOf(pacers), rangeOf(group, now));

  for (const layer of group) {
    const { transport } = layer;
    const position = transport.position();
    const turns = transport.backward !== backward;
    const cycles = kept && layer.lock?.curve === kept ? layer.lock.cycles : undefined;
    if (turns) {
      transport.edit().backward = backward;
      applySpeed(transport);
      muteCuesAt(transport, position, backward);
    }
    layer.edit().lock = { curve, cycles: cycles ?? nearestCycles(transport, position, phase) };
    const joinsAt = layer.unitsAt(now);
    // A unit either way is only rounding, and a jump would pass cues that are due now.
    const jumps = cycles === undefined && Math.abs(joinsAt - position) > 1;
    if (jumps) placeCursor(transport, joinsAt, backward);
    if (jumps || changed?.leads) layer.edit().tally = undefined;
  }
  settleTallies(group);
}

/** The stretch of time in which the group's weights change. Fades that are over count only if there are no others. */
function rangeOf(group: LayerContent[], now: number): [number, number] | undefined {
  const all = group.flatMap(({ space, exit, fade }) => (space ? space.move : (exit ?? fade)) ?? []);
  const running = all.filter((transition) => !isOver(transition, now));
  const times = (running.length > 0 ? running : all.slice(0, 1)).flatMap(({ start, end }) => [start, end]);
  return times.length > 0 ? [Math.min(...times), Math.max(...times)] : undefined;
}

/** Cycles for each unit of time: one over the weighted mean of the durations. With no weight, all count the same. */
function paceOf(group: LayerContent[]): (time: number) => number {
  const durations = group.map(({ transport }) => cycleStart(transport, 1) / transport.timing.rate);
  const unweighted = group.length / durations.reduce((sum, duration) => sum + duration);
  const blend = group[0].settings.member?.blend;
  return (time) => {
    // A move asks for hundreds of times, and a blend works out all its shares at once.
    const shares = blend?.memberWeightsAt(time);
    let weights = 0;
    let sum = 0;
    for (let index = 0; index < group.length; index++) {
      const { member } = group[index].settings;
      const weight = shares && member ? shares[member.index] : group[index].weightAt(time);
      if (weight > 0) sum += weight * durations[index];
      weights += weight;
    }
    return weights > 0 ? weights / sum : unweighted;
  };
}

/** The count of cycles with which a layer joins a phase closest to where it is, and within its own time. */
function nearestCycles(layer: Transport, position: number, phase: number): number {
  const period = cycleStart(layer, 1);
  const cycles = Math.round(position / period - phase);
  const joinsAt = Math.round((phase + cycles) * period);
  return cycles + (joinsAt < 0 && position >= 0 ? 1 : joinsAt > totalLength(layer) ? -1 : 0);
}
