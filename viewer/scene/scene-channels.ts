import type { X3dRoutedField, X3dScene } from "escapement/x3d";
import { evenTimes } from "../page/numbers.js";
import { type Channel, type ChannelGroup, CURVE_STEPS } from "../playback/playback.js";
import type { Replay } from "./replay.js";
import { componentsOf } from "./values.js";

/** The routed fields, with those that lead no further first: they are what a scene is for. */
export function resultsFirst({ routes, routedFields }: X3dScene): X3dRoutedField[] {
  const senders = new Set(routes.map(({ from }) => from.def));
  return routedFields.toSorted((a, b) => +senders.has(a.def) - +senders.has(b.def));
}

/** The routed fields that hold numbers, by node. */
export function sceneChannels(scene: X3dScene, replay: Replay): ChannelGroup[] {
  const groups = new Map<string, Channel[]>();
  for (const { def, field } of resultsFirst(scene).filter(({ type }) => !/String|Image/.test(type))) {
    const value = () => componentsOf(scene.get(def, field));
    if (!groups.has(def)) groups.set(def, []);
    groups.get(def)?.push({
      node: def,
      property: field,
      value,
      trace(duration) {
        const instants = new Set([...evenTimes(duration, CURVE_STEPS), ...replay.inputs.map(({ time }) => time)]);
        const times = [...instants].sort((a, b) => a - b);
        return { times, values: replay.survey(times, value) };
      },
      moves: () => true,
    });
  }
  return Array.from(groups, ([name, channels]) => ({ name, depth: 0, channels }));
}
