import { Clip } from "escapement";
import type { OpenedClips } from "./files/opened.js";
import { saveClip, savedName } from "./files/save.js";
import { byId } from "./page/dom.js";
import { showNotice, showProblem } from "./page/messages.js";
import { Slot } from "./page/slot.js";
import { counted } from "./page/text.js";
import { markEdited, showClipList } from "./panels/clip-list.js";
import { showEventLog } from "./panels/event-log.js";
import { showPlayback } from "./panels/show-playback.js";
import { showWarnings } from "./panels/warnings.js";
import { trackChannel } from "./playback/clip-channels.js";
import { nodesOf } from "./playback/clip-nodes.js";
import { ClipPlayback } from "./playback/clip-playback.js";
import { bake } from "./retarget/bake.js";
import { showRetargetPanel } from "./retarget/panel.js";
import { Retargeting } from "./retarget/retargeting.js";
import { chooseStage } from "./stages/choose-stage.js";
import { hierarchyOf } from "./stages/model/hierarchy.js";
import { disposeModel } from "./stages/model/model.js";
import { showStage } from "./stages/show-stage.js";

/** Shows a file of clips, one clip at a time, until the signal aborts. Each clip keeps its retargeting meanwhile. */
export function showClips(file: OpenedClips, signal: AbortSignal): void {
  const { clips, model, artworks = [] } = file;
  const slot = new Slot(signal);
  const edits = (clips.length > 0 ? clips : [new Clip({ tracks: [] })]).map((clip) => new Retargeting(clip));
  signal.addEventListener("abort", () => {
    if (model) disposeModel(model);
    for (const artwork of artworks) artwork.dispose();
    const isLost = edits.some(({ unsaved, tracks }) => unsaved && tracks.length > 0);
    if (isLost) showNotice(`Your retargeting of ${file.name} was not saved, and has been dropped.`);
  });
  showClipList(clips, (index) => showClip(file, edits[index], slot.next()));
  showClip(file, edits[0], slot.next());
}

function showClip(file: OpenedClips, retargeting: Retargeting, signal: AbortSignal): void {
  const { clip } = retargeting;
  const nodes = nodesOf(clip, file.model ? hierarchyOf(file.model, clip) : clip.nodes);
  const stage = chooseStage(file, retargeting, nodes, showWarnings(file.warnings), signal);
  const playback = new ClipPlayback(retargeting.timeline(stage.binding).seek(0), showEventLog(signal), signal);
  const refit = showStage(stage, retargeting, playback, signal);

  const groups = nodes.map(({ name, depth, tracks }) => ({
    name,
    depth,
    channels: tracks.map((track) => trackChannel(track, clip, playback, (time) => retargeting.sample(track, time))),
  }));
  showRetargetPanel(retargeting, nodes, stage, playback, refit);
  showPlayback(playback, groups, signal);
  playback.reshaped.watch(() => markEdited(file.clips.indexOf(clip), retargeting.tracks.length > 0));
  byId("file-facts").textContent = [
    file.format,
    counted(file.clips.length, "clip"),
    counted(clip.tracks.length, "track"),
  ].join(" · ");
  byId("save").onclick = () => save(file, retargeting).catch(showProblem);
}

async function save(file: OpenedClips, retargeting: Retargeting): Promise<void> {
  saveClip(await bake(retargeting), savedName(file, retargeting.clip));
  retargeting.unsaved = false;
}
