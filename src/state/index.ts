export { bound } from "./bound.js";
export { checksum } from "./checksum.js";
export { type DeserializeOptions, deserialize } from "./deserialize.js";
export type { NameFinder, Names } from "./names.js";
export { serialize } from "./serialize.js";
