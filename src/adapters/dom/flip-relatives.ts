// One change of the page may be shown by several flips, as when nested components each make their own. Whichever is
// planned later allows for the earlier ones, so they can be made and played in any order.
import { ancestorsOf } from "./elements.js";
import { FlipLayer } from "./flip-layer.js";

let planCount = 0;

/** How many flips have been planned. Those that come after a `measureLayout` count as showing the same change. */
export const countPlans = (): number => planCount;

/** Gives the number of a new plan. */
export const numberPlan = (): number => ++planCount;

/** The layers of the other elements, around `elements` and within them, that a plan later than `since` has a move for. */
export function relativesOf(elements: readonly Element[], since: number): Record<"outer" | "inner", FlipLayer[]> {
  if (since === planCount) return { outer: [], inner: [] };
  const own = new Set(elements);
  const layersAmong = (list: (element: Element) => Element[]) =>
    [...new Set(elements.flatMap(list))]
      .flatMap((element) => (own.has(element) ? [] : (FlipLayer.find(element) ?? [])))
      .filter(({ planNumber }) => planNumber > since);
  return { outer: layersAmong(ancestorsOf), inner: layersAmong(descendantsOf) };
}

function descendantsOf(element: Element): Element[] {
  const children = [...element.children, ...(element.shadowRoot?.children ?? [])];
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}
