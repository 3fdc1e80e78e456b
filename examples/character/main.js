import { Clock, drive, Mixer, spring, tween } from "escapement";
import { threeBinding } from "escapement/three";
import { attack, run, walk } from "./clips.js";
import { robot } from "./robot.js";
import { addFootprint, camera, render, rollGround, scene } from "./world.js";

const $ = (selector) => document.querySelector(selector);
const UPPER_BODY = ["chest", "head", "armLeft", "armRight", "forearmLeft", "forearmRight", "sword", "slash"];
const counts = { steps: 0, hits: 0 };

function count(name) {
  counts[name]++;
  $("#counts").value = `Steps: ${counts.steps} · Hits: ${counts.hits}`;
}

scene.add(robot);
const clock = new Clock();
const mixer = clock.play(new Mixer(threeBinding(robot)));

// Layers with one `sync` name keep one phase, and only the heavier emits its markers.
const walking = mixer.add(walk, { sync: "gait" });
const running = mixer.add(run, { sync: "gait" });

function setPace() {
  running.weight = $("#pace").valueAsNumber;
  walking.weight = 1 - running.weight;
}

function setPaused(paused) {
  if (paused) clock.pause();
  else clock.resume();
  $("#pause").textContent = paused ? "Play" : "Pause";
}

function step(foot) {
  const print = addFootprint(robot.getObjectByName(foot));
  const fade = { duration: 2.2, ease: "quartIn", onComplete: () => print.removeFromParent() };
  clock.play(tween(print.scale, { x: 0, y: 0, z: 0 }, fade));
  count("steps");
}

function swing() {
  const mask = $("#mask").checked ? UPPER_BODY : undefined;
  mixer.playOnce(attack, { mask, fadeIn: 0.12, fadeOut: 0.25 });
  setPaused(false);
}

function hit() {
  clock.play(spring(camera.rotation, { z: 0 }, { from: { z: 0.025 }, stiffness: 900, damping: 14 }));
  count("hits");
}

mixer.on("marker", ({ name }) => (name === "hit" ? hit() : step(name)));
$("#pace").oninput = setPace;
$("#attack").onclick = swing;
$("#pause").onclick = () => setPaused(!clock.paused);
setPace();
setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);

// The clips run on the spot, so the ground moves: 1.3 m a second for the walk, and 3.6 for the run.
clock.on("preUpdate", ({ delta }) => rollGround(delta * (1.3 * walking.weight + 3.6 * running.weight)));
drive(clock, { render });
