// Each of these is a fault that the random programs found, cut down to a few calls.
import { Clip, Clock, MediaTimer, Mixer, SceneNode, Sequence, Timeline, tween, tweenValue } from "escapement";
import { checksum, deserialize, serialize } from "escapement/state";
import { describe, expect, test } from "vitest";
import { slide } from "../support/slide.js";

const second = { duration: 1 };

const names = { ignore() {} };

const fail = () => {
  throw new Error("handler failed");
};

describe("slicing", () => {
  test("`sync` brings a media timer's client up to the instant", () => {
    const clock = new Clock();
    const box = { x: 0 };
    new MediaTimer(clock, { startTime: 0 }).addClient(tween(box, { x: 10 }, second));
    let seen;
    clock.after(0.5, () => {
      clock.sync(box);
      seen = box.x;
    });
    clock.advance(1);
    expect(seen).toBe(5);
  });
});

describe("order", () => {
  test("a loop that nobody hears waits its turn at a seam", () => {
    const clock = new Clock();
    const box = { x: 0 };
    clock.after(2, () => loop.pause());
    const loop = clock.play(tween(box, { x: 10 }, { duration: 1, repeat: 3 }));
    clock.advance(3);
    expect(box.x).toBe(10);
  });
});

describe("seeking", () => {
  test("a mixer goes back past the delay of a layer that brought its sync group to a standstill", () => {
    const clock = new Clock();
    const box = { x: 1 };
    const mixer = clock.play(new Mixer({ root: { box } }));
    mixer.add(slide(0, 0), { sync: "gait" });
    mixer.add(slide(10, 10), { sync: "gait", delay: 1, rate: 0 });
    clock.advance(1);
    mixer.seek(0);
    expect(box.x).toBe(0);
  });

  test("a mixer goes back past the delay of a layer at rate 0", () => {
    const box = { x: 1 };
    const mixer = new Mixer({ root: { box } });
    mixer.add(slide(5, 10), { delay: 1, rate: 0 });
    mixer.seek(2).seek(0.5);
    expect(box.x).toBe(1);
  });

  test("a mixer goes back past the delay of a layer that turned its sync group round", () => {
    const clock = new Clock();
    const mixer = clock.play(new Mixer({ root: { box: { x: 0 } } }));
    mixer.add(slide(0, 10), { sync: "gait" });
    mixer.add(slide(0, 10), { sync: "gait", delay: 1 }).direction = "reverse";
    clock.advance(1);
    expect(mixer.start().time).toBe(0);
  });

  test("a reversed sequence that begins with a timeline seeks to the value that it plays to", () => {
    const [played, sought] = [{ x: 1 }, { x: 1 }];
    const sequenceOn = (box) => new Sequence().add(new Timeline(slide(0, 10), { root: { box } }));
    const clock = new Clock();
    clock.play(sequenceOn(played), "reverse");
    clock.advance(1);
    Object.assign(sequenceOn(sought), { direction: "reverse" }).seek(0);
    expect(sought.x).toBe(played.x);
  });

  test("a mixer goes back past the end of a synced layer's delay", () => {
    const box = { x: 0 };
    const mixer = new Mixer({ root: { box } });
    mixer.add(slide(0, 10), { sync: "gait" });
    mixer.add(slide(0, 0), { sync: "gait", delay: 1, rate: 2 });
    mixer.seek(1).seek(0.25);
    expect(box.x).toBe(2.5);
  });
});

describe("restoring", () => {
  test("on a busy clock, tweens that steer playables do so in the same order after a restore", () => {
    const clock = new Clock();
    const heard = [];
    for (let count = 0; count < 8; count++) clock.after(9);
    for (const name of "abc") {
      const steered = clock.add(tween({ x: 0 }, { x: 1 }, { onUpdate: () => heard.push(name) }));
      clock.play(tween(steered, { progress: 1 }, { duration: name === "a" ? 1 : 5 }));
    }
    const snapshot = clock.snapshot();
    const hearFrame = () => {
      heard.length = 0;
      clock.advance(0.5);
      return [...heard];
    };
    const first = hearFrame();
    clock.advance(1);
    clock.restore(snapshot);
    expect(hearFrame()).toEqual(first);
  });

  test("of two mixers that wait for a property, the same one gets it after a restore", () => {
    const clock = new Clock();
    const box = { x: 1 };
    for (const x of [10, 0]) clock.play(new Mixer({ root: { box } })).add(slide(x, x));
    clock.play(tween(box, { x: 5 }, { duration: 0.5 }));
    const snapshot = clock.snapshot();
    clock.advance(1);
    const first = box.x;
    clock.restore(snapshot);
    clock.advance(1);
    expect(box.x).toBe(first);
  });

  test("a restarted sequence's child blocks input in the delay no more after a restore than before", () => {
    const clock = new Clock();
    const child = tween({ x: 0 }, { x: 1 }, { duration: 1, disablesInput: true });
    const sequence = clock.play(new Sequence({ delay: 1 }).add(child));
    clock.advance(1.5);
    sequence.start();
    const snapshot = clock.snapshot();
    const before = clock.inputBlocked;
    clock.advance(1.5);
    clock.restore(snapshot);
    expect(clock.inputBlocked).toBe(before);
  });

  test("the client of a media timer that had stopped is not written again", () => {
    const clock = new Clock();
    const box = { x: 0 };
    const timer = new MediaTimer(clock, { startTime: 0 });
    timer.addClient(tween(box, { x: 10 }, second));
    clock.advance(2);
    clock.play(tween(box, { x: 3 }, second));
    clock.advance(1);
    const snapshot = clock.snapshot();
    timer.loop = true;
    clock.restore(snapshot);
    expect(box.x).toBe(3);
  });

  test("a waiting tween's `from` on a property that another drives reads the same after a restore", () => {
    const clock = new Clock();
    const box = { x: 1 };
    clock.play(tween(box, { x: 10 }, second));
    clock.play(tween(box, { x: 0 }, { delay: 1, from: { x: 100 } }));
    const before = box.x;
    clock.restore(clock.snapshot());
    expect(box.x).toBe(before);
  });

  test("so does the `from` of a sequence's child that has not begun", () => {
    const clock = new Clock();
    const box = { x: 1 };
    clock.play(tween(box, { x: 10 }, second));
    clock.play(new Sequence().insert(1, tween(box, { x: 0 }, { from: { x: 100 } })));
    const before = box.x;
    clock.restore(clock.snapshot());
    expect(box.x).toBe(before);
  });
});

describe("throwing handlers", () => {
  test("a write to `mediaTime` stands, though a `duration` handler throws", () => {
    const timer = new MediaTimer(new Clock(), { interval: 1 });
    timer.on("duration", fail);
    expect(() => Object.assign(timer, { mediaTime: 0.5 })).toThrow("handler failed");
    expect(timer.mediaTime).toBe(0.5);
  });

  test("a playable moves to another clock and starts, though its `paused` handler throws", () => {
    const clock = new Clock();
    const fade = clock.play(tween({ x: 0 }, { x: 10 }, second));
    fade.on("paused", fail);
    expect(() => clock.child().play(fade)).toThrow("handler failed");
    expect(fade.status).toBe("playing");
  });
});

describe("listeners", () => {
  test.each([false, true])("a layer's events keep their place when its clock ends (updated heard: %s)", (heard) => {
    const root = new Clock();
    const clock = root.child();
    const order = [];
    const first = clock.play(tween({ x: 0 }, { x: 10 }, second));
    const layer = clock.play(new Mixer({ root: { box: { x: 0 } } })).add(slide(0, 10));
    if (heard) layer.on("updated", () => {});
    first.on("paused", () => layer.reset());
    first.on("aborted", () => order.push("tween"));
    layer.on("aborted", () => order.push("layer"));
    root.after(0.25, () => clock.dispose());
    root.advance(1);
    expect(order).toEqual(["layer", "tween"]);
  });
});

test("a sequence that is first sought to 0 in reverse tells its setters their start values", () => {
  const told = [];
  const sequence = new Sequence().add(tweenValue(3, 10, (value) => told.push(value), second));
  sequence.direction = "reverse";
  sequence.seek(0);
  expect(told).toEqual([3]);
});

test("a saved layer has the same checksum when its mixer brings it back to where it was sought", () => {
  const names = { clip: slide(0, 10) };
  const clock = new Clock();
  const mixer = clock.play(new Mixer({ root: { box: { x: 0 } } }));
  mixer.add(names.clip).seek(0.5);
  clock.advance(0.25);
  const games = [{ clock, mixer }, deserialize(serialize({ clock, mixer }, names), names)];
  for (const game of games) {
    game.mixer.direction = "reverse";
    game.clock.advance(0.25);
  }
  expect(checksum(games[1], names)).toBe(checksum(games[0], names));
});

test("a paused playable that comes from another root clock has the same checksum after a save", () => {
  const [clock, other] = [new Clock(), new Clock()];
  const traveller = other.play(tween({ x: 0 }, { x: 1 }, second));
  for (const each of [other, clock, clock]) each.after(1);
  traveller.start();
  other.remove(traveller);
  const games = [{ clock, traveller }, deserialize(serialize({ clock, traveller }))];
  for (const game of games) game.clock.add(game.traveller);
  expect(checksum(games[1])).toBe(checksum(games[0]));
});

test("a seek has a nested sequence's child start from where a sibling was when that child began", () => {
  const box = { x: 0, y: 0 };
  const inner = new Sequence().add(tween(box, { y: 1 }, second)).add(tween(box, { x: 0 }, { duration: 2 }));
  new Sequence()
    .add(tween(box, { x: 40 }, { duration: 4 }))
    .join(inner)
    .seek(2);
  expect(box.x).toBe(5);
});

test("a save opens while a playable waits to start again with fewer cycles than it had played", () => {
  const [clock, box] = [new Clock(), { x: 0 }];
  const moving = clock.play(tween(box, { x: 10 }, { duration: 1, delay: 1, repeat: 2 }));
  moving.on("cycled", names.ignore);
  clock.advance(2.5);
  moving.start().repeat = 0;
  const game = deserialize(serialize({ clock, box }, names), names);
  game.clock.advance(1.5);
  expect(game.box.x).toBe(5);
});

test("a component on a disposed clock has the same checksum at any frame rate", () => {
  const [fine, coarse] = [4, 1].map((frames) => {
    const root = new Clock();
    const clock = root.child();
    const node = new SceneNode("root", { clock });
    node.addComponent({ update: names.ignore });
    root.after(1, () => clock.dispose());
    for (let frame = 0; frame < frames; frame++) root.advance(1 / frames);
    return checksum({ root, node }, names);
  });
  expect(fine).toBe(coarse);
});

test("a restore leaves alone the values of a mixer that had not begun", () => {
  const [clock, box] = [new Clock(), { x: 10 }];
  const mixer = clock.add(new Mixer({ root: { box } }));
  const snapshot = clock.snapshot();
  box.x = 1;
  mixer.add(slide(10, 10));
  mixer.start();
  clock.advance(0.5);
  box.x = 10;
  clock.restore(snapshot);
  expect(box.x).toBe(10);
});

test.each([false, true])("`exactReads` shows a blend after its members' seams (cycled heard: %s)", (heard) => {
  const [clock, box] = [new Clock({ exactReads: true }), { x: 0 }];
  const blend = clock.play(new Mixer({ root: { box } })).addBlend([{ clip: slide(0, 10), at: 0 }]);
  if (heard) blend.on("cycled", () => {});
  let seen;
  clock.after(1, () => {
    seen = box.x;
  });
  clock.advance(1.5);
  expect(seen).toBe(0);
});

describe("a sequence that has moved on from a property with offsets", () => {
  const movesOn = (box) => new Sequence().add(tween(box, { x: 10 }, second)).add(tween({ y: 0 }, { y: 1 }, second));

  test.each([1, 6])("leaves it to the mixer that regains it (%i frames)", (frames) => {
    const [clock, box] = [new Clock(), { x: 0 }];
    clock.play(new Mixer({ root: { box } })).add(slide(10, 10), { rate: 0.1 });
    clock.play(movesOn(box));
    clock.play(tween(box, { x: 5 }, { duration: 3, additive: true }));
    for (let frame = 0; frame < frames; frame++) clock.advance(3 / frames);
    expect(box.x).toBe(15);
  });

  test("leaves it to a tween, which starts from the ended offsets and counts them once", () => {
    const [clock, box] = [new Clock(), { x: 0 }];
    clock.play(movesOn(box));
    clock.play(tween(box, { x: 5 }, { duration: 0.5, additive: true }));
    clock.advance(1.25);
    expect(box.x).toBe(15);
    clock.play(tween(box, { x: 25 }, second));
    clock.advance(0.5);
    expect(box.x).toBe(20);
  });
});

test.each([false, true])("`sync` does not write a timeline that has lost the object (saved: %s)", (saved) => {
  const node = () => ({ position: { x: 0, y: 0, z: 0 } });
  const keys = [0, 1].map((time) => ({ time, value: [time, 0, 0] }));
  const clip = new Clip({ tracks: ["ship", "boat"].map((name) => ({ name, property: "position", keys })) });
  let game = { clock: new Clock(), ship: node(), boat: node() };
  game.clock.play(new Timeline(clip, { root: { ship: game.ship, boat: game.boat } }));
  game.clock.play(tween(game.ship.position, { x: 5, y: 5, z: 5 }, second));
  if (saved) game = deserialize(serialize(game, { clip }), { clip });
  const seen = [];
  game.clock.after(0.5, () => {
    for (const object of [game.ship, game.boat]) {
      game.clock.sync(object);
      seen.push(game.boat.position.x);
    }
  });
  game.clock.advance(0.75);
  expect(seen).toEqual([0, 0.5]);
});

test("a sequence that starts in reverse leaves alone what another holds, even to show a child that has ended", () => {
  const [clock, box] = [new Clock(), { x: 1 }];
  const move = (object = box) => tween(object, { x: 10 }, { duration: 1 });
  clock.play(move());
  const looping = new Sequence({ repeat: 1 }).add(move());
  clock.play(
    new Sequence()
      .add(move())
      .add(looping)
      .add(move({ x: 0 })),
    "reverse",
  );
  expect(box.x).toBe(1);
});

test("when a timeline in a sequence is bound elsewhere, a sibling gets its property back", () => {
  const [clock, box] = [new Clock(), { x: 0 }];
  const timeline = new Timeline(slide(50, 50), { root: { box } });
  clock.play(new Sequence().add(tween(box, { x: 10 }, { duration: 1 })).join(timeline));
  clock.after(0.5, () => {
    timeline.root = { box: { x: 0 } };
    clock.sync(box);
    box.seen = box.x;
  });
  clock.advance(0.75);
  expect(box.seen).toBe(5);
});

test.each([false, true])("`exactReads` shows a seam between two events of its instant (cycled heard: %s)", (heard) => {
  const [clock, box, seen] = [new Clock({ exactReads: true }), { x: 0 }, []];
  clock.after(3, () => seen.push(box.x));
  const looping = clock.play(tween(box, { x: 10 }, { duration: 1, repeat: Infinity }));
  if (heard) looping.on("cycled", () => {});
  clock.after(3, () => seen.push(box.x));
  clock.advance(3.5);
  expect(seen).toEqual([10, 0]);
});

test("a playable that was sought and then restarted into its delay has the same checksum after a save", () => {
  const clock = new Clock();
  const game = { clock, moving: clock.play(tween({ x: 0 }, { x: 10 }, { duration: 1, delay: 1 })).seek(0) };
  clock.advance(0.25);
  const opened = deserialize(serialize(game, names), names);
  for (const { moving } of [game, opened]) moving.start();
  expect(checksum(opened, names)).toBe(checksum(game, names));
});

test("an `onUpdate` on a child does not change the order of events when a handler restarts its sequence", () => {
  const [without, withIt] = [undefined, () => {}].map((onUpdate) => {
    const [clock, heard] = [new Clock(), []];
    const child = tween({ x: 0 }, { x: 1 }, { duration: 2, onUpdate });
    const earlier = clock.play(tween({ x: 0 }, { x: 1 }, { duration: 2 }));
    const sequence = clock.play(new Sequence().add(child));
    for (const [name, it] of Object.entries({ sequence, child })) it.on("started", () => heard.push(name));
    sequence.on("aborted", () => heard.push("aborted"));
    earlier.on("aborted", () => sequence.start());
    clock.after(1, () => clock.abort());
    clock.advance(1.5);
    return heard;
  });
  expect([without, withIt]).toEqual(Array(2).fill(["aborted", "sequence", "child"]));
});

test("a media timer at rate 0 ignores a `stopTime` at its start, also after a save", () => {
  const clock = new Clock();
  const timer = new MediaTimer(clock, { interval: 1, rate: 0, startTime: 0.75 });
  clock.advance(1);
  const game = deserialize(serialize({ clock, timer }, names), names);
  for (const each of [timer, game.timer]) each.stopTime = 0.75;
  expect([timer.isActive, game.timer.isActive]).toEqual([true, true]);
});

test("a restore brings back a layer that was removed while its mixer was on another root clock", () => {
  const [first, second] = [new Clock(), new Clock()];
  const mixer = first.play(new Mixer({ root: { box: { x: 0 } } }));
  const layer = mixer.add(slide(0, 10));
  const snapshot = first.snapshot();
  for (let visit = 0; visit < 2; visit++) {
    second.play(mixer);
    second.advance(0.25);
    mixer.remove(layer);
    first.restore(snapshot);
    expect([layer.status, layer.time]).toEqual(["playing", 0]);
  }
});

test("a playable that was turned and paused in its delay has nothing to resume, also after a save", () => {
  const clock = new Clock();
  const moving = clock.play(tween({ x: 0 }, { x: 10 }, { duration: 1, delay: 1 }));
  moving.direction = "reverse";
  const game = deserialize(serialize({ clock, moving: moving.pause() }, names), names);
  expect([moving.resume().status, game.moving.resume().status]).toEqual(["paused", "paused"]);
});

test("a mixer gives a property back as it found it, even -0", () => {
  const [clock, box] = [new Clock(), { x: -0 }];
  const mixer = clock.play(new Mixer({ root: { box } }));
  const layer = mixer.add(slide(1, 10));
  clock.advance(0.5);
  mixer.remove(layer);
  expect(box.x).toBe(-0);
});

test("a restore brings back a playable that was off its clock then, and has gone to another root since", () => {
  const [first, second] = [new Clock(), new Clock()];
  const moving = first.play(tween({ x: 0 }, { x: 10 }, { duration: 1 }));
  first.advance(0.5);
  first.remove(moving);
  const snapshot = first.snapshot();
  second.play(moving);
  first.restore(snapshot);
  second.advance(0.25);
  expect([moving.status, moving.time]).toEqual(["paused", 0.5]);
});

test("a sequence that finishes in reverse without having begun tells its setters their start values", () => {
  const told = [];
  const sequence = new Clock().add(
    new Sequence().add(new Sequence().add(tweenValue(1, 10, (value) => told.push(value)))),
  );
  sequence.direction = "reverse";
  sequence.finish();
  expect(told.at(-1)).toBe(1);
});

test.each([0, 8])("a call from a setter comes after the frame's `updated` events, beside %i timers", (timers) => {
  const [clock, heard] = [new Clock(), []];
  for (let count = 0; count < timers; count++) clock.after(9);
  const box = {
    get x() {
      return 0;
    },
    set x(value) {
      if (value > 0) steered.abort();
    },
  };
  clock.play(tween({ x: 0 }, { x: 1 }, { onUpdate: () => heard.push("updated") }));
  const steered = clock.play(tween(box, { x: 1 }));
  steered.on("aborted", () => heard.push("aborted"));
  clock.advance(0.1);
  expect(heard).toEqual(["updated", "aborted"]);
});

test.each([false, true])("`exactReads` shows a synced layer that has just joined (cycled heard: %s)", (heard) => {
  const [clock, box] = [new Clock({ exactReads: true }), { x: 0 }];
  const mixer = clock.play(new Mixer({ root: { box } }));
  const looping = clock.add(tween({ x: 0 }, { x: 1 }, { duration: 0.5, repeat: 1 }));
  if (heard) looping.on("cycled", () => {});
  looping.start();
  mixer.start();
  mixer.add(slide(0, 10), { sync: "gait" });
  mixer.add(slide(0, 30), { sync: "gait", delay: 0.5 });
  clock.after(0.5, () => {
    box.seen = box.x;
  });
  clock.advance(0.75);
  expect(box.seen).toBe(10);
});
