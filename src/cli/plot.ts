import { basename } from "node:path";
import type { Command } from "commander";
import type { Clip } from "../clips/clip.js";
import type { Track } from "../clips/track.js";
import { chooseClip, clipOption, warningsFor } from "./choose.js";
import { checkExtension, type OutputFormat } from "./destination.js";
import { openClips } from "./open.js";
import { warn } from "./output.js";
import { drawChart } from "./plot/chart.js";
import { countSampledNumbers, MAX_SAMPLED_NUMBERS } from "./plot/trace.js";
import { writeResult } from "./write-result.js";

const SVG: OutputFormat = { name: "SVG", extension: ".svg" };
const MAX_TRACKS = 500;

interface PlotOptions {
  readonly clip?: string;
  readonly track?: string[];
  readonly out?: string;
}

export function addPlot(program: Command): void {
  program
    .command("plot")
    .description("draw a clip's curves and markers as an SVG")
    .argument("<file>", "a glTF, Lottie or clip JSON file")
    .addOption(clipOption())
    .option(
      "--track <index|text>",
      'only the track at this index, or those with this text in "name.property" (repeatable)',
      (wanted: string, earlier: string[] = []) => [...earlier, wanted],
    )
    .option("--out <file>", "where to write (default: standard output)")
    .action(plot);
}

async function plot(path: string, options: PlotOptions): Promise<void> {
  const { out = "-" } = options;
  checkExtension(out, SVG);
  const file = await openClips(path, "plot");
  const clip = chooseClip(path, file, options.clip);
  const tracks = options.track ? chooseTracks(path, clip, options.track) : clip.tracks;
  const drawn = firstThatFit(tracks);
  const lines = drawChart(basename(path), clip, drawn).map((line) => `${line}\n`);
  await writeResult(out, lines, SVG, file);
  warn(warningsFor(file, options.clip));
  if (drawn.length < tracks.length) warn([`only ${drawn.length} of ${tracks.length} tracks are drawn. See --track.`]);
}

/** As many of the first tracks as one plot can hold, and at least one. */
function firstThatFit(tracks: readonly Track[]): Track[] {
  const fitting: Track[] = [];
  let numbers = 0;
  for (const track of tracks.slice(0, MAX_TRACKS)) {
    numbers += countSampledNumbers(track);
    if (numbers > MAX_SAMPLED_NUMBERS && fitting.length > 0) break;
    fitting.push(track);
  }
  return fitting;
}

function chooseTracks(path: string, { tracks }: Clip, wanted: readonly string[]): Track[] {
  const chosen = wanted.flatMap((text) => {
    const found = tracks.filter(({ id, name, property }) =>
      /^\d+$/.test(text) ? id === Number(text) : `${name}.${property}`.toLowerCase().includes(text.toLowerCase()),
    );
    if (found.length > 0) return found;
    throw new Error(`${path}: no track matches ${JSON.stringify(text)}. "escapement info" lists them.`);
  });
  return [...new Set(chosen)];
}
