import { refuseType } from "../../checks/arguments.js";
import { Motion } from "../../tweens/motion.js";
import type { TextMotion } from "./adapter.js";
import { type Match, matchOutlines } from "./match-outlines.js";
import { boxOf, mix, type Outline, reverse, sum, toCurve } from "./outline.js";
import { checkPathData, isLoop, readSubpaths } from "./path-data.js";
import { round, type Value, type Way } from "./slot.js";

/**
 * For `d` of `style(path)`: changes that shape into another, whatever the commands and subpaths of the two. The other is
 * a `<path>` element, which is read at this call, or path data. Both ends are written exactly as they were given.
 */
export function morphTo(path: Element | string): Motion<"text"> {
  return new Motion("text", new MorphTo([checkPathData("path", path)]));
}

class MorphTo implements TextMotion {
  readonly type = "morphTo";

  constructor(readonly values: [string]) {}

  /** Only numbers are planned. Text goes through `blend`. */
  plan(): number {
    return 0;
  }

  checkName(name: string): void {
    if (name !== "d" && name !== "@d") refuseType("the property for morphTo", '"d"', name);
  }

  blend(from: Value, to: Value): Way<string> {
    const [starts, ends] = [from, to].map((text) => readSubpaths(`${text}`).map((subpath) => subpath.map(toCurve)));
    // An empty path has no place of its own to grow from.
    const matches = pairUp(from === "" ? [] : starts, ends).map(([start, end]) => ({
      ...matchOutlines(start ?? centreOf(end as Outline), end ?? centreOf(start as Outline)),
      isNew: !start,
      isGone: !end,
    }));
    // Whether a subpath is a hole depends on its direction beside the others'. So each runs as in the nearer shape. The
    // end shape as a whole may be reversed at no cost, and is, if that spares its largest subpath a change.
    const reversesAll = matches[0].reversed;
    const ways = matches.map((match) => {
      const turnsLate = !match.isGone && match.reversed !== reversesAll;
      return wayOf(match, match.isNew && turnsLate, turnsLate);
    });
    return (progress) => ways.map((way) => way(progress)).join("");
  }
}

/**
 * Gives each subpath of the shape that has fewer, largest first, the free one of the other shape that is most alike in
 * place and size. Those that are left over come last, without a partner.
 */
function pairUp(starts: Outline[], ends: Outline[]): (Outline | undefined)[][] {
  const swapped = starts.length > ends.length;
  const [fewer, free] = (swapped ? [ends, starts] : [starts, ends]).map((outlines) =>
    outlines.map((outline) => ({ outline, box: boxOf(outline) })),
  );
  fewer.sort((a, b) => b.box[2] + b.box[3] - (a.box[2] + a.box[3]));
  const pairs: (Outline | undefined)[][] = fewer.map(({ outline, box }) => {
    const gaps = free.map((other) => sum(box.map((value, at) => (value - other.box[at]) * (value - other.box[at]))));
    const nearest = gaps.reduce((best, gap, at) => (gap < gaps[best] ? at : best), 0);
    return [outline, free.splice(nearest, 1)[0].outline];
  });
  for (const { outline } of free) pairs.push([undefined, outline]);
  return swapped ? pairs.map((pair) => pair.reverse()) : pairs;
}

/** The point from which a subpath without a partner grows, or to which it shrinks. */
function centreOf(outline: Outline): Outline {
  const [x, y] = boxOf(outline);
  return [toCurve([x, y, x, y])];
}

/** One subpath's text on the way. It may be drawn backwards in the first half, in the second, or in both. */
function wayOf({ from, to }: Match, turnsEarly: boolean, turnsLate: boolean): Way<string> {
  const close = isLoop(from) && isLoop(to) ? "Z" : "";
  const numbersOf = (outline: Outline) => outline.flatMap((curve, index) => (index > 0 ? curve.slice(2) : curve));
  const [early, late] = [turnsEarly, turnsLate].map((turns) =>
    [from, to].map((outline) => numbersOf(turns ? reverse(outline) : outline)),
  );
  return (progress) => {
    const [starts, ends] = progress < 0.5 ? early : late;
    let text = "";
    for (let at = 0; at < starts.length; at++) {
      text += (at === 0 ? "M" : at % 6 === 2 ? "C" : " ") + round(mix(starts[at], ends[at], progress));
    }
    return text + close;
  };
}
