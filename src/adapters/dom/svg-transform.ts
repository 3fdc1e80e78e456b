import { NUMBER } from "./quantity.js";

/** The arguments with which each function does nothing, by its first two letters. A slant has one 0. */
const NEUTRAL: Record<string, number[]> = { tr: [0, 0], sc: [1, 1], ro: [0, 0, 0], ma: [1, 0, 0, 1, 0, 0] };

/**
 * Two values of SVG's transform attribute, reworded to have the same functions and arguments. From the first function
 * in which they differ, each gets those of the other in a form that does nothing.
 */
export function alignTransforms(texts: string[]): [string, string] {
  const [starts, ends] = texts.map((text) =>
    (text.match(/\w[^)]+/g) ?? []).map((call) => call.match(new RegExp(`${NUMBER}|\\w+`, "g")) as string[]),
  );
  const aligned: [string, string] = ["", ""];
  while (starts[0] ?? ends[0]) {
    const [name, , ...centre] = starts[0] ?? ends[0];
    [starts, ends].forEach((calls, side) => {
      // A turn keeps its centre, which would otherwise wander.
      const [, ...given] =
        calls[0]?.[0] === name ? (calls.shift() as string[]) : name === "rotate" ? [name, 0, ...centre] : [];
      const values = (NEUTRAL[name.slice(0, 2)] ?? [0]).map((neutral, at) => given[at] ?? (neutral && (given[0] ?? 1)));
      aligned[side] += `${name}(${values.join(" ")})`;
    });
  }
  return aligned;
}
