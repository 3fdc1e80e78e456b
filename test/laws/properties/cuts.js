import { pick } from "../programs/parts.js";

/** The steps into which a program's own slicings cut a wait. */
export const cutsOf =
  ({ slicings }) =>
  (wait, index) => {
    const slicing = pick(slicings, index);
    if (typeof slicing === "number") return Array(slicing).fill(wait / slicing);
    const ends = [...slicing, 1].sort((a, b) => a - b).map((fraction) => fraction * wait);
    return ends.map((end, at) => end - (ends[at - 1] ?? 0));
  };
