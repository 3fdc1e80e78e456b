import { computedText, isStyled, keyframeName, styledOrHead, withAnimation } from "./computed-style.js";
import type { StyledElement, Way } from "./slot.js";
import { blendTexts, splitTokens } from "./text-blend.js";

/** How far from an end the browser is asked when that end has a shape of its own, as "none" has. */
const EDGE = 1 / 1024;

/**
 * The way that the browser's own animation takes between two values, or undefined if that only switches from one to the
 * other. The browser is asked now, at a few points, and in between its answers are blended in straight lines. So playing
 * reads no style. Three points do for most values. A curve, such as that of `aspect-ratio`, or a step takes more.
 */
export function blendAsBrowser(
  subject: StyledElement,
  property: string,
  from: string,
  to: string,
): Way<string> | undefined {
  const element = styledOrHead(subject);
  if (!isStyled(element)) return undefined;
  const answers: Record<number, string> = {};
  const at = (progress: number) => {
    // An iteration's end is the next one's start, so the end is asked for as a start.
    const ends = progress < 1 ? [from, to] : [to, from];
    const keyframes = { [keyframeName(property)]: ends.map((text) => text || "initial") };
    answers[progress] ??= withAnimation(element, keyframes, progress, () => computedText(element, property));
    return answers[progress];
  };

  const line = (early: number, late: number): Way<string> | undefined => {
    const texts = [early, late, (early + late) / 2].map(at);
    const way = isHalfway(texts) && blendTexts(texts[0], texts[1], !texts[0].includes('"'));
    return way ? (progress) => way((progress - early) / (late - early)) : undefined;
  };

  const pieces = (early: number, late: number): Way<string> => {
    const middle = (early + late) / 2;
    const straight = line(early, late);
    if (straight || late - early < EDGE) return straight ?? (() => answers[middle]);
    const [first, second] = [pieces(early, middle), pieces(middle, late)];
    return (progress) => (progress < middle ? first : second)(progress);
  };

  if (at(0.5) === at(1) && at(0.499) === at(0)) return undefined;
  return line(0, 1) ?? pieces(EDGE, 1 - EDGE);
}

/** Whether each number of the third text is halfway between those of the other two, within the browser's rounding. */
function isHalfway(texts: string[]): boolean {
  const [starts, ends, middles] = texts.map((text) => splitTokens(text).map(Number.parseFloat));
  return (
    middles.length === starts.length &&
    !middles.some((middle, at) => Math.abs(starts[at] + ends[at] - 2 * middle) > 1e-3 + 1e-4 * Math.abs(middle))
  );
}
