export { clearStyle } from "./clear-style.js";
export { type MediaClientOptions, mediaClient } from "./media-client.js";
export { style } from "./style.js";
export type { Style, StyleName, StyleProps, StyleValues } from "./style-types.js";
