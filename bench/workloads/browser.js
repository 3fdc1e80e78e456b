import { DOM } from "./dom.js";
import { SPEED } from "./speed.js";

export const BROWSER_GROUPS = { browser: [...SPEED, ...DOM] };
