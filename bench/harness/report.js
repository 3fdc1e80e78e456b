import { againstRatios, THEN } from "./against.js";

const LABELS = {
  escapement: "Escapement",
  gsap: "GSAP",
  anime: "anime.js",
  motion: "Motion",
  tweenjs: "tween.js",
  three: "three.js",
  loop: "bare loop",
  base: "base",
  case: "case",
};

export const labelOf = (contender) => LABELS[contender];

export const formatNumber = (number) =>
  number.toLocaleString("en", number >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });

/** The contenders that have a figure in any of the results, in the order of every table and chart. */
export const contendersOf = (results) =>
  Object.keys(LABELS).filter((name) => results.some(({ figures }) => name in figures));

/** The ratio of each round, and their median, by which a result is judged. */
export function judge({ workload: { target }, figures, rounds }) {
  const byRound = (Object.values(rounds)[0] ?? []).map((_, round) =>
    Object.fromEntries(Object.entries(rounds).map(([name, each]) => [name, each[round]])),
  );
  const ratioOf = (round) => target.judge(round, []).ratio;
  const sorted = byRound.toSorted((a, b) => ratioOf(a) - ratioOf(b));
  const hasMiddle = sorted.length % 2 === 1 && ratioOf(sorted[0]) !== undefined;
  return { ...target.judge(hasMiddle ? sorted[sorted.length >> 1] : figures, byRound), ratios: sorted.map(ratioOf) };
}

const formatRange = (numbers) =>
  numbers.length > 1 ? ` (${formatNumber(Math.min(...numbers))} to ${formatNumber(Math.max(...numbers))})` : "";

function verdictOf(result) {
  const { ratio, ratios, met } = judge(result);
  return [
    ratio === undefined ? "" : `${formatNumber(ratio)}×${formatRange(ratios)}`,
    result.workload.target.text,
    met === undefined ? "" : met ? "met" : "MISSED",
  ];
}

/** One workload's result for the terminal, with the range of its rounds. `revision` is what `--against` named. */
export function formatResult(result, revision) {
  const { workload, figures, rounds } = result;
  const line = (name, label) =>
    `  ${label.padEnd(11)}${formatNumber(figures[name]).padStart(10)} ${workload.unit}${formatRange(rounds[name])}`;
  const lines = contendersOf([result]).flatMap((name) => [
    line(name, labelOf(name)),
    ...(name + THEN in figures ? [line(name + THEN, `  ${revision}`)] : []),
  ]);
  const [ratio, target, outcome] = verdictOf(result);
  const verdict = [
    ratio && `${"base" in figures ? "case ÷ base" : "best peer ÷ Escapement"} ${ratio}`,
    target && `target ${target}`,
    outcome,
    ...againstRatios(figures).map(([name, ratio]) => `${labelOf(name)} ÷ ${revision} ${formatNumber(ratio)}×`),
  ];
  return [`${workload.name}: ${workload.title}`, ...lines, `  ${verdict.filter(Boolean).join(", ")}`, ""].join("\n");
}

/** A group's results as a Markdown table. */
export function formatTable(results) {
  const contenders = contendersOf(results);
  const rows = results.map((result) => {
    const { workload, figures } = result;
    const cells = contenders.map((name) => (name in figures ? formatNumber(figures[name]) : ""));
    return [`\`${workload.name}\`: ${workload.title}`, workload.unit, ...cells, ...verdictOf(result)];
  });
  const head = ["workload", "unit", ...contenders.map(labelOf), "ratio", "target", "result"];
  const rule = ["---", "---", ...contenders.map(() => "--:"), "--:", "--:", "---"];
  return [head, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
