import { refuseType } from "../../checks/arguments.js";
import { computedText, isStyled, keyframeName, styledOrHead, tryOut } from "./computed-style.js";
import { CssSlot } from "./css-slot.js";
import { grammarOf } from "./grammar.js";
import { keepAttribute, putAttribute } from "./inline-style.js";
import { NUMBER } from "./quantity.js";
import { type Slot, type StyledElement, toText, toValue, type Value, type Way, type Writable } from "./slot.js";
import { alignTransforms } from "./svg-transform.js";
import { blendTexts } from "./text-blend.js";

/** The attributes that need no `@` on an SVG element. Its x and y do, since those words are the transform's. */
export const SVG_ATTRIBUTE = /^([cdfr][xy]|[xy][12]|[dr]|width|height|points|viewBox|offset|startOffset|stdDeviation)$/;

/** The elements whose geometry is CSS too. That of a text or a gradient is not. */
const SHAPE = /^(circle|ellipse|rect|image|path)/;

/** What an SVG element tells of the numbers, lengths and lists of lengths that it has as attributes. */
type Reflections = Record<string, { baseVal?: SVGLength & SVGLengthList } | undefined>;

/** The attribute that `key` stands for on an element, if it stands for one. */
export function attributeSlot(element: StyledElement, key: string): Slot | undefined {
  const isSvg = "ownerSVGElement" in element;
  const isForced = /^@[a-z_][\w.:-]*$/i.test(key);
  // An <svg> in a page is a box like any other, which style sheets size.
  const isBox = !isSvg || (!element.ownerSVGElement && element.localName === "svg" && key !== "viewBox");
  if (!isForced && (isBox || !SVG_ATTRIBUTE.test(key))) return undefined;
  if (key === "d" && element.localName !== "path") refuseType("the element for d", "a <path>", element);
  const name = key.replace("@", "");
  const reflected = (attribute: string) => (element as unknown as Reflections)[attribute]?.baseVal;
  const isTransform = /transform/i.test(name);
  const grammar =
    isSvg &&
    !isTransform &&
    (reflected(name) === undefined || SHAPE.test(element.localName)) &&
    grammarOf(keyframeName(name));
  /** The CSS property that the attribute sets, such as `fill`. */
  const css = grammar && name !== "d" ? new CssSlot(element, grammar) : undefined;

  const put = (text: string | null) => putAttribute(element, name, text);
  const keep = () => keepAttribute(element, name);
  /** What `read` gives while the attribute has `text`. */
  const withAttribute = <Result>(text: string | null, read: () => Result) => {
    const putBack = keep();
    put(text);
    const result = read();
    putBack();
    return result;
  };
  const readDefault = () => {
    const base = reflected(name);
    return typeof base === "number" ? base : (base?.valueAsString ?? css?.read() ?? "");
  };
  /** A value as text, with what it means to have no such attribute in place of "". */
  const filled = (value: Value) => toText(value, "") || `${withAttribute(null, readDefault)}`;
  const measure = (value: Value) => {
    const text = filled(value);
    // A stop's offset is a fraction, and so is the place of a gradient or a filter within its shape's box.
    const isFraction = name === "offset" || Number(reflected(`${element.localName.replace(/.*G/, "g")}Units`)) === 2;
    if (isFraction && text.endsWith("%")) return Number.parseFloat(text) / 100;
    const isLength = /\d[a-z%]+$/.test(text) && isStyled(element);
    return (
      (isLength ? withAttribute(text, () => (reflected(name)?.[0] ?? reflected(name))?.value) : undefined) ??
      toValue(text, "px")
    );
  };

  // Where a style sheet sets a shape's geometry, the attribute does nothing.
  const computedWith = (text: string) => withAttribute(text, () => computedText(element, name));
  if (!isForced && css && isStyled(element) && computedWith("1") === computedWith("2")) return css;

  let held: Value = "";
  const slot: Omit<Slot, "output"> & Writable = {
    pending: false,
    unit: "",
    read() {
      const text = element.getAttribute(name) ?? "";
      if (!slot.pending && text !== toText(held, "")) held = toValue(text, "");
      return held;
    },
    take(value) {
      const isNew = value !== held;
      held = value;
      return isNew;
    },
    write() {
      const text = toText(held, "");
      // An overshoot may pass below 0, where a size is an error.
      put(grammar && !grammar.signed && text[0] === "-" ? "0" : text || null);
    },
    accepts: (value) => key !== "d" || /^\s*(m|none|$)/i.test(`${value}`),
    measure,
    keep,
    blend(from, to, settle) {
      const texts = [from, to].map(filled);
      if (isTransform) return blendTexts(...alignTransforms(texts), false);
      if (name !== "d") {
        const asCss = () => css?.blend(toValue(texts[0], ""), toValue(texts[1], ""), settle);
        return blendLists(texts) ?? asCss() ?? blendLists(texts.map(measure));
      }
      const plain = !/a/i.test(`${texts}`) && blendLists(texts.map((path) => path.replace(/[a-df-z]/gi, " $& ")));
      return plain || blendPaths(styledOrHead(element), texts);
    },
  };
  return Object.assign(slot, { output: slot });
}

/** The browser words both paths first. It knows "l" from "L", and an arc's flags, which may run into the next number. */
function blendPaths(element: StyledElement, paths: string[]): Way<string> | undefined {
  const [start, end] = paths.map(
    (path) => isStyled(element) && tryOut(element, "offset-path", `path("${path.replace(/\s/g, " ")}")`).split('"')[1],
  );
  const way = start && end ? blendTexts(start, end, false) : undefined;
  const roundFlags = (_: string, arc: string, large: number, sweep: number) =>
    `${arc} ${+(large >= 0.5)} ${+(sweep >= 0.5)}`;
  return way && ((progress) => way(progress).replace(/(A \S+ \S+ \S+) (\S+) (\S+)/g, roundFlags));
}

/**
 * Between numbers a comma is as good as a space, and neither is needed in ".5.5-1". One number beside two stands for
 * both, as in `stdDeviation`.
 */
function blendLists(lists: Value[]): Way<string> | undefined {
  const items = lists.map((list) => `${list}`.match(new RegExp(`${NUMBER}[a-z%]*|[^\\s,]+`, "g")) ?? ["0"]);
  const [start, end] = items.map((list, side) =>
    (list.length + items[1 - side].length === 3 ? [list[0], list.at(-1)] : list).join(" "),
  );
  return blendTexts(start, end, false);
}
