export { FormatError } from "../../checks/format-error.js";
export { readX3d } from "./read.js";
export type { X3dScene } from "./running/scene.js";
export type { X3dFieldName, X3dRoute, X3dRoutedField, X3dSensor, X3dTimer, X3dValue } from "./running/scene-types.js";
