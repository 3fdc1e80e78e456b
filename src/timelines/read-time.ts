// A transport's times for a steady frame. V8 allocates for each large number that goes into or out of a call, so the
// usual case is worked out in a `cell`, and every other is left to the transport.
import type { ClockCore } from "../time/clock-core.js";
import { isMirrored } from "../transport/course.js";
import type { Transport } from "../transport/transport.js";
import type { Cue } from "./excerpt.js";

/** Puts `transport.position()` into `cell[0]`. */
export function readPosition(transport: Transport, cell: Float64Array): void {
  const { host, pin, anchor, since, speed, cursor } = transport;
  if (host && speed !== 0 && cursor.waitingAt === undefined) {
    (host as ClockCore).readUnits(cell);
    const now = cell[0];
    cell[0] = anchor + Math.round((now - since) * speed);
    if (!pin || (pin.at !== now && (pin.stop - cell[0]) * speed > 0)) return;
  }
  cell[0] = transport.position();
}

/** Puts `transport.contentTime()` into `cell[0]`. Strictly between two steps, its cursor has nothing to catch up on. */
export function readContentTime(transport: Transport, cues: readonly Cue[], cell: Float64Array): void {
  const { length, timing, cursor } = transport;
  readPosition(transport, cell);
  const offset = cell[0] - cursor.cycle * (length + timing.gap);
  const time = isMirrored(transport) ? length - offset : offset;
  const behind = cursor.mark > 0 ? cues[cursor.mark - 1].time : 0;
  const ahead = cursor.mark < cues.length ? cues[cursor.mark].time : length;
  if (!cursor.inGap && time > behind && time < ahead) cell[0] = time;
  else cell[0] = transport.contentTime();
}
