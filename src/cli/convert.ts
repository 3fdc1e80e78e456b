import type { Command } from "commander";
import { writeClipPages } from "../formats/clip-json/file-writer.js";
import { checkExtension, type OutputFormat } from "./destination.js";
import { openClips } from "./open.js";
import { warn } from "./output.js";
import { writeResult } from "./write-result.js";

const CLIP_JSON: OutputFormat = { name: "clip JSON", extension: ".json" };

export function addConvert(program: Command): void {
  program
    .command("convert")
    .description("write a file's clips as clip JSON")
    .argument("<in>", "a glTF, Lottie or clip JSON file")
    .argument("<out>", 'the file to write, whole or not at all ("-" for standard output)')
    .action(convert);
}

async function convert(input: string, output: string): Promise<void> {
  checkExtension(output, CLIP_JSON);
  const file = await openClips(input, "convert");
  // Buffers lie outside the JavaScript heap, which a few hundred megabytes of text would fill.
  const pages: Buffer[] = [];
  writeClipPages(file.clips, (page) => pages.push(Buffer.from(page)));
  await writeResult(output, pages, CLIP_JSON, file);
  warn(file.warnings);
}
