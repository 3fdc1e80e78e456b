import type { Command } from "commander";
import type { Clip } from "../clips/clip.js";
import type { X3dScene } from "../formats/x3d/index.js";
import { jsonLines } from "./json-lines.js";
import { type Opened, open } from "./open.js";
import { print } from "./output.js";
import { table } from "./table.js";
import { counted, printable, rounded } from "./text.js";

const FORMAT_NAMES = { gltf: "glTF", lottie: "Lottie", "clip-json": "clip JSON" };

export function addInfo(program: Command): void {
  program
    .command("info")
    .description("list a file's clips, tracks and markers, or a scene's timers and routes")
    .argument("<file>", "a glTF, Lottie, clip JSON, X3D or VRML file")
    .option("--json", "print JSON")
    .action(info);
}

async function info(path: string, { json }: { json?: boolean }): Promise<void> {
  const file = await open(path);
  await print(json ? jsonLines(summarize(file)) : describe(path, file));
}

function summarize(file: Opened) {
  const { format, warnings } = file;
  if (file.format === "x3d") {
    const { timers, sensors, routes } = file.scene;
    return { format, timers, sensors, routes, warnings };
  }
  const clips = file.clips.map(({ name, duration, tracks, markers }) => ({
    name,
    duration,
    tracks: tracks.map(({ id, nodeId = null, name, property, width }) => ({ id, nodeId, name, property, width })),
    markers,
  }));
  return { format, clips, warnings };
}

function* describe(path: string, file: Opened): Generator<string> {
  if (file.format === "x3d") yield* describeScene(path, file.scene);
  else {
    yield `${printable(path)}: ${FORMAT_NAMES[file.format]}, ${counted(file.clips.length, "clip")}`;
    for (const [index, clip] of file.clips.entries()) yield* describeClip(clip, index);
  }
  if (file.warnings.length > 0) yield "";
  for (const warning of file.warnings) yield `warning: ${printable(warning)}`;
}

function* describeClip({ name, duration, tracks, markers }: Clip, index: number): Generator<string> {
  const counts = `${counted(tracks.length, "track")}, ${counted(markers.length, "marker")}`;
  yield "";
  yield `clip ${index} "${printable(name)}": ${rounded(duration)} s, ${counts}`;
  yield* table(
    ["track", "node", "name", "property"],
    tracks.map((track) => [`${track.id}`, track.nodeId ?? "", track.name, track.property]),
  );
  yield* table(
    ["marker", "start", "duration"],
    markers.map((marker) => [marker.name, rounded(marker.start), rounded(marker.duration)]),
  );
}

function* describeScene(path: string, { timers, sensors, routes }: X3dScene): Generator<string> {
  yield `${printable(path)}: X3D scene, ${counted(timers.length, "timer")}, ${counted(routes.length, "route")}`;
  yield* table(
    ["timer", "cycle", "loop", "enabled"],
    timers.map(({ def, cycleInterval, loop, enabled }) => [def, rounded(cycleInterval), `${loop}`, `${enabled}`]),
  );
  yield* table(
    ["sensor", "type", "outputs"],
    sensors.map(({ def, type, outputs }) => [def, type, outputs.map(({ field }) => field).join(", ")]),
  );
  yield* table(
    ["route from", "to", "type"],
    routes.map(({ from, to, type }) => [`${from.def}.${from.field}`, `${to.def}.${to.field}`, type]),
  );
}
