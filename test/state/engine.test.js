import {
  Clock,
  Component,
  Field,
  MediaTimer,
  Router,
  run,
  SceneNode,
  Sequence,
  spring,
  steps,
  TimerComponent,
  tween,
  tweenValue,
} from "escapement";
import { bound, checksum, deserialize, serialize } from "escapement/state";
import { describe, expect, test } from "vitest";

const note = (log, text) => void log.push(text);
const travelled = (value, names = { note }) => deserialize(serialize(value, names), names);

test("all that is live on the clock goes too, and the original is left alone", () => {
  const clock = new Clock();
  const game = { x: 0, log: [] };
  clock.child().play(tween(game, { x: 100 }, { duration: 2, onComplete: bound(note, game.log, "there") }));
  clock.every(1.5).once("timeout", bound(note, game.log, "once"));
  clock.advance(0.5);
  const opened = travelled({ clock, game });
  expect([opened.clock.time, opened.game]).toEqual([0.5, { x: 25, log: [] }]);
  opened.clock.advance(5);
  expect([opened.game, game]).toEqual([
    { x: 100, log: ["once", "there"] },
    { x: 25, log: [] },
  ]);
});

test("phase listeners, onError and promises stay behind, and an idle playable can be awaited", async () => {
  const clock = new Clock({ onError() {}, exactReads: true });
  clock.on("preUpdate", () => {});
  const fade = clock.add(tween({ x: 0 }, { x: 1 }));
  fade.finished.then(() => {});
  const opened = travelled({ clock, fade });
  const { finished } = opened.fade;
  opened.fade.start().finish();
  expect(await finished).toBe("completed");
});

test("an opened game can be rolled back", () => {
  const box = { x: 0 };
  const clock = new Clock();
  const flight = clock.play(tween(box, { x: 100 }, { duration: 1 }));
  const opened = travelled({ clock, box, flight });
  const snapshot = opened.clock.snapshot();
  opened.clock.advance(2);
  opened.clock.restore(snapshot);
  expect(checksum(opened)).toBe(checksum({ clock, box, flight }));
});

test("a subclass of the engine's keeps its class and own fields", () => {
  class Cutscene extends Sequence {
    title = "Intro";
  }
  const opened = travelled(new Cutscene().addInterval(2), { Cutscene });
  expect([opened instanceof Cutscene, opened.title, opened.duration]).toEqual([true, "Intro", 2]);
  expect(() => serialize(new Cutscene())).toThrow("instance of Cutscene, which has no name");
});

test("a revertible clock still reverts", () => {
  const box = { x: 1 };
  const clock = new Clock();
  const scope = clock.child({ revertible: true });
  scope.play(tween(box, { x: 9 }));
  clock.advance(1);
  const opened = travelled({ scope, box });
  opened.scope.revert();
  expect(opened.box.x).toBe(1);
});

test("routes go on, and connecting the same again makes no second route", () => {
  const clock = new Clock();
  const [router, source, target] = [new Router(clock), new Field(1), new Field(0)];
  const log = [];
  router.connect(source, "changed", target, "value");
  target.on("changed", bound(note, log));
  const opened = travelled({ router, source, target, log });
  opened.router.connect(opened.source, "changed", opened.target, "value");
  opened.source.value++;
  expect([opened.log, log]).toEqual([[2], []]);
});

test("a scene keeps its tree, components, timers and a queued removal, and no hook runs", () => {
  class Spin extends Component {
    attachments = 0;
    onAttach() {
      this.attachments++;
    }
    update(seconds) {
      this.node.angle += 90 * seconds;
    }
  }
  const clock = new Clock();
  const root = new SceneNode("root", { clock });
  const ship = root.add(new SceneNode("ship"));
  const log = [];
  ship.addComponent(new Spin());
  ship.addComponent(new TimerComponent(1)).on("timeout", bound(note, log, "tick"));
  clock.advance(0.5);
  root.add(new SceneNode("spark")).queueFree();
  const opened = travelled({ clock, root, log }, { Spin, note });
  opened.clock.advance(0.5);
  const [node, ...others] = opened.root.children;
  expect([node.name, others, node.angle, opened.log]).toEqual(["ship", [], 90, ["tick"]]);
  expect([node.component(Spin).attachments, node.component(TimerComponent).node === node]).toEqual([1, true]);
});

describe("a named object", () => {
  class Model {
    position = { x: 0, y: 0, z: 0 };
  }

  function game() {
    const clock = new Clock();
    const hero = new Model();
    clock.play(tween(hero.position, { x: 100 }, { duration: 2 }));
    const held = clock.play(tween(hero, { position: { y: 10 } }, { duration: 2 }));
    clock.advance(1);
    held.pause();
    hero.position.z = 7;
    return { clock, hero };
  }

  test("gets its driven properties, moving or paused, and no others", () => {
    const { clock, hero } = game();
    const other = new Model();
    const opened = deserialize(serialize(clock, { hero }), { hero: other });
    expect(other.position).toEqual({ x: 50, y: 5, z: 0 });
    opened.advance(1);
    expect([other.position.x, hero.position.x]).toEqual([100, 50]);
  });

  test("counts in a checksum by its name", () => {
    const [first, second] = [game(), game()];
    second.hero.position.z = 8;
    expect(checksum(second.clock, { hero: second.hero })).toBe(checksum(first.clock, { hero: first.hero }));
    expect(checksum(first.clock, { villain: first.hero })).not.toBe(checksum(first.clock, { hero: first.hero }));
  });

  test("is told the present value if it is a setter, and sought if it is a media client", () => {
    const namesWith = (log) => ({
      show: (value) => log.push(value),
      video: { duration: 4, seek: (time) => log.push(time) },
    });
    const names = namesWith([]);
    const clock = new Clock();
    clock.play(tweenValue(0, 100, names.show, { duration: 2 }));
    new MediaTimer(clock, { startTime: 0 }).addClient(names.video);
    clock.advance(1);
    const log = [];
    deserialize(serialize(clock, names), namesWith(log));
    expect(log).toEqual([1, 50]);
  });
});

test("a closure, a live script and a call from a handler are refused", () => {
  const clock = new Clock();
  const timer = clock.after(1, () => serialize(clock));
  expect(() => serialize({ clock })).toThrow(/clock.*<timer>.*on\(.*timeout.*: it is a function/);
  expect(() => clock.advance(1)).toThrow("serialize cannot be called from inside a handler.");
  timer.abort();
  run(clock, function* () {
    yield 1;
  });
  expect(() => serialize({ clock })).toThrow("live script");
});

test("a checksum does not tell an opened easing from the one that the code shares", () => {
  const ease = steps(3);
  const playMore = ({ clock }, chosen = ease) => {
    clock.play(tween({ x: 0 }, { x: 1 }, { duration: 1, ease: chosen }));
    return checksum(clock);
  };
  const game = { clock: new Clock() };
  playMore(game);
  const [same, other] = [travelled(game), travelled(game)];
  expect(playMore(same)).toBe(playMore(game));
  expect(playMore(other, steps(4))).not.toBe(checksum(game.clock));
});

describe("checksums differ", () => {
  const sumAfter = (begin) => {
    const clock = new Clock();
    const box = { x: 0 };
    begin(clock, box);
    box.x = 0;
    return checksum({ clock, box }, { note });
  };

  test.each([
    ["a start value", (choice) => (clock, box) => clock.play(tween(Object.assign(box, { x: choice }), { x: 5 }))],
    ["a velocity", (choice) => (clock, box) => clock.play(spring(box, { x: 5 }, { velocity: choice }))],
    [
      "the order of a tie",
      (choice) => (clock) => [0, 1].map((id) => clock.after(1, bound(note, [], id)))[choice].reset(),
    ],
  ])("when %s does", (_, beginWith) => {
    expect(sumAfter(beginWith(1))).toBe(sumAfter(beginWith(1)));
    expect(sumAfter(beginWith(1))).not.toBe(sumAfter(beginWith(0)));
  });
});

test("an opened clock reports errors to the onError that it is given", () => {
  const fail = () => {
    throw new Error("planned");
  };
  const [clock, errors] = [new Clock(), []];
  clock.after(1, fail);
  deserialize(serialize(clock, { fail }), { fail }, { onError: ({ message }) => errors.push(message) }).advance(1);
  expect(errors).toEqual(["planned"]);
});

test("a checksum does not tell a bound function from its opened copy", () => {
  const names = { wait() {} };
  const constant = bound(names.wait, 1);
  const game = { clock: new Clock() };
  game.clock.after(1, constant);
  const opened = travelled(game, names);
  for (const { clock } of [game, opened]) clock.after(2, constant);
  expect(checksum(opened, names)).toBe(checksum(game, names));
});
