/**
 * Shows `keyframe` on an element until the animation is cancelled. Unlike an inline style, that starts no CSS transition
 * and wakes no MutationObserver. jsdom has no animations, and gives undefined.
 */
export function standingAnimation(element: Element, keyframe: Keyframe): Animation | undefined {
  const animation = element.animate?.([keyframe, keyframe], { fill: "both" });
  // A browser would drop it once a later animation has the same properties.
  animation?.persist?.();
  // happy-dom reports a cancelled animation as an unhandled rejection.
  animation?.finished.catch(() => {});
  return animation;
}
