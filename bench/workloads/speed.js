import { CROWDS } from "./crowd.js";
import { MOTIONS } from "./motions.js";
import { SEQUENCES } from "./sequences.js";
import { SKELETONS } from "./skeletons.js";
import { SPRINGS } from "./springs.js";
import { TIMERS } from "./timers.js";
import { TWEENS } from "./tweens.js";

/** The comparisons with peers that run in Node and in the browser alike. */
export const SPEED = [...TWEENS, ...SPRINGS, ...MOTIONS, ...TIMERS, ...SKELETONS, ...CROWDS, ...SEQUENCES];
