// A workload has a `name`, a `title`, a `unit`, a `target`, and `contenders`: functions that measure one figure each.
import { FILES } from "./files.js";
import { MEMORY } from "./memory.js";
import { ROLLBACK } from "./rollback.js";
import { SAVING } from "./saving.js";
import { SCALING } from "./scaling.js";
import { SPEED } from "./speed.js";

export const GROUPS = {
  speed: SPEED,
  memory: MEMORY,
  rollback: ROLLBACK,
  saving: SAVING,
  scaling: SCALING,
  files: FILES,
};
