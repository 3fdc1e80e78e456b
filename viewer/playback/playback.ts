import type { Marker } from "escapement";
import type { Change } from "../page/change.js";

export interface Settings {
  readonly reversed: boolean;
  readonly loop: boolean;
  readonly rate: number;
}

/** What the transport, the scrubber and the keys steer: a clip or a scene. Times are in seconds. */
export interface Playback {
  readonly time: number;
  readonly duration: number;
  readonly markers: readonly Marker[];
  readonly playing: boolean;
  readonly canLoop: boolean;
  /** Its time or its values have changed, or it has started or stopped. */
  readonly moved: Change;
  /** Its duration, its markers or its curves have changed. */
  readonly reshaped: Change;
  play(): void;
  pause(): void;
  seek(time: number): void;
  configure(settings: Settings): void;
}

/** About one for each pixel along a curve. */
export const CURVE_STEPS = 600;

/** A value that changes with a playback's time: a track of a clip, or a routed field of a scene. */
export interface Channel {
  readonly node: string;
  readonly property: string;
  /** Its components now. */
  value(): number[];
  /** Its components from 0 to `duration`: at even steps, and wherever else it knows of a change. */
  trace(duration: number): { times: number[]; values: number[][] };
  /** Whether it may change at all. */
  moves(): boolean;
}

/** The channels of one node, and the number of nodes above that one. */
export interface ChannelGroup {
  readonly name: string;
  readonly depth: number;
  readonly channels: readonly Channel[];
}

/** Receives each event, with its instant on the clock. */
export type Log = (instant: number, event: string, detail?: string) => void;
