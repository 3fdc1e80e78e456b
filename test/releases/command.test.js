import { Command, Option } from "commander";
import { expect, test } from "vitest";
import { commandBreaks, describeCommand } from "../../scripts/releases/command.js";

const format = (...choices) => new Option("--format <name>").choices(choices);

const RELEASED = {
  name: "play",
  inputs: ["<file>", "[clip]"],
  fps: new Option("-f, --fps <number>"),
  json: new Option("--json"),
  format: format("csv", "table"),
};

function described(changes) {
  const { name, inputs, ...options } = { ...RELEASED, ...changes };
  const program = new Command("tool");
  const play = program.command(name).arguments(inputs.join(" "));
  for (const option of Object.values(options)) if (option) play.addOption(option);
  // A record has been through JSON.
  return JSON.parse(JSON.stringify(describeCommand(program)));
}

test.each([
  ["It is gone.", { name: "run" }],
  ["--json: It is gone.", { json: undefined }],
  ["-f: It is gone.", { fps: new Option("--fps <number>") }],
  ["argument 2: It is gone.", { inputs: ["<file>"] }],
  ["argument 2: It is now required.", { inputs: ["<file>", "<clip>"] }],
  ["--out: It is now required.", { out: new Option("--out <file>").makeOptionMandatory() }],
  ["--json: It takes another number of values.", { json: new Option("--json <indent>") }],
  ["--format: It no longer takes table.", { format: format("csv", "jsonl") }],
])("the check says: %s", (problem, changes) => {
  expect(commandBreaks(described(), described(changes))).toEqual([`tool play: ${problem}`]);
});

test("a flag that took any value may not get choices", () => {
  const free = described({ format: new Option("--format <name>") });
  expect(commandBreaks(free, described())).toEqual(["tool play: --format: It no longer takes any value."]);
});

test("new flags, choices and optional arguments break nothing", () => {
  const changes = { inputs: ["[file]", "[clip]", "[more]"], out: new Option("--out <file>") };
  expect(commandBreaks(described(), described({ ...changes, format: format("csv", "table", "jsonl") }))).toEqual([]);
});
