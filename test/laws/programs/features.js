// This file imports nothing: `npm run test:against` reads another revision's copy, to learn what that revision can play.

/** What programs may use on top of the first release's. A new kind of playable is a new feature. */
export const FEATURES = [
  // Playables move between two root clocks.
  "secondRoot",
  // Tweens and springs drive rates and weights, and may overshoot.
  "glides",
  // A tween or spring takes a property from a sequence or mixer, which is then sought or turned.
  "takeovers",
  // A property's setter steers the playable that writes it.
  "steeringSetters",
  // Sequences place children by offsets, and hold endless ones.
  "endlessSequences",
  // Additive tweens and springs, shakes, glides, paths, turns, and aborting some keys of an object.
  "motions",
  // Mixers take a node's movement out of the pose.
  "rootMotion",
  // State machines play layers and other playables.
  "machines",
  // Mixers have blends, weighted masks, references and slots, layers fade out, and spans end.
  "blends",
];
