import { describe, test } from "vitest";

/**
 * Gives a `describe` for suites that need more than Node. Their `tag` leaves them out of `npm test`. When they are asked
 * for and what they `need` was not `found`, they fail in CI, and elsewhere say that they are skipped.
 */
export function describeWith(tag, need, found) {
  if (found) return (name, define) => describe(name, { tags: [tag] }, define);
  return (name) =>
    test(name, { tags: [tag] }, ({ skip }) => {
      if (process.env.CI) throw new Error(`This suite needs ${need}.`);
      console.warn(`Skipped "${name}": it needs ${need}.`);
      skip();
    });
}
