// A plain tween stays light until something looks at it (src/tweens/light-tween.ts). The other programs look at nearly
// everything. These look seldom, and are compared with a run in which every tween is looked at as soon as it is made.
import { Clip, Clock, MediaTimer, Mixer, Sequence, shake, spring, tween } from "escapement";
import { bound, checksum, serialize } from "escapement/state";
import fc from "fast-check";
import {
  choice,
  flag,
  fraction,
  list,
  number,
  oneIn,
  period,
  pick,
  rate,
  record,
  tagged,
  weighted,
} from "../programs/parts.js";
import { assertSame } from "./compare.js";

const KEYS = ["x", "y", "glow"];
const keys = fc.constantFrom(["x", "y"], ["x", "y"], ["x"], ["y", "glow"], ["glow"]);
const EVENTS = ["started", "playing", "paused", "completed", "completedForward", "aborted", "updated"];
const CALLS = ["pause", "resume", "abort", "start", "finish", "reset", "revert"];

const propsOf = (names, to) => Object.fromEntries(names.map((key, index) => [key, to + index]));

const RIVALS = {
  spring: (clock, object, names) => clock.play(spring(object, propsOf(names, 3), { duration: 0.5 })),
  shake: (clock, object, names) => clock.play(shake(object, propsOf(names, 3), { duration: 0.5 })),
  additive: (clock, object, names) => clock.play(tween(object, propsOf(names, 3), { additive: true })),
  mixer(clock, object, names) {
    const keys = [0, 9].map((time) => ({ time, value: time }));
    const tracks = names.map((property) => ({ name: "object", property, keys }));
    clock.play(new Mixer({ root: { object } })).add(new Clip({ tracks }));
  },
  media(clock, object, names) {
    new MediaTimer(clock, { startTime: clock.time }).addClient(tween(object, propsOf(names, 3), { duration: 2 }));
  },
};

const tweenOf = (then) =>
  tagged("tween", {
    clock: choice,
    object: choice,
    keys,
    to: number,
    duration: period,
    ease: fc.constantFrom("linear", "linear", "backOut"),
    waits: flag(8),
    onComplete: then,
  });

/** `who` counts back from the newest tween, and `own` means the one whose handler or accessor is running. */
const onTween = (kind, fields) => tagged(kind, { who: choice, own: flag(2), ...fields });

const actionOf = (then) =>
  weighted(
    [14, tweenOf(then)],
    [2, onTween("look")],
    [3, onTween("call", { name: fc.constantFrom(...CALLS) })],
    [1, onTween("seek", { to: fraction })],
    [2, onTween("listen", { name: fc.constantFrom(...EVENTS) })],
    [1, onTween("await")],
    [2, onTween("clock", { name: fc.constantFrom("play", "add", "remove"), clock: choice })],
    [1, onTween("sequence", { clock: choice })],
    [2, tagged("rival", { is: fc.constantFrom(...Object.keys(RIVALS)), clock: choice, object: choice, keys })],
    [1, tagged("abortObject", { clock: choice, object: choice, keys: oneIn(2, keys) })],
    [1, tagged("sync", { clock: choice, object: choice })],
    [
      1,
      tagged("steerClock", { name: fc.constantFrom("pause", "resume", "resume", "abort", "dispose"), clock: choice }),
    ],
    [1, tagged("rate", { clock: choice, to: rate })],
    [1, tagged("assign", { object: choice, to: fc.constantFrom(5, "broken") })],
    [1, tagged("throw")],
  );

const leaf = actionOf(oneIn(2, fc.constant([])));
const action = actionOf(oneIn(2, list(actionOf(oneIn(2, list(leaf, 2))), 3)));

const input = weighted(
  [8, action],
  [5, tagged("wait", { seconds: weighted([4, period], [1, fc.constant(0)]) })],
  [
    2,
    tagged("trap", {
      object: choice,
      access: fc.constantFrom("set", "set", "get"),
      comes: flag(2),
      skip: fc.nat(4),
      actions: list(leaf, 2, 1),
    }),
  ],
  [
    1,
    weighted(
      [2, tagged("snapshot")],
      [4, tagged("restore", { which: choice })],
      [1, tagged("checksum")],
      [1, tagged("save")],
    ),
  ],
);

class Run {
  trace = [];
  tweens = [];
  snapshots = [];
  /** By object: what its getters or setters will do. */
  traps = [];
  /** Actions that are left, as handlers may restart each other for ever. */
  fuel = 300;
  reads = 0;

  constructor({ exactReads = false }, looksAtOnce) {
    this.looksAtOnce = looksAtOnce;
    const roots = [0, 1].map(() => new Clock({ exactReads, onError: (error) => this.note("error", error.message) }));
    this.clocks = [roots[0], roots[0].child(), roots[0], roots[0].child({ revertible: true }), roots[0], roots[1]];
    // Only a busy clock has light tweens.
    for (const clock of new Set(this.clocks)) for (let count = 0; count < 8; count++) clock.after(1000);
    this.values = Array.from({ length: 12 }, (_, index) => ({ x: index, y: -0, glow: 0.5 }));
    this.objects = this.values.map((values, index) => this.watch(values, index));
    this.names = { objects: this.objects, complete: this.complete };
  }

  note(...entry) {
    this.trace.push([...entry, this.clocks[0].time]);
  }

  watch(values, index) {
    const accessorOf = (key) => ({
      get: () => {
        this.trip(index, "get", this.reads++);
        return values[key];
      },
      set: (value) => {
        values[key] = value;
        this.trip(index, "set", `${key} ${value}`);
      },
    });
    return Object.defineProperties({}, Object.fromEntries(KEYS.map((key) => [key, accessorOf(key)])));
  }

  /** A trap acts once. It counts only what is new to it, as nothing promises how often a value is written. */
  trip(index, access, what) {
    const trap = this.traps[index];
    if (trap?.access !== access || trap.seen.add(what).size <= trap.skip) return;
    this.traps = this.traps.map((other) => (other === trap ? undefined : other));
    this.note(access, index, what);
    const own = this.tweens.findLast(({ object }) => object === this.objects[index]);
    for (const each of trap.actions) this.act(each, own);
  }

  complete = (index) => {
    const made = this.tweens[index];
    this.note("completed", index, made.object.x, made.object.y, made.object.glow);
    for (const each of made.onComplete) this.act(each, made);
  };

  act(given, own) {
    if (this.fuel-- <= 0) return;
    const subject = (given.own && own) || this.tweens.at(-1 - (given.who % this.tweens.length));
    if ("who" in given && !subject) return;
    if (given.kind === "throw" && own) throw new Error("Thrown by the program.");
    // Only a new tween is given any object. The rest aim at one that has a tween.
    const aim = given.kind === "tween" ? undefined : this.tweens.at(-1 - (given.object % 3))?.object;
    const context = { clock: pick(this.clocks, given.clock), object: aim ?? pick(this.objects, given.object) };
    try {
      ACTIONS[given.kind](this, { ...given, ...context, handle: subject?.handle });
    } catch (error) {
      this.note("refused", given.kind, error.message);
    }
  }

  async play(inputs) {
    for (const each of inputs) {
      this.act(each);
      this.note("values", structuredClone(this.values));
    }
    for (const { handle } of this.tweens) ACTIONS.look(this, { handle });
    this.fuel = 2;
    for (const kind of ["checksum", "save"]) this.act({ kind });
    await undefined;
    return this.trace;
  }
}

const ACTIONS = {
  tween(run, { clock, object, keys, to, duration, ease, waits, onComplete }) {
    const options = { duration, ease, onComplete: onComplete && bound(run.complete, run.tweens.length) };
    const handle = tween(object, propsOf(keys, to), options);
    run.tweens.push({ handle, object, onComplete });
    if (run.looksAtOnce) handle.status;
    if (!waits) clock.play(handle);
  },
  look: (run, { handle }) => run.note("looks", handle.status, handle.time, handle.progress),
  call: (_, { handle, name }) => handle[name](),
  seek: (_, { handle, to }) => handle.seek(to * handle.duration),
  listen: (run, { handle, name }) => handle.once(name, () => run.note("heard", name)),
  await: (run, { handle }) => handle.finished.then((outcome) => run.note("finished", outcome)),
  clock: (_, { handle, clock, name }) => clock[name](handle),
  sequence: (_, { handle, clock }) => clock.play(new Sequence().add(handle)),
  rival: (_, { is, clock, object, keys }) => RIVALS[is](clock, object, keys),
  abortObject: (_, { clock, object, keys }) => clock.abort(object, keys),
  sync(run, { clock, object }) {
    clock.sync(object);
    run.note("synced", object.x, object.y, object.glow);
  },
  steerClock: (_, { clock, name }) => clock[name](),
  rate: (_, { clock, to }) => Object.assign(clock, { rate: to }),
  assign: (run, { object, to }) => Object.assign(run.values[run.objects.indexOf(object)], { y: to }),
  throw() {},
  wait(run, { seconds }) {
    for (const root of [run.clocks[0], run.clocks.at(-1)]) root.advance(seconds);
  },
  trap(run, { object, access, skip, actions, comes }) {
    // A trap for a tween that is yet to come may be on any object.
    const trap = { access, skip, actions, seen: new Set() };
    if (comes) run.traps = run.objects.map(() => trap);
    else run.traps[run.objects.indexOf(object)] = trap;
  },
  snapshot: (run) => run.snapshots.push(run.clocks[0].snapshot()),
  restore: (run, { which }) => run.snapshots.length > 0 && run.clocks[0].restore(pick(run.snapshots, which)),
  checksum: (run) => run.note("checksum", checksum(run.clocks[0], run.names)),
  save: (run) => run.note("saved", [...serialize([run.clocks[0], run.tweens.at(-1)?.handle], run.names)].join()),
};

export const lightness = {
  law: 2,
  name: "a tween that nobody looks at does as one that is looked at",
  cases: record({ inputs: list(input, 40, 4), exactReads: flag(12) }),
  async check(program) {
    const play = (looksAtOnce) => new Run(program, looksAtOnce).play(program.inputs);
    assertSame("Unwatched", await play(false), await play(true));
  },
};
