import { refuseType } from "../../checks/arguments.js";
import { checkElement, isShown } from "./elements.js";
import { countPlans } from "./flip-relatives.js";
import { composed, type Linear, mapped, type Pair } from "./plane.js";
import { type OwnMaps, ownMapsOf, screenMapOf } from "./screen-map.js";

/** Where some elements were seen at one moment. `measureLayout` makes it, for `flip`. */
export interface Layout {
  /** Those of the elements that were shown. */
  readonly elements: readonly Element[];
}

/** An element on the screen, in the screen's pixels. */
export interface Sighting {
  readonly centre: Pair;
  /** Along the axes that its `scale` stretches, which may be turned. */
  readonly size: Pair;
  readonly toScreen: Linear;
  readonly own: OwnMaps;
}

interface LayoutRecord {
  readonly sightings: readonly Sighting[];
  /** How many flips had been planned by then. */
  readonly planCount: number;
}

const records = new WeakMap<Layout, LayoutRecord>();

/** Notes where one element or several are seen now, with every transform and any `flip` that is under way. */
export function measureLayout(elements: Element | Iterable<Element>): Layout {
  // A form and a select are iterable too.
  const given = (elements as Element)?.nodeType ? [elements as Element] : (elements as Iterable<Element>);
  if (typeof given !== "object" || !given?.[Symbol.iterator]) {
    refuseType("elements", "an element or a list of them", elements, "For a selector, use querySelectorAll.");
  }
  const checked = Array.from(given, (element, index) => checkElement(`elements[${index}]`, element));
  const layout = Object.freeze({ elements: Object.freeze([...new Set(checked)].filter(isShown)) });
  records.set(layout, { sightings: sight(layout.elements), planCount: countPlans() });
  return layout;
}

export function recordOf(layout: Layout): LayoutRecord {
  return records.get(layout) ?? refuseType("before", "what measureLayout gave", layout);
}

export function sight(elements: readonly Element[]): Sighting[] {
  const known = new Map<Element, OwnMaps>();
  return elements.map((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const toScreen = screenMapOf(element, known);
    const own = ownMapsOf(element);
    const axes = composed(toScreen, own.turn);
    const isTurned = Math.abs(axes[1]) + Math.abs(axes[2]) > 1e-6 && "offsetWidth" in element;
    const size: Pair = isTurned ? turnedSizeOf(element as HTMLElement, own.shape, axes) : [width, height];
    return { centre: [left + width / 2, top + height / 2], size, toScreen, own };
  });
}

/** The upright rectangle around a turned element does not tell its width from its height. */
function turnedSizeOf(element: HTMLElement, shape: Linear, [a, b, c, d]: Linear): Pair {
  const spread = shape.map(Math.abs) as unknown as Linear;
  const [width, height] = mapped(spread, [element.offsetWidth, element.offsetHeight]);
  return [width * Math.sqrt(a * a + b * b), height * Math.sqrt(c * c + d * d)];
}
