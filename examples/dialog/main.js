import { defaultClock, Sequence, spring, stagger, tween } from "escapement";
import { style } from "escapement/dom";

const $ = (selector) => document.querySelector(selector);
const dialog = $("dialog");
const form = $("form");

const fadeIn = (element, duration) => tween(style(element), { opacity: 1 }, { from: { opacity: 0 }, duration });
const slideIn = (element) =>
  tween(style(element), { y: 0, opacity: 1 }, { from: { y: 20, opacity: 0 }, duration: 0.35, ease: "cubicOut" });

// Only the way in is described. Each `from` stands until its tween begins, so a row that waits does not flash.
const entrance = new Sequence()
  .add(fadeIn($("#scrim"), 0.3))
  .join(fadeIn(dialog, 0.15))
  .join(spring(style(dialog), { y: 0, scale: 1 }, { from: { y: 48, scale: 0.85 }, duration: 0.7, bounce: 0.3 }))
  .insert(0.1, stagger(form.children, 0.05, slideIn));

// A clock of its own lets the dialog be slowed without touching the rest of the page.
const clock = defaultClock.child();
clock.add(entrance);

function open() {
  dialog.inert = false;
  dialog.show();
  entrance.rate = 1;
  entrance.resume("forward");
}

/** Resolves to true once the dialog has gone, or to false if it is opened again first. */
async function close() {
  dialog.inert = true;
  $("#toggle").focus();
  entrance.rate = 1.8;
  return (await entrance.resume("reverse").finished) === "completed";
}

entrance.on("completedReverse", () => dialog.close());

$("#toggle").onclick = () => (dialog.open && !dialog.inert ? close() : open());
$("#cancel").onclick = close;
$("#scrim").onclick = close;
document.onkeydown = ({ key }) => {
  if (key === "Escape" && dialog.open) close();
};
form.onsubmit = async (event) => {
  event.preventDefault();
  const album = form.album.value;
  if (await close()) $("#status").value = `Moved to ${album}`;
};
$("#slow").onchange = ({ target }) => {
  clock.rate = target.checked ? 0.15 : 1;
};

const states = {
  playingForward: "Opening",
  completedForward: "Open",
  playingReverse: "Closing",
  completedReverse: "Closed",
};
for (const [event, text] of Object.entries(states)) {
  entrance.on(event, () => {
    $("#status").value = text;
  });
}

if (!matchMedia("(prefers-reduced-motion: reduce)").matches) open();
