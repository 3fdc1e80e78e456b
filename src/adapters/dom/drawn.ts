import { refuseType } from "../../checks/arguments.js";
import { laidOutText } from "./computed-style.js";
import { hasInline, keepAttribute, keepInline, putAttribute } from "./inline-style.js";
import { round, type Slot, type StyledElement, type Value, type Writable } from "./slot.js";

/**
 * With a `pathLength`, the browser scales dashes to the shape. So nothing is measured, and the shape may change. The
 * spelling tells this one from an author's, which must stay.
 */
const OWN_LENGTH = "1000.0";

const DASHES = "stroke-dasharray";
const OFFSET = "stroke-dashoffset";
const LENGTH = "pathLength";

/** The share of an SVG shape's stroke that shows: one dash as long as the shape, which is pushed back past its start. */
export function drawnSlot(element: StyledElement): Slot {
  if (!/^(path|line|poly.*|circle|ellipse|rect)$/.test(element.localName)) {
    refuseType("the element for drawn", "an SVG shape, such as a <path>", element);
  }
  const { style } = element;
  let held: Value = 1;
  let stretch = stretchOf(element);
  const slot: Omit<Slot, "output"> & Writable & { written: string } = {
    pending: false,
    written: "",
    unit: "",
    read() {
      stretch = stretchOf(element);
      if (slot.pending || hasInline(element, OFFSET, slot.written)) return held;
      // A style sheet may hide the line in the same way, until the script has loaded.
      const [dash, offset] = [DASHES, OFFSET].map((property) => Number.parseFloat(laidOutText(element, property)));
      slot.written = "";
      held = dash > 0 && offset > 0 ? Math.max(1 - offset / dash, 0) : 1;
      return held;
    },
    take(value) {
      const isNew = value !== held;
      held = value;
      return isNew;
    },
    write() {
      const share = Math.min(+held, 1);
      const given = element.getAttribute(LENGTH);
      const length = +(given ?? OWN_LENGTH) * stretch;
      if (held === "" ? given === OWN_LENGTH : !given) putAttribute(element, LENGTH, given ? null : OWN_LENGTH);
      // A dash of no length would still show its round caps. A whole stroke has no dash, whose ends would leave a seam.
      slot.written = held === "" ? "" : `${round((share > 0 ? 1 - share : 1.5) * length)}`;
      style.setProperty(OFFSET, slot.written);
      style.setProperty(DASHES, slot.written && (share < 1 ? `${length} ${2 * length}` : "none"));
    },
    accepts: (value) => typeof value === "number" || !value,
    measure: (value) => value,
    blend: () => undefined,
    keep() {
      const putBacks = [keepInline(element, DASHES), keepInline(element, OFFSET), keepAttribute(element, LENGTH)];
      const [value, written] = [held, slot.written];
      return () => {
        for (const putBack of putBacks) putBack();
        [held, slot.written] = [value, written];
      };
    },
  };
  return Object.assign(slot, { output: slot });
}

/** How much longer the shape is than its dashes take it to be. Those of a non-scaling stroke are laid on the screen. */
function stretchOf(shape: StyledElement): number {
  const isOnScreen = laidOutText(shape, "vector-effect") === "non-scaling-stroke";
  const matrix = isOnScreen && (shape as SVGGraphicsElement).getScreenCTM?.();
  return (matrix && Math.sqrt(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c))) || 1;
}
