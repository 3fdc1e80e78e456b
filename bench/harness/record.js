import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem, type } from "node:os";
import { drawChart } from "./chart.js";
import { contendersOf, formatTable, labelOf } from "./report.js";

const PACKAGES = { gsap: "gsap", anime: "animejs", motion: "motion", tweenjs: "@tweenjs/tween.js", three: "three" };

const inProject = (path) => new URL(`../../${path}`, import.meta.url);
const versionIn = (folder) => JSON.parse(readFileSync(inProject(`${folder}/package.json`), "utf8")).version;

function describeSetting(results, host) {
  const machine = `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB`;
  const peers = contendersOf(results)
    .filter((name) => name in PACKAGES)
    .map((name) => `${labelOf(name)} ${versionIn(`node_modules/${PACKAGES[name]}`)}`);
  return `Measured on ${machine}, ${type()}, with ${[host, `Escapement ${versionIn(".")}`, ...peers].join(", ")}.`;
}

/** Replaces what stands between a group's marks in docs/performance.md, and redraws the chart with the speed group. */
export function record(group, results, host) {
  const page = inProject("docs/performance.md");
  const text = readFileSync(page, "utf8");
  const marked = new RegExp(`(?<=<!-- figures: ${group} -->\n)[^]*?(?=<!-- end -->)`);
  if (!marked.test(text)) throw new Error(`docs/performance.md has no marks for the figures of ${group}.`);
  const chart = group === "speed" ? ["![Milliseconds a frame, for each workload and library](performance.svg)"] : [];
  const figures = [...chart, formatTable(results), describeSetting(results, host)].join("\n\n");
  if (group === "speed") writeFileSync(inProject("docs/performance.svg"), drawChart(results));
  writeFileSync(
    page,
    text.replace(marked, () => `\n${figures}\n\n`),
  );
}
