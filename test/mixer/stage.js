import { Clip, Clock, Mixer } from "escapement";

/** A clip that holds the arm's angle. */
export const hold = (value, more = {}) =>
  new Clip({ duration: 1, tracks: [{ name: "arm", property: "angle", keys: [{ time: 0, value }] }], ...more });

/** A clip that takes the arm's angle from one value to another. */
export function ramp(from, to, duration = 1, markers = []) {
  const keys = [
    { time: 0, value: from },
    { time: duration, value: to },
  ];
  return new Clip({ tracks: [{ name: "arm", property: "angle", keys }], markers });
}

/** A clip without tracks. Each marker is `[name, start, duration]`. */
export const marked = (duration, ...markers) =>
  new Clip({ duration, tracks: [], markers: markers.map(([name, start, duration]) => ({ name, start, duration })) });

/** A playing mixer on an arm and a leg. `heard` lists its markers and the ends of its spans. */
export function stage() {
  const clock = new Clock();
  const [arm, leg] = [{ angle: 0 }, { angle: 0 }];
  const mixer = clock.play(new Mixer({ root: { arm, leg } }));
  const heard = [];
  const now = () => +clock.time.toFixed(4);
  mixer.on("marker", ({ name }) => heard.push(`${name}@${now()}`));
  mixer.on("markerEnded", ({ name }, outcome) => heard.push(`${name} ${outcome}@${now()}`));
  return { clock, arm, leg, mixer, heard };
}
