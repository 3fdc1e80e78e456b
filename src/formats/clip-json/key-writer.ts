import { describeEase } from "../../curves/ease-description.js";
import { LINEAR } from "../../curves/easing.js";
import type { KeyCurve, Timing } from "../../curves/key-curve.js";
import { oneLine } from "./layout.js";

/** The keys from which `Clip` makes this curve again, a line each. `where` names the track in an error. */
export function* keyLines({ data, width }: KeyCurve, isSwitch: boolean, where: string): Generator<string> {
  const { times, values, segments = [], inTangents, outTangents } = data;
  const segmentAt = (key: number) =>
    key < 0 || key === times.length - 1 || isSwitch ? undefined : segments[segments.length === 1 ? 0 : key];

  for (let key = 0; key < times.length; key++) {
    const from = (column: Float64Array) =>
      width === 1 ? column[key] : column.subarray(key * width, (key + 1) * width);
    const isBoolean = isSwitch && (values[key] === 1 || Object.is(values[key], 0));
    const { timings = [LINEAR], path, tangents } = segmentAt(key) ?? {};
    const eases = timings.map((timing) => easeOf(timing, where));
    yield oneLine({
      time: times[key],
      value: isBoolean ? values[key] === 1 : from(values),
      ease: eases.length > 1 ? eases : eases[0] === "linear" ? undefined : eases[0],
      path: path && { leave: path.cubics[0].leave, arrive: path.cubics[0].arrive },
      inTangent: segmentAt(key - 1)?.tangents ? from(inTangents as Float64Array) : undefined,
      outTangent: tangents ? from(outTangents as Float64Array) : undefined,
    });
  }
}

function easeOf(timing: Timing, where: string): string | readonly number[] {
  if (timing === "hold" || typeof timing === "object") return timing;
  const text = describeEase(timing);
  if (text !== undefined) return text;
  throw new TypeError(
    `${where} is eased by a function of your own, which a file cannot hold. ` +
      "Use a named ease, Bézier handles, cubicBezier(), steps() or cssEasing().",
  );
}
