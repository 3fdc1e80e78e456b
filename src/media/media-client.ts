/** Whether a media timer's time is running, and how fast. */
export interface MediaPlayback {
  /** Whether the timer is active, and no clock above it is paused. */
  readonly playing: boolean;
  /** The timer's rate times the rates of the clocks above it. It may be 0 or negative. */
  readonly rate: number;
}

/** Something that follows a `MediaTimer`. Every playable is one, and `mediaClient` makes one of a video or audio element. */
export interface MediaClient {
  /** Its length in seconds, or a promise of that. A playable counts with all its cycles, or if endless with one. */
  readonly duration: number | PromiseLike<number>;
  /** Called with the media time in seconds, each frame and at each start, seam and stop. `emit` is false on a jump. */
  seek(mediaTime: number, options: { emit: boolean }): unknown;
  /** Called whenever `playing` or `rate` changes. */
  setPlayback?(playback: MediaPlayback): unknown;
}
