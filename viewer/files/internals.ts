// All that the viewer takes from outside the package's public API.
export { keyTimesOf } from "../../src/cli/plot/key-times.js";
export { assetPathOf } from "../../src/cli/view/companions.js";
export { MappedCurve, type ReadyTimeMap } from "../../src/clips/composite-curves.js";
export { Cursor } from "../../src/curves/cursor.js";
export { isDataUri, pathOf } from "../../src/formats/gltf/buffers.js";
export { identify } from "../../src/formats/identify.js";
export type { LottieAnimation } from "../../src/formats/lottie/source.js";
