import { Clock, drive, spring, tween } from "escapement";
import { threeBinding } from "escapement/three";
import { makeController } from "./controller.js";
import { robot } from "./robot.js";
import { addFootprint, camera, follow, render, scene } from "./world.js";

const $ = (selector) => document.querySelector(selector);
const counts = { steps: 0, hits: 0 };

scene.add(robot);
const clock = new Clock();
const { mixer, move, machine } = makeController(clock, threeBinding(robot));

/** Moves the robot by what its clips have travelled since the last call. */
function place() {
  const { x, z, angleY } = mixer.takeTravel();
  robot.translateX(x).translateZ(z);
  robot.rotation.y += (angleY * Math.PI) / 180;
}

function showCounts() {
  $("#counts").value = `State: ${machine.state} · Steps: ${counts.steps} · Hits: ${counts.hits}`;
}

function leavePrint(foot) {
  // In a handler, travel is as at the marker's own instant, which may lie between two frames.
  place();
  const print = addFootprint(robot.getObjectByName(foot), robot.rotation.y);
  const fade = { duration: 4, ease: "quartIn", onComplete: () => print.removeFromParent() };
  clock.play(tween(print.scale, { x: 0, y: 0, z: 0 }, fade));
  counts.steps++;
}

function hit() {
  clock.play(spring(camera.rotation, { z: 0 }, { from: { z: 0.025 }, stiffness: 900, damping: 14 }));
  counts.hits++;
}

machine.on("entered", showCounts);
mixer.on("marker", ({ name }) => {
  if (name === "hit") hit();
  else for (const foot of name === "land" ? ["footLeft", "footRight"] : [name]) leavePrint(foot);
  showCounts();
});

function setPaused(paused) {
  if (paused) clock.pause();
  else clock.resume();
  $("#pause").textContent = paused ? "Play" : "Pause";
}

function send(event) {
  setPaused(false);
  machine.send(event);
}

const stick = () => [$("#steer").valueAsNumber, $("#speed").valueAsNumber];
const followStick = () => move.moveTo(stick(), 0.25);

const KEY_EVENTS = { KeyJ: "jump", KeyK: "attack", Escape: "cancel" };
const held = new Set();

/** The arrow keys work the two sliders, unless one of those has the focus and takes the keys itself. */
function onKey(event) {
  const { type, code, repeat, shiftKey, target } = event;
  if (repeat || (type === "keydown" && (event.ctrlKey || event.metaKey || event.altKey))) return;
  if (type === "keydown" && code in KEY_EVENTS) send(KEY_EVENTS[code]);
  const isArrow = /^Arrow(Up|Left|Right)$/.test(code) && target.type !== "range";
  if (!isArrow && !(code.startsWith("Shift") && held.size > 0)) return;
  event.preventDefault();
  if (isArrow) held[type === "keydown" ? "add" : "delete"](code);
  $("#speed").value = held.has("ArrowUp") ? (shiftKey ? 3.6 : 1.3) : 0;
  $("#steer").value = held.has("ArrowRight") - held.has("ArrowLeft");
  setPaused(false);
  followStick();
}

for (const event of Object.values(KEY_EVENTS)) $(`#${event}`).onclick = () => send(event);
$("#speed").oninput = $("#steer").oninput = followStick;
$("#pause").onclick = () => setPaused(!clock.paused);
for (const type of ["keydown", "keyup"]) addEventListener(type, onKey);
addEventListener("blur", () => held.clear());

move.value = stick();
showCounts();
setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);
clock.on("preRender", () => {
  place();
  follow(robot.position);
});
drive(clock, { render });
