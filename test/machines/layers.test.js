import { Clip, Clock, Mixer, Sequence, StateMachine } from "escapement";
import { describe, expect, test } from "vitest";
import { slicings } from "../support/slicings.js";

const ramp = (from, to, markers = []) =>
  new Clip({
    markers,
    tracks: [{ name: "body", property: "x", keys: [from, to].map((value, time) => ({ time, value })) }],
  });

const FIGHTING = [
  { from: "move", to: "attack", on: "attack", fade: 0.1 },
  { from: "attack", to: "move", on: "cancel", fade: 0.4 },
  { from: "attack", to: "move", on: "completed", fade: 0.2 },
];

/** `move` holds x at 0 to 10 by its value, and `attack` takes it from 100 to 200 in 1 s. */
function fighter(transitions = FIGHTING, { clock = new Clock(), mixerClock = clock, initial = "move" } = {}) {
  const body = { x: -1 };
  const mixer = mixerClock.play(new Mixer({ root: { body } }));
  const step = [{ name: "step", start: 0.55 }];
  const move = mixer.addBlend([
    { clip: ramp(0, 0, step), at: 0 },
    { clip: ramp(10, 10, step), at: 1 },
  ]);
  const blow = [
    { name: "swing", start: 0, duration: 0.6 },
    { name: "hit", start: 0.5 },
  ];
  const attack = mixer.add(ramp(100, 200, blow), { repeat: 0 });
  const machine = new StateMachine(clock, { initial, states: { move, attack, stunned: new Sequence() }, transitions });
  const log = [];
  const note = (text) => log.push(`${+mixerClock.time.toFixed(6)} ${text}`);
  machine.on("entered", (state, previous) => previous && note(`entered ${state}`));
  mixer.on("marker", ({ name }) => note(name));
  mixer.on("markerEnded", ({ name }, outcome) => note(`${name} ${outcome}`));
  return { clock, body, mixer, move, attack, machine, log };
}

describe("layers and blends as states", () => {
  test("the initial state has all the weight at once, whatever the layers were added with", () => {
    const { clock, body, move, attack, log } = fighter();
    expect([move.weight, attack.weight, body.x]).toEqual([1, 0, 0]);
    clock.advance(1);
    expect(log).toEqual(["0.55 step"]);
  });

  test.each(slicings)("a layer that does not loop plays whole at each entry, and leads on ($name)", ({ run }) => {
    const { clock, body, machine, log } = fighter();
    for (const time of [0.25, 1.75]) clock.after(time, () => machine.send("attack"));
    run(clock, 2.85);
    const attackAt = (time) =>
      ["0 entered attack", "0 swing", "0.5 hit", "0.6 swing completed", "1 entered move"].map((line) =>
        line.replace(/^\S+/, (offset) => time + +offset),
      );
    expect(log).toEqual([...attackAt(0.25), "1.55 step", ...attackAt(1.75)]);
    expect(body.x).toBeCloseTo(100, 9);
  });

  test("a looping state keeps its phase, and a blend its value", () => {
    const { clock, body, move, machine } = fighter();
    move.value = 0.5;
    machine.send("attack");
    clock.advance(1.3);
    expect([machine.state, move.time, body.x]).toEqual(["move", 1.3, 5]);
  });

  test("a looping layer that has been aborted starts again", () => {
    const { clock, move, machine } = fighter();
    machine.send("attack");
    move.abort();
    clock.advance(1.25);
    expect([move.status, move.time]).toEqual(["playing", 0.25]);
  });

  test("a state that was left emits no more markers, though it still has weight, and its spans end at once", () => {
    const { clock, attack, machine, log } = fighter();
    machine.send("attack");
    clock.advance(0.4);
    machine.send("cancel");
    expect(attack.activeMarkers).toEqual([]);
    clock.advance(0.2);
    expect(attack.weight).toBeCloseTo(0.5, 9);
    clock.advance(0.5);
    expect(log).toEqual(["0 entered attack", "0 swing", "0.4 swing aborted", "0.4 entered move", "0.55 step"]);
  });

  test("a fade that is interrupted does not jump", () => {
    const { clock, body, machine } = fighter();
    machine.send("attack");
    clock.advance(0.05);
    expect(body.x).toBeCloseTo(52.5, 9);
    machine.send("cancel");
    expect(body.x).toBeCloseTo(52.5, 9);
    clock.advance(0.2);
    expect(body.x).toBeCloseTo(0.25 * 125, 9);
  });

  test("with no fade, the new state shows when entered is emitted", () => {
    const { body, machine } = fighter();
    const seen = [];
    machine.on("entered", () => seen.push(body.x));
    machine.go("attack").go("move");
    expect(seen).toEqual([0, 100, 0]);
  });

  test.each(slicings)("a blend's marker leads on, after the mixer has emitted it ($name)", ({ run }) => {
    const { clock, attack, log } = fighter([{ from: "move", to: "attack", on: { marker: "step" } }]);
    run(clock, 0.75);
    expect(log).toEqual(["0.55 step", "0.55 entered attack", "0.55 swing"]);
    expect(attack.time).toBeCloseTo(0.2, 9);
  });

  test("going on to a state of another kind leaves the pose, and stops the markers", () => {
    const { clock, move, machine, log } = fighter();
    machine.go("stunned");
    clock.advance(1);
    expect([move.weight, log]).toEqual([1, ["0 entered stunned"]]);
    machine.go("move");
    clock.advance(1);
    expect(log.at(-1)).toBe("1.55 step");
  });

  test("after abort, the present layer plays on with its markers", () => {
    const { clock, machine, log } = fighter(FIGHTING, { initial: "attack" });
    machine.abort();
    clock.advance(2);
    expect([machine.state, log]).toEqual(["attack", ["0 swing", "0.5 hit", "0.6 swing completed"]]);
  });

  test("fades and completions follow the mixer's time, on another root clock too", () => {
    const mixerClock = new Clock();
    const { mixer, attack, machine, log } = fighter(FIGHTING, { mixerClock });
    mixer.rate = 0.5;
    machine.send("attack");
    mixerClock.advance(0.1);
    expect(attack.weight).toBeCloseTo(0.5, 9);
    machine.go("stunned");
    expect(log.slice(2)).toEqual(["0.1 swing aborted", "0.1 entered stunned"]);
    machine.go("attack");
    mixerClock.advance(3);
    expect(log).toContain("2.1 entered move");
  });

  test("a restore undoes a cancellation", () => {
    const { clock, body, machine, log } = fighter();
    machine.send("attack");
    clock.advance(0.3);
    const snapshot = clock.snapshot();
    machine.send("cancel");
    clock.advance(1);
    log.length = 0;
    clock.restore(snapshot);
    expect([machine.state, body.x, log]).toEqual(["attack", 130, []]);
    clock.advance(0.7);
    expect(log).toEqual(["0.5 hit", "0.6 swing completed", "1 entered move"]);
  });

  test.each([
    [/states.odd is a one-shot/, (mixer) => mixer.playOnce(ramp(0, 1))],
    [/states.odd is an override layer/, (mixer) => mixer.add(ramp(0, 1), { mode: "override" })],
    [/states.odd is an additive layer/, (mixer) => mixer.add(ramp(0, 1), { mode: "additive" })],
    [/states.odd has left its mixer/, (mixer) => mixer.remove(mixer.add(ramp(0, 1)))],
    [/states.odd has left its mixer/, (mixer) => mixer.add(ramp(0, 1)).fadeOut(1)],
  ])("%s", (message, make) => {
    const { clock, mixer } = fighter();
    expect(() => new StateMachine(clock, { initial: "odd", states: { odd: make(mixer) } })).toThrow(message);
  });

  test("a layer that has since been removed is refused, and the present state stays", () => {
    const { mixer, move, attack, machine } = fighter();
    mixer.remove(attack);
    expect(() => machine.send("attack")).toThrow(/states.attack has left its mixer/);
    expect([machine.state, move.weight]).toEqual(["move", 1]);
  });
});
