import { createRequire } from "node:module";
import { Command } from "commander";
import { addConvert } from "./convert.js";
import { addInfo } from "./info.js";
import { note } from "./output.js";
import { addPlay } from "./play.js";
import { addPlot } from "./plot.js";
import { addView } from "./view.js";

const { version } = createRequire(import.meta.url)("../../package.json");

/** The command with its subcommands and flags. The API check reads it without running it. */
export const program = new Command("escapement")
  .description("Inspect, play, convert, plot and view animation files. With no arguments, play a built-in clip.")
  .version(version)
  .configureOutput({ outputError: (message) => note(message.replace(/^error: |\n$/g, "").replace("\n(", " (")) });
for (const addCommand of [addInfo, addPlay, addConvert, addPlot, addView]) addCommand(program);
