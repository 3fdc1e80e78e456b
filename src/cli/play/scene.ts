import type { OpenedScene } from "../open.js";
import type { Send } from "./arguments.js";
import { checkFrameSize, frameTimes, type Playback, type Row } from "./playback.js";

interface SceneRun {
  readonly fps: number;
  readonly seconds: number;
  readonly sends: readonly Send[];
}

/** Tries the events on a spare copy of the scene, so that a wrong one is refused before any row is printed. */
export function rehearse({ scene }: OpenedScene, sends: readonly Send[], seconds: number): void {
  for (const { text, time, def, field, value } of sends) {
    if (time > seconds) throw new Error(`--send ${text}: the run ends before that, at ${seconds} s. See --for.`);
    try {
      scene.send(def, field, value);
    } catch (cause) {
      throw new Error(`--send ${text}: ${(cause as Error).message}`, { cause });
    }
  }
}

/** Runs a scene, sends each event at its own instant, and reports the fields that routes lead to. */
export function playScene({ scene, clock }: OpenedScene, { fps, seconds, sends }: SceneRun): Playback {
  const channels = scene.routedFields.map(({ def, field }) => ({ nodeId: def, name: def, property: field }));

  function* rows(): Generator<Row> {
    const waiting = sends.toSorted((a, b) => a.time - b.time);
    for (const time of frameTimes(fps, seconds)) {
      while (waiting[0]?.time <= time) deliver(waiting.shift() as Send);
      clock.advanceTo(time);
      for (const channel of channels) {
        const value = scene.get(channel.name, channel.property);
        checkFrameSize(sizeOf(value));
        yield { time: clock.time, channel, value };
      }
    }
  }

  function deliver({ time, def, field, value }: Send): void {
    clock.advanceTo(time);
    scene.send(def, field, value);
  }

  return { channels, rows: rows() };
}

/** A string counts as one number for each character. */
function sizeOf(value: unknown): number {
  if (Array.isArray(value)) return value.reduce((sum: number, item) => sum + Math.max(1, sizeOf(item)), 0);
  return typeof value === "string" ? value.length : 1;
}
