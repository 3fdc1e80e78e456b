import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** Runs each trial in a new Node process. */
export async function openHost({ seconds, cpu }) {
  return {
    name: `Node ${process.versions.node}`,
    async measure(project, workload, contender) {
      const args = [
        join(project, "bench/trial.js"),
        workload,
        contender,
        "--seconds",
        `${seconds}`,
        ...(cpu ? ["--cpu"] : []),
      ];
      return Number.parseFloat(execFileSync(process.execPath, args, { encoding: "utf8", stdio: "pipe" }));
    },
    async close() {},
  };
}
