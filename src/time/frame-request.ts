/** A pending call from the platform: an animation frame, or a timeout. */
export interface FrameRequest {
  cancel(): void;
  /** Whether the platform's timers have been replaced since, as a test's fake timers do. Then it may never come. */
  isOrphaned(): boolean;
}

const FRAME_MILLISECONDS = 1000 / 60;

/** `setTimeout` fires at once when given more than 2 ** 31 milliseconds. */
const LONGEST_MILLISECONDS = 1e9;

/** Calls back after `milliseconds`, or else at the next frame. Only an animation frame passes its timestamp. */
export function requestFrame(callback: (timestamp?: number) => void, milliseconds?: number): FrameRequest {
  const { setTimeout, clearTimeout, requestAnimationFrame, cancelAnimationFrame } = globalThis;
  const isOrphaned = () =>
    setTimeout !== globalThis.setTimeout || requestAnimationFrame !== globalThis.requestAnimationFrame;
  if (milliseconds === undefined && requestAnimationFrame) {
    const request = requestAnimationFrame(callback);
    return { cancel: () => cancelAnimationFrame(request), isOrphaned };
  }
  const timer = setTimeout(() => callback(), Math.min(milliseconds ?? FRAME_MILLISECONDS, LONGEST_MILLISECONDS));
  return { cancel: () => clearTimeout(timer), isOrphaned };
}
