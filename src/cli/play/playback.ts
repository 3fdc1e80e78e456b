import { checkLimit } from "../../formats/limits.js";
import { snap } from "../../time/grid.js";

const MAX_NUMBERS = 4_000_000;

/** Something whose value is printed at every frame: a clip's track, or a scene's routed field. */
export interface Channel {
  readonly nodeId: string | undefined;
  readonly name: string;
  readonly property: string;
}

export type Row =
  | { readonly time: number; readonly channel: Channel; readonly value: unknown }
  | { readonly time: number; readonly marker: string };

/** A run that is ready to begin. Its clock advances as the rows are taken. */
export interface Playback {
  readonly channels: readonly Channel[];
  /** The length of the longest value, where all values are arrays of numbers. */
  readonly width?: number;
  readonly rows: Iterable<Row>;
}

/** The instants of the frames: the first is 0, and the last is exactly `end`. */
export function* frameTimes(fps: number, end: number): Generator<number> {
  for (let frame = 0; snap(frame / fps) < snap(end); frame++) yield frame / fps;
  yield end;
}

/** Refuses more numbers than can be held as text at once. A small file can have them, through shared keys or gzip. */
export function checkFrameSize(numbers: number): void {
  checkLimit("one frame has", numbers, MAX_NUMBERS, "numbers or characters to print");
}
