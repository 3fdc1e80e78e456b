import { defaultClock as clock, MediaTimer, Router, Sequence, stagger, tween, tweenValue } from "escapement";
import { mediaClient, style } from "escapement/dom";

const $ = (selector) => document.querySelector(selector);
const ring = style($("#ring"));
const captions = document.querySelectorAll(".caption");
const letters = Array.from("FIRST LIGHT", (textContent) =>
  $("#title").appendChild(Object.assign(document.createElement("span"), { textContent })),
);

/** Raises an element into view, holds it for `seconds`, and lets it drift away. */
function show(element, seconds) {
  const view = style(element);
  return new Sequence()
    .add(tween(view, { y: 0, opacity: 1 }, { from: { y: 14, opacity: 0 }, duration: 0.5, ease: "cubicOut" }))
    .addInterval(seconds)
    .add(tween(view, { y: -8, opacity: 0 }, { duration: 0.4, ease: "quadIn" }));
}

function showHeight(kilometres) {
  $("#height").textContent = `${Math.round(kilometres)} km`;
}

const title = stagger(letters, 0.05, (letter) => show(letter, 1.2));
const lockOn = tween(
  ring,
  { scale: 1, opacity: 1 },
  { from: { scale: 3, opacity: 0 }, duration: 0.6, ease: "backOut" },
);

// The times are the video's: its rocket flies from 2 s to 9 s.
const overlay = new Sequence()
  .insert(0.1, title)
  .insert(1.4, lockOn)
  .insert(2, tween(ring, { left: "76%" }, { from: { left: "24%" }, duration: 7, ease: "cubicIn" }))
  .join(tween(ring, { top: "27%" }, { from: { top: "72%" }, duration: 7, ease: "sineInOut" }))
  .join(tween(style($("#ring i")), { angle: 540 }, { duration: 7, ease: "sineInOut" }))
  .join(tweenValue(0, 210, showHeight, { duration: 7, ease: "sineInOut" }))
  .insert(2, show(captions[0], 1.6))
  .insert(4.7, show(captions[1], 1.8))
  .insert(7.6, show(captions[2], 1.5));

// The timer takes its duration from its longest client, and waits until the video knows its own.
const timer = new MediaTimer(clock);
timer.addClient(mediaClient($("video")));
timer.addClient(overlay.seek(0));
timer.once("duration", () => {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) play();
});

new Router(clock).connect(timer, "fraction", $("#scrubber"), "valueAsNumber");
timer.on("mediaTime", (seconds) => {
  $("#time").value = `${seconds.toFixed(2)} s`;
});
timer.on("isActive", (active) => {
  $("#play").textContent = active ? "Pause" : "Play";
});

// A media timer is steered by telling it when: here, always now.
function play() {
  timer.playTime = clock.time;
  timer.loop = true;
}

$("#play").onclick = () => {
  if (timer.isActive) timer.stopTime = clock.time;
  else play();
};
$("#scrubber").oninput = ({ target }) => {
  const seconds = target.valueAsNumber * (timer.duration ?? 0);
  timer.stopTime = clock.time;
  timer.mediaTime = seconds;
};
$("#rate").onchange = ({ target }) => {
  timer.rate = Number(target.value);
};
