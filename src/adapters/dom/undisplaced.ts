import { keepScroll } from "./computed-style.js";
import { ancestorsOf, computedStyleOf } from "./elements.js";
import { standingAnimation } from "./standing-animation.js";

/** Values that move nothing. Unlike `none`, they leave the element as the containing block of its children. */
const STILL = { transform: "scale(1)", translate: "0px", rotate: "0deg", scale: "1" };

const UNSTUCK = { top: "auto", right: "auto", bottom: "auto", left: "auto" };

/** What `read` gives while those elements lie where layout puts them: not transformed, and not held by `sticky`. */
export function whileUndisplaced<Result>(elements: Iterable<Element>, read: () => Result): Result {
  const overrides = Array.from(new Set(elements), (element) => [element, overrideFor(element)] as const);
  // A transform can lengthen the content, and the browser scrolls back if that length goes for a moment.
  const around = overrides.flatMap(([element, keyframe]) => (keyframe ? ancestorsOf(element) : []));
  const scrollBack = keepScroll([...new Set(around)]);
  const animations = overrides.map(([element, keyframe]) => keyframe && standingAnimation(element, keyframe));
  try {
    return read();
  } finally {
    for (const animation of animations) animation?.cancel();
    scrollBack();
  }
}

function overrideFor(element: Element): Keyframe | undefined {
  // Within a drawing, the transform attribute is how a shape is laid out.
  if ((element as SVGElement).ownerSVGElement && !(element as SVGElement).style.transform) return undefined;
  const computed = computedStyleOf(element);
  const entries = Object.entries(STILL).filter(([name]) => (computed.getPropertyValue(name) || "none") !== "none");
  if (computed.position === "sticky") entries.push(...Object.entries(UNSTUCK));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
