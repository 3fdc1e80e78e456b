import type { Track } from "escapement";
import { byId, html } from "../page/dom.js";
import { showProblem } from "../page/messages.js";
import { type AnimatedNode, nodeNameOf } from "../playback/clip-nodes.js";
import type { ClipPlayback } from "../playback/clip-playback.js";
import { outlineTimes, trackMoves } from "../playback/track-motion.js";
import type { Stage } from "../stages/stage.js";
import { RetargetForm } from "./form.js";
import { Handle, type Paths } from "./handle.js";
import type { Aim, Retargeting } from "./retargeting.js";

const MOST_TRACKS = 300;

/** Lets the user choose a moving position track, and put its end somewhere else. `refit` makes room on the stage. */
export function showRetargetPanel(
  retargeting: Retargeting,
  nodes: readonly AnimatedNode[],
  stage: Stage,
  playback: ClipPlayback,
  refit: () => void,
): void {
  const { clip } = retargeting;
  const positions = nodes.flatMap(({ tracks }) => tracks.filter(isPosition));
  const tracks = positions.slice(0, MOST_TRACKS).filter((track) => trackMoves(track, clip));
  const reset = byId<HTMLButtonElement>("retarget-reset");
  byId("retarget-form").hidden = byId("overlay").hidden = reset.hidden = tracks.length === 0;
  byId("retarget-help").textContent = "This clip has no position that moves.";
  if (tracks.length === 0) return;

  let track = retargeting.chosen ?? tracks[0];
  let paths: Paths;
  const update = () => playback.retarget(track.id, retargeting.optionsFor(track));
  const aim = (change: Partial<Aim>) => {
    try {
      retargeting.aim(track, { ...retargeting.wishFor(track), ...change });
    } catch (error) {
      showProblem(error);
    }
    update();
  };

  // The form is filled in at once, since a frame later the user may be typing in its next field.
  const finish = () => {
    refit();
    playback.reshaped.flush();
  };

  const handle = new Handle({ onMove: (to) => aim({ to }), onOutOfSight: refit });
  const form = new RetargetForm({
    onFit(fit) {
      const before = `${retargeting.endOf(track)}`;
      aim({ fit });
      if (`${retargeting.endOf(track)}` !== before) finish();
    },
    onEnd(axis, value) {
      aim(Number.isNaN(value) ? {} : { to: retargeting.wishFor(track).to.with(axis, value) });
      finish();
    },
  });
  reset.onclick = () => {
    retargeting.reset(track);
    update();
    finish();
  };
  const chooser = byId<HTMLSelectElement>("retarget-track");
  chooser.replaceChildren(...tracks.map((each) => html("option", { selected: each === track }, labelOf(each, tracks))));
  chooser.onchange = () => {
    track = retargeting.chosen = tracks[chooser.selectedIndex];
    playback.reshaped.flush();
  };

  playback.reshaped.watch(() => {
    const { fit } = retargeting.wishFor(track);
    const times = outlineTimes(track, clip);
    form.show(fit, retargeting.endOf(track), fit === "stretch" ? retargeting.returningAxes(track) : []);
    reset.disabled = !retargeting.tracks.includes(track);
    paths = {
      authored: times.map((time) => track.sample(time)),
      present: times.map((time) => retargeting.sample(track, time)),
    };
    playback.moved.notify();
  });
  playback.moved.watch(() => handle.draw(stage.spaceOf(track), paths));
}

function isPosition({ property, width }: Track): boolean {
  return property === "position" && (width === 2 || width === 3);
}

function labelOf(track: Track, all: readonly Track[]): string {
  const repeats = track.name !== "" && all.some((other) => other !== track && other.name === track.name);
  return repeats ? `${track.name} (${track.nodeId ?? track.id})` : nodeNameOf(track);
}
