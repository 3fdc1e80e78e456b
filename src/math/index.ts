export { acos, asin, atan2 } from "./arcs.js";
export { exp } from "./exp.js";
export { hypot } from "./hypot.js";
export { log } from "./log.js";
export { pow } from "./pow.js";
export { cos, sin, tan } from "./trigonometry.js";
