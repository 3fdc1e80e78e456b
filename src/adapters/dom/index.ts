export { clearStyle } from "./clear-style.js";
export { type InViewOptions, inView } from "./in-view.js";
export { type MediaClientOptions, mediaClient } from "./media-client.js";
export { type ScrubOptions, scrub } from "./scrub.js";
export { type SplitText, type SplitTextOptions, splitText } from "./split-text.js";
export { style } from "./style.js";
export type { Style, StyleName, StyleProps, StyleValues } from "./style-types.js";
