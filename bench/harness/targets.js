// A target has a `text`, and `judge(figures, rounds)`, which gives `{ ratio, met }`. `rounds` lists the figures of each
// round, and `figures` has their medians. A figure that was not measured is undefined.

const PEERS = ["gsap", "anime", "motion", "tweenjs", "three"];

function bestPeerOverOurs(figures) {
  const peers = PEERS.map((peer) => figures[peer]).filter((figure) => figure !== undefined);
  return peers.length > 0 ? Math.min(...peers) / figures.escapement : Number.NaN;
}

function target(text, ratioOf, isMet) {
  return {
    text,
    judge(figures, rounds) {
      const ratio = ratioOf(figures);
      return Number.isNaN(ratio) ? {} : { ratio, met: isMet?.(ratio, rounds) };
    },
  };
}

/** The best peer's figure is at least `factor` times ours. */
export const aheadBy = (factor) => target(`≥ ${factor}×`, bestPeerOverOurs, (ratio) => ratio >= factor);

/** The same in every round. */
export const alwaysAheadBy = (factor) =>
  target(`≥ ${factor}× in every round`, bestPeerOverOurs, (_, rounds) =>
    rounds.every((figures) => bestPeerOverOurs(figures) >= factor),
  );

/** Our figure is at most `limit`, whatever the peers do. */
export const atMost = (limit, unit) => ({
  text: `≤ ${limit.toLocaleString("en")} ${unit}`,
  judge(figures) {
    const ours = figures.escapement ?? figures.case;
    return ours === undefined ? {} : { ratio: aheadBy(1).judge(figures).ratio, met: ours <= limit };
  },
});

const caseOverBase = (figures) => figures.case / figures.base;

/** The figure of the contender `case` is at most `factor` times that of `base`. */
export const growsAtMost = (factor) => target(`≤ ${factor}×`, caseOverBase, (ratio) => ratio <= factor);

/** `case` is compared with `base`, and nothing is promised. */
export const stated = target("", caseOverBase);
