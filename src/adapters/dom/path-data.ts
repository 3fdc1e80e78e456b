import { type SVGCommand, SVGPathData, SVGPathDataParser } from "svg-pathdata";
import { isObject, refuseType } from "../../checks/arguments.js";
import { arcToCurves } from "./svg-arc.js";

/** The x and y of each point of a straight line (two points) or of a cubic Bézier curve (four). */
export type Segment = number[];

/** Segments that are drawn without lifting the pen. There is at least one. */
export type Subpath = Segment[];

const EXPECTED = 'a <path> element, or path data such as "M0 0L10 10"';

/** The path data of an argument that is a `<path>` element or the text of its `d`. Faulty or empty data is refused. */
export function checkPathData(name: string, path: unknown): string {
  const isElement = isObject(path) && path.localName === "path";
  const text = isElement ? ((path as unknown as Element).getAttribute("d") ?? "") : path;
  if (typeof text !== "string") return refuseType(name, EXPECTED, path);
  const { commands, fault } = parse(text);
  if (fault === undefined && commands.length > 0) return text;
  const hint = /^[#.]?[\w-]+$/.test(text) ? "For an element, use querySelector." : fault;
  const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return isElement
    ? refuseType(`the d of ${name}`, "path data", shown, fault)
    : refuseType(name, EXPECTED, shown, hint);
}

/** The commands of path data. Like a browser, it keeps those that come before a fault. */
function parse(text: string): { commands: SVGCommand[]; fault?: string } {
  const commands: SVGCommand[] = [];
  if (!/^\s*m/i.test(text)) return { commands, fault: "Path data begins with M." };
  const parser = new SVGPathDataParser();
  try {
    parser.parse(text, commands);
    parser.finish(commands);
  } catch (error) {
    return { commands, fault: (error as Error).message };
  }
  // Browsers keep coordinates in single precision.
  const huge = commands.findIndex((each) => Object.values(each).some((value) => Math.abs(+value) > 3.4e38));
  return huge < 0 ? { commands } : { commands: commands.slice(0, huge), fault: "A number in it is too large." };
}

/** What path data draws, in absolute coordinates. A path that draws nothing gives one line of no length at its start. */
export function readSubpaths(text: string): Subpath[] {
  const { commands } = new SVGPathData(parse(text).commands).toAbs().normalizeST().qtToC();
  const subpaths: Subpath[] = [];
  let subpath: Subpath = [];
  let start = [0, 0];
  let [x, y] = start;
  for (const command of commands) {
    const isClose = command.type === SVGPathData.CLOSE_PATH;
    const end = isClose ? start : ["x" in command ? command.x : x, "y" in command ? command.y : y];
    if (command.type === SVGPathData.MOVE_TO) start = end;
    else for (const segment of segmentsOf(command, x, y, end)) if (subpath.push(segment) === 1) subpaths.push(subpath);
    if (isClose || command.type === SVGPathData.MOVE_TO) subpath = [];
    [x, y] = end;
  }
  return subpaths.length > 0 ? subpaths : [[[x, y, x, y]]];
}

function segmentsOf(command: SVGCommand, x: number, y: number, end: number[]): Segment[] {
  if (command.type === SVGPathData.CURVE_TO) return [[x, y, command.x1, command.y1, command.x2, command.y2, ...end]];
  if (x === end[0] && y === end[1]) return [];
  const isArc = command.type === SVGPathData.ARC && command.rX > 0 && command.rY > 0;
  return isArc ? arcToCurves(x, y, command) : [[x, y, ...end]];
}

/** Whether segments end where they begin, with or without a Z. Relative commands may miss by their rounding. */
export function isLoop(segments: Subpath): boolean {
  const [x, y] = segments[0];
  const distanceOf = (segment: Segment, at: number) =>
    Math.abs((segment.at(at) as number) - x) + Math.abs((segment.at(at + 1) as number) - y);
  const reach = segments.reduce((most, segment) => Math.max(most, distanceOf(segment, 2)), 0);
  return distanceOf(segments.at(-1) as Segment, -2) <= reach * 1e-9;
}
