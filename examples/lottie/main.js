import { play, Timeline } from "escapement";
import { style } from "escapement/dom";
import { readLottie } from "escapement/lottie";

const $ = (selector) => document.querySelector(selector);
const places = [...document.querySelectorAll(".place")];
const flights = new Map();

const response = await fetch(new URL("deal.json", import.meta.url));
const { clips } = await readLottie(await response.arrayBuffer());

/** The pixels from the centre of one element to the centre of another. */
function offset(from, to) {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  return { x: b.x - a.x + (b.width - a.width) / 2, y: b.y - a.y + (b.height - a.height) / 2 };
}

/** The designer's span "in" or "out" on `card`, with its ends moved. Its eases, turn, scale and fade are kept. */
function motion(card, marker, ends, delay = 0) {
  const timeline = new Timeline(clips[0], { root: { card }, marker, delay });
  timeline.retarget({ node: card, property: "position" }, ends);
  // The layer's anchor is in the artboard's terms. Without it, an element turns about its own centre.
  timeline.deleteTrack({ node: card, property: "pivot" });
  return timeline;
}

/** Each card lives in its place, so it rests at (0, 0) and follows the layout when the window changes. */
function move(place, marker, delay) {
  const card = style(place.firstElementChild);
  const ends =
    marker === "in"
      ? { from: offset(place, $("#deck")), to: { x: 0, y: 0 } }
      : { from: { x: card.x, y: card.y }, to: offset(place, $("#discard")) };
  flights.get(place)?.abort();
  flights.set(place, play(motion(card, marker, ends, delay)));
  drawPath(place, marker, ends);
  place.ariaPressed = marker === "in";
  $("#status").value = `${places.filter(isDealt).length} on the table`;
}

/** Seeking needs no clock, so the same motion on a plain object tells where the card will fly. */
function drawPath(place, marker, ends) {
  const probe = { position: { x: 0, y: 0 } };
  const timeline = motion(probe, marker, ends);
  const origin = { x: place.offsetLeft + place.offsetWidth / 2, y: place.offsetTop + place.offsetHeight / 2 };
  const points = Array.from({ length: 61 }, (_, step) => {
    timeline.progress = step / 60;
    return [origin.x + probe.position.x, origin.y + probe.position.y];
  });
  $("polyline").setAttribute("points", points.join(" "));
}

const isDealt = (place) => place.ariaPressed === "true";

function dealOrClear() {
  const empty = places.filter((place) => !isDealt(place));
  const [chosen, marker] = empty.length > 0 ? [empty, "in"] : [places, "out"];
  for (const [index, place] of chosen.entries()) move(place, marker, index * 0.09);
}

for (const place of places) place.onclick = () => move(place, isDealt(place) ? "out" : "in");
$("#all").onclick = dealOrClear;
window.onresize = () => $("polyline").removeAttribute("points");
if (!matchMedia("(prefers-reduced-motion: reduce)").matches) dealOrClear();
