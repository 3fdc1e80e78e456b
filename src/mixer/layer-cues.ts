// Which layer gives a marker, and enters its span.
import { directionOf } from "../time/startable.js";
import { endSpan, enterSpan, entersSpan } from "../timelines/spans.js";
import { CUES, type Effects } from "../transport/content.js";
import { isMirrored } from "../transport/course.js";
import { heaviestOf, passGroupCue } from "./group-cues.js";
import type { CuePassage, LayerContent } from "./layer-content.js";
import { syncGroup } from "./sync-group.js";

/** Gives the cue that a layer has just passed, if it is that layer's turn. `layers` are all the mixer's. */
export function giveCue(layer: LayerContent, layers: readonly LayerContent[], passage: CuePassage): void {
  const { index, backward, effects, isPlayed } = passage;
  const group = syncGroup(layers, layer.groupKey());
  if (!group.includes(layer)) {
    if (layer.isAudible()) announce(layer, index, backward, effects);
  } else if (isPlayed && group.every(({ tally }) => tally)) {
    const isReverse = backward !== isMirrored(layer.transport);
    const [member, cue] = passGroupCue(group, [layer, index], isReverse) ?? [];
    if (member) announce(member, cue as number, isReverse !== isMirrored(member.transport), effects);
  } else if (heaviestOf(group) === layer) announce(layer, index, backward, effects);
}

/** In a sync group, the layer may have passed the cue a little earlier, and so have left its span already. */
function announce(layer: LayerContent, index: number, backward: boolean, effects: Effects): void {
  const { clip, excerpt } = layer.bound;
  const cue = excerpt.cues[index];
  if (effects & CUES && cue.edge !== "end") {
    layer.emitMarker("marker", clip.markers[cue.marker], directionOf(backward !== excerpt.isReversed));
  }
  if (!entersSpan(cue, backward, effects)) return;
  enterSpan(layer, cue);
  const exit = excerpt.cues.findIndex((other) => other.marker === cue.marker && other !== cue);
  const { mark } = layer.transport.cursor;
  if (mark <= Math.min(index, exit) || mark > Math.max(index, exit)) endSpan(layer, cue.marker, "completed");
}
