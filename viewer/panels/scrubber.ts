import { byId, html, onResize, styled } from "../page/dom.js";
import { clamp, roundStep } from "../page/numbers.js";
import { formatTime } from "../page/text.js";
import type { Playback } from "../playback/playback.js";
import { showMarkers } from "./markers.js";
import { goTo } from "./transport.js";

const LEAST_TICK_PIXELS = 64;

/** Shows the ruler, the markers and the playhead. The scrubber is a native slider, unseen, that lies over the ruler. */
export function showScrubber(playback: Playback, signal: AbortSignal): void {
  const slider = byId<HTMLInputElement>("scrubber");
  const ruler = byId("ruler");
  // A slider's value has fewer digits than a time, so its end is not quite the duration.
  slider.oninput = () => goTo(playback, +slider.value > playback.duration - 1e-9 ? playback.duration : +slider.value);
  scrubBelowRuler(playback);

  const draw = () => {
    slider.max = `${playback.duration}`;
    ruler.replaceChildren(...ticks(playback.duration, ruler.clientWidth));
    showMarkers(playback, ruler.clientWidth);
  };
  onResize(ruler, signal, draw);
  playback.reshaped.watch(draw);

  playback.moved.watch(() => {
    slider.value = `${playback.time}`;
    // A screen reader would otherwise read out every frame.
    if (!playback.playing) slider.ariaValueText = `${formatTime(playback.time)} seconds`;
    for (const id of ["playhead", "playhead-cap"]) styled(byId(id), { at: playback.time / playback.duration || 0 });
  });
}

/** A press or a drag in a curve, or between markers, scrubs too. */
function scrubBelowRuler(playback: Playback): void {
  const sheet = byId("sheet");
  sheet.onpointerdown = (down) => {
    const { left, right, width } = byId("ruler").getBoundingClientRect();
    const isOnControl = (down.target as Element).closest("button, input");
    if (down.button !== 0 || isOnControl || down.clientX < left || down.clientX > right) return;
    const follow = ({ clientX }: PointerEvent) =>
      goTo(playback, playback.duration * clamp((clientX - left) / width, 0, 1));
    sheet.setPointerCapture(down.pointerId);
    sheet.onpointermove = sheet.onpointerup = follow;
    // A finger may be about to scroll.
    if (down.pointerType !== "touch") follow(down);
  };
  sheet.onlostpointercapture = () => {
    sheet.onpointermove = sheet.onpointerup = null;
  };
}

function ticks(duration: number, width: number): HTMLElement[] {
  if (duration === 0 || width === 0) return [];
  const step = roundStep((duration * LEAST_TICK_PIXELS) / width);
  return Array.from({ length: Math.ceil(duration / step - 0.3) }, (_, index) =>
    styled(html("span", {}, `${Number((index * step).toPrecision(6))}`), { at: (index * step) / duration }),
  );
}
