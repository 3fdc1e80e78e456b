// How far one clip carries the character between two times of the mixer, through any seams between them.
import { UNITS_PER_SECOND } from "../../time/grid.js";
import type { BoundClip } from "../../timelines/bound-clip.js";
import { cycleStart, loopsForever, totalLength } from "../../transport/course.js";
import type { Transport } from "../../transport/transport.js";
import type { LayerContent } from "../layer-content.js";
import type { RootTracks } from "./tracks.js";
import { addTravel, clearTravel, copyTravel, noTravel, rotate, subtractTravel, type Travel } from "./travel.js";

/** An orientation does not say which way round it came, so it is read this often in the clip's time. */
const LONGEST_TURN = UNITS_PER_SECOND / 30;

/** It bounds the work at an absurd rate. */
const MOST_READINGS = 256;

const [last, next, part] = [noTravel(), noTravel(), noTravel()];

/** A layer's time when its mixer's is `mixerTime`, if no input comes between. It spans all cycles, and is in units. */
export function timeOfLayer({ transport }: LayerContent, mixerTime: number): number {
  const time = transport.unitsAt(mixerTime);
  return loopsForever(transport) ? time : Math.min(Math.max(time, 0), totalLength(transport));
}

/**
 * The distances are given in the heading halfway through the turn. In that heading a stride backwards is the stride
 * forwards negated, so a weighted sum of strides can be retraced too. It throws what an easing throws.
 */
export function measureStride(
  tracks: RootTracks,
  layer: LayerContent,
  mixerFrom: number,
  mixerTo: number,
  stride: Travel,
): void {
  const { transport, bound } = layer;
  const from = timeOfLayer(layer, mixerFrom);
  const to = timeOfLayer(layer, mixerTo);
  clearTravel(stride);
  if (from === to || transport.length === 0) return;
  const lastCycle = cycleAt(transport, to);
  for (let cycle = cycleAt(transport, from); ; cycle += to > from ? 1 : -1) {
    addPart(tracks, bound, timeIn(transport, cycle, from), timeIn(transport, cycle, to), stride);
    if (cycle === lastCycle) break;
  }
  rotate(stride, -stride.angleY / 2);
}

function cycleAt(transport: Transport, time: number): number {
  const cycle = Math.floor(time / cycleStart(transport, 1));
  return loopsForever(transport) ? cycle : Math.min(Math.max(cycle, 0), transport.timing.repeat);
}

/** The content time in that cycle that is nearest to `time`. */
function timeIn(transport: Transport, cycle: number, time: number): number {
  const offset = Math.min(Math.max(time - cycleStart(transport, cycle), 0), transport.length);
  return transport.timing.yoyo && cycle % 2 !== 0 ? transport.length - offset : offset;
}

/** Adds the way between two content times to a stride, in the heading with which that stride began. */
function addPart(tracks: RootTracks, bound: BoundClip, from: number, to: number, stride: Travel): void {
  if (from === to) return;
  const wraps = tracks.heading?.width === 4;
  const readings = wraps ? Math.min(Math.ceil(Math.abs(to - from) / LONGEST_TURN), MOST_READINGS) : 1;
  tracks.read(bound, from, last);
  for (let reading = 1; reading <= readings; reading++) {
    tracks.read(bound, from + Math.round(((to - from) * reading) / readings), next);
    subtractTravel(copyTravel(part, next), last);
    if (wraps) part.angleY -= 360 * Math.round(part.angleY / 360);
    rotate(part, stride.angleY - last.angleY);
    addTravel(stride, part);
    copyTravel(last, next);
  }
}
