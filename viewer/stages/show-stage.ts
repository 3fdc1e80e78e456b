import type { Timeline } from "escapement";
import { byId, onResize } from "../page/dom.js";
import { evenTimes } from "../page/numbers.js";
import type { Playback } from "../playback/playback.js";
import type { Retargeting } from "../retarget/retargeting.js";
import type { Stage } from "./stage.js";

const POSES_MEASURED = 23;

/** Puts a stage on the page and keeps it drawn. Returns the function that fits its view to the motion anew. */
export function showStage(stage: Stage, retargeting: Retargeting, playback: Playback, signal: AbortSignal): () => void {
  const fit = () => stage.fit(posesOf(retargeting.timeline(stage.binding)));
  const layOut = () => {
    stage.resize(byId("stage").clientWidth, byId("stage").clientHeight);
    playback.moved.flush();
  };
  fit();
  byId("stage").replaceChildren(stage.element);
  playback.moved.watch(() => stage.draw(playback.time));
  stage.onViewChange?.(playback.moved.notify);
  onResize(byId("stage"), signal, layOut);
  return () => {
    fit();
    layOut();
  };
}

/** Takes a timeline through its motion, and then puts back the pose that it found. */
function* posesOf(timeline: Timeline): Generator<number> {
  for (const time of evenTimes(timeline.duration, POSES_MEASURED)) {
    timeline.seek(time);
    yield time;
  }
  timeline.reset();
}
