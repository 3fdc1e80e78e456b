"use client";

export { Presence, type PresenceProps } from "./presence.js";
export { type UseClockOptions, useClock } from "./use-clock.js";
export { useStatus } from "./use-status.js";
