export { threeBinding } from "./binding.js";
export { fromThreeClip } from "./from-three-clip.js";
export type { LoadedGltf } from "./gltf-nodes.js";
export { threePose } from "./pose.js";
