// Runs workloads in interleaved rounds, each trial in a process of its own, and compares the medians.
import { Option, program } from "commander";
import { root } from "../scripts/run.js";
import { isBehind, isOurs, prepareRevision, THEN } from "./harness/against.js";
import { positiveNumber, withTimingOptions } from "./harness/options.js";
import { record } from "./harness/record.js";
import { formatResult, judge } from "./harness/report.js";
import { BROWSER_GROUPS } from "./workloads/browser.js";
import { GROUPS } from "./workloads/index.js";

const DEFAULT_GROUPS = ["speed", "memory", "rollback", "saving", "browser"];

const listOf = (groups) =>
  Object.entries(groups).map(([group, workloads]) => `  ${group}: ${workloads.map(({ name }) => name).join(" ")}`);

withTimingOptions(program)
  .argument("[names...]", 'workloads, groups or "all"; by default speed, memory, rollback and saving')
  .option("--only <contenders>", "such as escapement,gsap", (text) => text.split(","))
  .option("--rounds <n>", "how many trials each contender has (default: 1 to 5, by workload)", positiveNumber)
  .option("--against <revision>", "also measure Escapement as it was at this git revision")
  .addOption(new Option("--browser", "run in the Chromium on PATH").conflicts("cpu"))
  .addOption(
    new Option("--record", "write the groups' figures into docs/performance.md").conflicts(["only", "cpu", "against"]),
  )
  .addHelpText("after", ["", "Groups and workloads:", ...listOf(GROUPS), ...listOf(BROWSER_GROUPS)].join("\n"))
  .parse();

const options = program.opts();
const groups = choose(options.browser ? BROWSER_GROUPS : GROUPS, program.args);
const revision = await (options.against &&
  prepareRevision(options.against).catch((error) => program.error(`error: ${error.message}`)));
const { openHost } = await import(options.browser ? "./harness/chromium.js" : "./harness/node.js");
const host = await openHost(options);
const missed = [];
const slower = [];
try {
  for (const [group, workloads] of groups) {
    const results = [];
    for (const workload of workloads) {
      const result = await compare(workload);
      console.log(formatResult(result, options.against));
      if (isBehind(result.rounds)) slower.push(workload.name);
      if (judge(result).met === false) missed.push(workload.name);
      results.push(result);
    }
    if (options.record && results.every(({ failed }) => !failed)) record(group, results, host.name);
  }
} finally {
  await host.close();
}
if (missed.length > 0) console.log(`MISSED: ${missed.join(" ")}`);
if (slower.length > 0) console.log(`BEHIND ${options.against} in every round: ${slower.join(" ")}`);

/** The chosen workloads, as pairs of a group's name and those of its workloads. */
function choose(groups, names) {
  const known = ["all", ...Object.keys(groups)];
  const workloads = Object.values(groups).flat();
  if (!options.record) known.push(...workloads.map(({ name }) => name));
  for (const name of names)
    if (!known.includes(name)) program.error(`error: ${name} is not one of ${known.join(", ")}.`);
  for (const name of options.only ?? []) {
    if (!workloads.some(({ contenders }) => name in contenders))
      program.error(`error: no contender is called ${name}.`);
  }
  const wanted = (...keys) => keys.some((key) => (names.length > 0 ? names : DEFAULT_GROUPS).includes(key));
  return Object.entries(groups)
    .map(([group, members]) => [group, members.filter(({ name }) => wanted("all", group, name))])
    .filter(([, members]) => members.length > 0);
}

async function compare(workload) {
  // Both sides of a comparison with ourselves count as Escapement.
  const isChosen = (name) =>
    !options.only || options.only.includes("case" in workload.contenders ? "escapement" : name);
  const contenders = Object.keys(workload.contenders)
    .filter(isChosen)
    .flatMap((name) => (revision && isOurs(name) ? [name, name + THEN] : name));
  const measure = (name) => host.measure(name.endsWith(THEN) ? revision : root, workload.name, name.replace(THEN, ""));
  const rounds = {};
  const failures = new Set();
  for (let round = 0; round < (options.rounds ?? workload.rounds ?? 3); round++) {
    for (const name of contenders.filter((name) => !failures.has(name))) {
      try {
        rounds[name] = [...(rounds[name] ?? []), await measure(name)];
      } catch (error) {
        console.error(`FAILED: ${workload.name}, ${name}\n${error.message}`);
        process.exitCode = 1;
        failures.add(name);
        delete rounds[name];
      }
    }
    contenders.push(...contenders.splice(0, 1));
  }
  const figures = Object.fromEntries(Object.entries(rounds).map(([name, figures]) => [name, median(figures)]));
  return { workload, rounds, figures, failed: failures.size > 0 };
}

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
