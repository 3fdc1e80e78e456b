import { aheadBy } from "../harness/targets.js";
import { CROWDS } from "./crowd.js";
import { DOM } from "./dom.js";
import { SPEED } from "./speed.js";

/** In the browser, the target is to be ahead. The crowds keep their own. */
export const BROWSER_GROUPS = {
  browser: [...SPEED, ...DOM].map((workload) =>
    CROWDS.includes(workload) ? workload : { ...workload, target: aheadBy(1) },
  ),
};
