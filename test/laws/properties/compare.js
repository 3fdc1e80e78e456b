import { inspect } from "node:util";

/** The path to the first place where two plain values differ, bit for bit: 0 is not -0. */
function difference(a, b) {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null)
    return Object.is(a, b) ? undefined : [];
  if (Array.isArray(a)) {
    for (let index = 0; index < Math.max(a.length, b.length); index++) {
      const path = difference(a[index], b[index]);
      if (path) return [index, ...path];
    }
    return undefined;
  }
  for (const key in a) {
    const path = difference(a[key], b[key]);
    if (path) return [key, ...path];
  }
  for (const key in b) if (!(key in a)) return [key];
  return undefined;
}

const show = (value) => inspect(value, { depth: 3, breakLength: Infinity }).slice(0, 300);

/** The entries that two traces share before `index`, and then how each goes on. */
function surroundings(actual, expected, index) {
  const lines = (trace, from, to) =>
    trace.slice(from, to).map((entry, offset) => `${`${from + offset}`.padStart(6)}  ${show(entry)}`);
  return [
    ...["both:", ...lines(actual, Math.max(0, index - 12), index)],
    ...["actual:", ...lines(actual, index, index + 6)],
    ...["expected:", ...lines(expected, index, index + 6)],
  ].join("\n");
}

/** Throws unless two traces are the same. It is many times quicker than `expect`, which a long run needs. */
export function assertSame(what, actual, expected) {
  const path = difference(actual, expected);
  if (!path) return;
  const at = (value, keys) => keys.reduce((inner, key) => inner?.[key], value);
  const entry = path.slice(0, actual[path[0]]?.[0] === "state" && path.length > 2 ? 3 : 1);
  const error = new Error(
    `${what}: at ${path.join(".")}, ${show(at(actual, path))} should be ${show(at(expected, path))}\n` +
      `  actual:   ${show(at(actual, entry))}\n  expected: ${show(at(expected, entry))}`,
  );
  if (Array.isArray(actual)) error.surroundings = () => surroundings(actual, expected, path[0]);
  throw error;
}
