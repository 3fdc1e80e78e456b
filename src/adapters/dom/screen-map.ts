import { ancestorsOf, computedStyleOf, isShown, windowOf } from "./elements.js";
import { composed, IDENTITY, type Linear } from "./plane.js";

/** An element's own transform, in two steps. What a flip adds to `scale` comes between them. */
export interface OwnMaps {
  /** Its `transform` and `scale`. */
  readonly shape: Linear;
  /** Its `rotate`. */
  readonly turn: Linear;
  /** The translation within `shape`. */
  readonly shift: readonly [x: number, y: number];
}

export function ownMapsOf(element: Element): OwnMaps {
  const { transform, rotate, scale, display } = computedStyleOf(element);
  if (display === "contents" || (display === "inline" && element.clientWidth === 0)) return UNTRANSFORMED;
  const { DOMMatrix } = windowOf(element);
  const matrix = new DOMMatrix();
  const [across, down = across] = `${scale}`.split(" ").map(Number.parseFloat);
  if (!Number.isNaN(across)) matrix.scaleSelf(across, down);
  if (transform.startsWith("matrix")) matrix.multiplySelf(new DOMMatrix(transform));
  // A turn about another axis than z is worded with that axis first.
  const turn = /^\S+deg$/.test(rotate) ? linearOf(new DOMMatrix().rotateSelf(Number.parseFloat(rotate))) : IDENTITY;
  return { shape: linearOf(matrix), turn, shift: [matrix.e, matrix.f] };
}

const UNTRANSFORMED: OwnMaps = { shape: IDENTITY, turn: IDENTITY, shift: [0, 0] };

/** What a shift of an element by one of its own pixels comes to on the screen. `known` spares reading ancestors twice. */
export function screenMapOf(element: Element, known = new Map<Element, OwnMaps>()): Linear {
  if (!isShown(element)) return IDENTITY;
  if ((element as SVGElement).ownerSVGElement) {
    const matrix = (element.parentNode as SVGGraphicsElement).getScreenCTM?.();
    return matrix ? linearOf(matrix) : IDENTITY;
  }
  const zoom = element.currentCSSZoom ?? 1;
  let map: Linear = [zoom, 0, 0, zoom];
  let inner = element;
  for (const ancestor of ancestorsOf(element)) {
    if (isInTopLayer(inner)) break;
    // A <foreignObject> is scaled by its drawing's `viewBox` too.
    const drawing = (ancestor as SVGElement).ownerSVGElement && (ancestor as SVGGraphicsElement).getScreenCTM?.();
    if (drawing) return composed(linearOf(drawing), map);
    const own = known.get(ancestor) ?? ownMapsOf(ancestor);
    known.set(ancestor, own);
    map = composed(own.turn, composed(own.shape, map));
    inner = ancestor;
  }
  return map;
}

function linearOf({ a, b, c, d }: DOMMatrix): Linear {
  return [a, b, c, d];
}

/** A modal dialog or an open popover is drawn apart, and its ancestors' transforms do not reach it. */
function isInTopLayer(element: Element): boolean {
  return element.matches(":is(:modal, :popover-open)");
}
