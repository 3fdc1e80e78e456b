import { Clock, drive, Mixer, Pose } from "escapement";
import { cheer, dance, sway } from "./clips.js";
import { rig } from "./figure.js";
import { render, seats, skins } from "./stand.js";

const $ = (selector) => document.querySelector(selector);
const SKIN_SIZE = rig.joints.length * 16;
const clock = new Clock();

// The rig and the clips are shared. A fan is only a pose, and a mixer that writes to it.
const fans = seats.map(({ across, quirk }) => {
  const pose = new Pose(rig);
  const mixer = clock.play(new Mixer({ root: pose }));
  const layers = {
    sway: mixer.add(sway, { rate: 0.7 + 0.6 * quirk }).seek(quirk * sway.duration),
    dance: mixer.add(dance, { weight: 0 }).seek(quirk * 0.15),
    cheer: mixer.add(cheer, { weight: 0 }).seek(quirk * cheer.duration),
  };
  return { pose, mixer, layers, across, quirk, waves: 0 };
});

/** Fades a fan, from whatever they are doing, to what they should be doing now. */
function settle({ mixer, layers, waves }) {
  const resting = $("#dance").checked ? layers.dance : layers.sway;
  mixer.crossfade(waves > 0 ? layers.cheer : resting, 0.4, { ease: "quadInOut" });
}

function startWave() {
  for (const fan of fans) {
    const join = (change) => () => {
      fan.waves += change;
      settle(fan);
    };
    const arrival = 3 * fan.across + 0.12 * fan.quirk;
    clock.after(arrival, join(1));
    clock.after(arrival + 0.7, join(-1));
  }
}

function setPaused(paused) {
  if (paused) clock.pause();
  else clock.resume();
  $("#pause").textContent = paused ? "Play" : "Pause";
}

function draw() {
  let cheering = 0;
  fans.forEach(({ pose, waves }, index) => {
    pose.writeSkin(skins, index * SKIN_SIZE);
    if (waves > 0) cheering++;
  });
  render();
  $("#counts").value = `Fans: ${fans.length} · Cheering: ${cheering}`;
}

$("#wave").onclick = () => {
  startWave();
  setPaused(false);
};
$("#dance").onchange = () => {
  fans.forEach(settle);
  setPaused(false);
};
$("#pause").onclick = () => setPaused(!clock.paused);
setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);

startWave();
drive(clock, { render: draw });
