// The interpreter: runs one program and keeps a trace of all that can be observed.
import { Clock, Field, Router, SceneNode, TimerComponent, tween } from "escapement";
import { pick } from "../programs/parts.js";
import { ON_CLOCK, PLAYABLES, perform } from "./actions.js";
import { cast, makeActor } from "./actors.js";
import { makeObject, readObject } from "./objects.js";
import { SecondRoot } from "./second-root.js";
import { armSetters } from "./setters.js";
import { castScene } from "./x3d.js";

/** What a program's own handlers throw. Any other error is the engine's, and fails the test. */
class Planned {}

/** Ends a program that rightly has more events than the engine's limit. Another is drawn in its place. */
export class Unplayable extends Error {}

/** Calls that a random program may well make, and that the engine rightly refuses in some states. */
const REFUSALS =
  /has been disposed of|has left its mixer|a blending layer that is in|mixer, which has no end|has an endless child|machine has been aborted|A blend's tracks|left alone on a blend|is on no clock|repeat must be finite when the duration is 0/;

const CUES = ["callback", "marker", "timeout", "cycleTime", "isActive", "changed"];

/** The `who` of a reaction to what belongs to no actor. */
const FIELDS_AND_INPUTS = 11;

/** Whether a script, a route or a ramp may steer it. */
const isWithinReach = ({ nested, actor }) => !nested && !actor.travels;

export class Stage {
  /** `[source, event, root time, own clock's time, ...details]` for each event, and `["state", …]` after each input. */
  trace = [];
  actors = [];
  /** Every playable and timer, nested ones too: `{ kind, name, subject, actor, nested }`. */
  parts = [];
  shared = [makeObject(), makeObject()];
  /** The flat objects of crowds. */
  extras = [];
  /** The latest value of each `tweenValue` setter. */
  told = new Map();
  fields = [new Field(0), new Field(0), new Field(0)];
  nodes = [];
  /** The clocks, playables and layers whose rate or weight has been animated. */
  ramped = [];
  liveScripts = 0;
  /** While true, handlers write down what they hear, and do nothing. */
  passive = false;
  thrown = [];
  reported = [];
  /** The messages of the calls that the engine has refused. */
  refusals = [];
  /** The functions of `closure`, as `serialize` needs them. */
  names = { dispatch: (fn, ...values) => fn(this, ...values) };
  #faults = [];
  #needsResult = false;

  /**
   * @param options.perFrame Whether per-frame outputs are traced, and may steer time.
   * @param options.throws "never", "as written", or "always": after its work, every handler throws.
   * @param options.hearsAll Events that every playable has a listener to: `updated` turns off batching, and `cycled`
   *   the skipping of cycles.
   * @param options.syncs Whether all objects are synced after an input.
   * @param options.clientsApart Whether a media timer's clients keep to an object that nothing else drives.
   * @param options.clientsUnheard Whether the order and number of writes of a media timer's clients stay unseen: each
   *   has an object to itself, and their `tweenValue` setters only keep their value.
   * @param options.fromsUnheard Whether it stays unseen when, and how often, a `tweenValue` setter is told its `from`.
   * @param options.bind Makes a function with its first arguments filled in, as `bound` does.
   * @param options.meddle Called in every handler, and before every input.
   */
  static async open(program, options = {}) {
    const stage = new Stage(program, options);
    await stage.#populate();
    return stage;
  }

  constructor(program, { perFrame = true, throws = "as written", hearsAll = [], ...options }) {
    Object.assign(this, { program, perFrame, throws, hearsAll, ...options });
    this.onError = program.onError && ((error) => this.#receive(error));
    const clockOptions = {
      exactReads: program.reads === "exactReads",
      onError: this.onError,
      maxEventsPerAdvance: 100_000,
    };
    this.root = new Clock(clockOptions);
    this.second = program.secondRoot && new SecondRoot(new Clock(clockOptions));
    this.root.rate = program.rate ?? 1;
    this.director = { name: "director", clock: this.root };
    this.heard = program.reactions.map(() => 0);
    this.clocks = [this.root];
    for (const { parent, rate } of program.clocks) {
      this.clocks.push(Object.assign(pick(this.clocks, parent).child(), { rate }));
    }
  }

  async #populate() {
    const { actors, nodes = [], routes = [], reactions, ramp, busy, secondRoot, setter } = this.program;
    this.passive = true;
    if (busy) for (let count = 0; count < 8; count++) this.root.after(1000);
    this.#plantNodes(nodes);
    for (const [index, { is, clock, begins }] of actors.entries()) {
      const actor = makeActor(this, is, this.clockAt(clock));
      actor.travels = index < secondRoot?.travellers && ON_CLOCK.includes(is.kind);
      // One actor at most has such setters, so the order in which a frame writes to objects does not matter.
      const steers = setter !== undefined && index === 0;
      if (steers) armSetters(this, actor, setter);
      if (steers || actor.travels) actor.alone = actor.keepsApart = true;
      if (is.kind === "x3d") await castScene(this, actor, is);
      else this.guard(() => cast(this, actor, is, begins));
    }
    for (const reaction of reactions) if (reaction.every) this.guard(() => this.#setAlarm(reaction));
    this.#connect(routes);
    if (ramp && this.perFrame) {
      const target = pick([...this.clocks, ...this.playables().map(({ subject }) => subject)], ramp.who);
      this.ramped.push(target);
      this.guard(() => this.root.play(tween(target, { rate: ramp.to }, { duration: ramp.duration })));
    }
    this.passive = false;
  }

  #setAlarm(reaction) {
    const { every, skip = 0, times } = reaction;
    for (let count = skip + 1; count <= skip + times; count++) {
      const ring = (stage, index) => {
        stage.note(stage.director, "alarm", "timeout");
        stage.#react(stage.director, [stage.program.reactions[index]]);
      };
      this.root.after(count * every, this.closure("alarm", ring, this.program.reactions.indexOf(reaction)));
    }
  }

  #plantNodes(specs) {
    if (specs.length === 0) return;
    const parents = [new SceneNode("root", { clock: this.root })];
    for (const { parent: index, interval, once, rate = 1 } of specs) {
      const parent = pick(parents, index);
      const node = parent.add(new SceneNode(`node${parents.length}`));
      const actor = makeActor(this, { kind: "node" }, node.clock);
      const timer = node.addComponent(new TimerComponent(interval, { repeating: !once }));
      node.clock.rate = rate;
      timer.on("timeout", this.hearing(actor, actor.name, "timeout"));
      node.addComponent({ update: this.hearingFrames(actor, actor.name, "update") }, "frames");
      this.add({ kind: "component", name: actor.name, subject: timer, actor });
      this.nodes.push({ node, parent });
      this.clocks.push(node.clock);
      parents.push(node);
    }
  }

  #connect(routes) {
    const router = new Router(this.root);
    const subjects = (kinds) =>
      this.parts.filter((part) => kinds.includes(part.kind) && isWithinReach(part)).map((part) => part.subject);
    for (const { from, source, to, destination } of routes) {
      // A fraction is a per-frame output, and fields lead on to what steers time.
      if (from === "fraction" && !this.perFrame) continue;
      const emitter = pick(from === "field" ? this.fields : subjects(["media"]), source);
      const receiver = pick(
        to === "field" ? this.fields : subjects(to === "startTime" ? ["media"] : PLAYABLES),
        destination,
      );
      if (emitter && receiver)
        router.connect(emitter, from === "field" ? "changed" : from, receiver, to === "field" ? "value" : to);
    }
    this.fields.forEach((field, index) => {
      field.on("changed", this.hearing(this.director, `field${index}`, "changed"));
    });
  }

  /**
   * A handler that calls `fn(stage, ...values, ...itsOwnArguments)`, and can be saved. `fn` must capture no variable, as
   * the first function that was given this name stands for all.
   */
  closure(name, fn, ...values) {
    this.names[name] ??= fn;
    return this.bind?.(this.names.dispatch, this.names[name], ...values) ?? fn.bind(undefined, this, ...values);
  }

  /** A handler that calls `hear`, with its own arguments as the details. */
  hearing(actor, name, event) {
    return this.closure("hear", (stage, ...values) => stage.hear(...values), actor, name, event);
  }

  hearingFrames(actor, name, event) {
    return this.closure("hearFrame", (stage, ...values) => stage.hearFrame(...values), actor, name, event);
  }

  add(part) {
    this.parts.push(part);
  }

  clockAt(index) {
    return pick(this.clocks, index);
  }

  playables() {
    return this.parts.filter((part) => ON_CLOCK.includes(part.kind) && isWithinReach(part));
  }

  mixerOf(actor) {
    return this.parts.find((part) => part.kind === "mixer" && part.actor === actor).subject;
  }

  /** Writes an event down, with the values that its handler may rely on. */
  note(actor, name, event, ...details) {
    const entry = [name, event, this.root.time, actor.clock.time, ...details];
    const { reads } = this.program;
    if (reads === "sync") for (const object of this.shared) this.root.sync(object);
    if (reads !== "own") entry.push(this.shared.map(readObject));
    if (actor.alone && (name === actor.name || event === "callback")) entry.push(readObject(actor.object));
    if (this.second) entry.push(this.second.elapsed);
    if (this.perFrame) entry.push(this.root.now.ticks);
    this.trace.push(entry);
  }

  /** The body of a handler. */
  hear(actor, name, event, ...details) {
    this.note(actor, name, event, ...details);
    this.#react(actor, this.#dueReactions(actor, ["any", event, CUES.includes(event) && "cue"]));
  }

  /** The body of a handler of a per-frame output. */
  hearFrame(actor, name, event, value) {
    if (!this.perFrame || this.restoring) return;
    this.trace.push([name, event, this.root.time, actor.clock.time, value]);
    this.#react(actor, this.#dueReactions(actor, ["frame"]));
  }

  /** Counts an event for each reaction that waits for it, and returns those whose turn it is. */
  #dueReactions(actor, triggers) {
    if (this.passive) return [];
    const { reactions, actors, nodes = [] } = this.program;
    return reactions.filter(({ who, on, every, skip = 0, times }, index) => {
      const watched = who === FIELDS_AND_INPUTS ? this.director : this.actors[who % (actors.length + nodes.length)];
      if (every || watched !== actor || !triggers.includes(on)) return false;
      const count = this.heard[index]++;
      return count >= skip && count < skip + times;
    });
  }

  #react(actor, reactions) {
    let throws = this.throws === "always";
    this.meddle?.(this, true);
    for (const { actions } of reactions) {
      for (const action of actions) {
        if (action.kind === "throw") throws ||= this.throws !== "never";
        else this.guard(() => perform(this, action, actor));
      }
    }
    if (throws && !this.#needsResult) throw this.makeError();
  }

  /** Without `onError`, a call throws its handlers' errors in place of returning. So here they throw none. */
  forResult(call) {
    const before = this.#needsResult;
    this.#needsResult = !this.program.onError;
    try {
      return call();
    } finally {
      this.#needsResult = before;
    }
  }

  makeError() {
    const error = new Planned();
    this.thrown.push(error);
    return error;
  }

  /** Fails the test from inside a handler, where the engine would catch a throw. */
  fail(error) {
    this.#faults.push(error);
  }

  /** Makes a call, and sorts out what it throws. */
  guard(call) {
    try {
      call();
    } catch (error) {
      this.#receive(error);
    }
  }

  #receive(error) {
    if (error instanceof AggregateError) for (const each of error.errors) this.#receive(each);
    else if (error instanceof Planned) this.reported.push(error);
    else if (REFUSALS.test(error?.message)) this.refusals.push(error.message);
    else if (/maxEventsPerAdvance/.test(error?.message) && this.#hasTinyLoop()) this.#faults.push(new Unplayable());
    else this.#faults.push(error);
  }

  /** A trim can leave a looping media timer a few units, and so millions of cycles in a second. */
  #hasTinyLoop() {
    return this.parts.some(({ kind, subject: timer }) => {
      const range = kind === "media" && timer.duration - timer.mediaStartTime;
      return timer.loop && timer.isActive && range > 0 && range < 1e-6;
    });
  }

  /** Performs an input's actions, lets its wait pass in `steps`, and writes down the state. Returns the new entries. */
  feed({ actions, wait }, steps = [wait]) {
    const first = this.trace.length;
    this.second?.beginInput();
    this.meddle?.(this, false);
    for (const action of actions) if (action.kind !== "throw") this.guard(() => perform(this, action));
    if (wait !== undefined) this.#advance(wait, steps);
    if (this.syncs) {
      const own = this.actors.map((actor) => actor.object);
      for (const object of [...this.shared, ...own, ...this.ramped]) this.guard(() => this.root.sync(object));
      for (const object of own) this.second?.clock.sync(object);
    }
    this.trace.push(["state", this.state()]);
    if (this.#faults.length > 0) throw this.#faults[0];
    return this.trace.slice(first);
  }

  /** One root goes all the way before the other begins, so calls between them come at the same instants in any slicing. */
  #advance(wait, steps) {
    for (const step of steps) this.guard(() => this.root.advance(step));
    for (const time of this.second?.timesOf(wait, steps) ?? []) this.guard(() => this.second.clock.advanceTo(time));
  }

  /** Feeds all of the program's inputs. `cut(wait, index)` gives the steps of each. */
  play(cut = (wait) => [wait]) {
    for (const [index, input] of this.program.inputs.entries()) this.feed(input, cut(input.wait, index));
    return this.trace;
  }

  /** All that the public API shows between advances. */
  state() {
    const state = {
      clocks: this.clocks.map((clock) => [
        clock.time,
        clock.rate,
        clock.paused,
        clock.inputBlocked,
        this.perFrame && clock.now.ticks,
      ]),
      shared: this.shared.map(readObject),
      crowds: this.extras.map(({ x, y }) => [x, y]),
      told: Object.fromEntries(this.told),
    };
    for (const { name, object } of this.actors) state[`object of ${name}`] = readObject(object);
    for (const { kind, name, subject, actor } of this.parts)
      state[name] = (READINGS[kind] ?? readPlayable)(subject, actor);
    return state;
  }
}

const readPlayable = ({ status, time, progress, direction, rate, repeat }) => ({
  status,
  time,
  progress,
  direction,
  rate,
  repeat,
});

const READINGS = {
  timer: ({ status, elapsed, interval }) => ({ status, elapsed, interval }),
  component: ({ status, elapsed, interval, node }) => ({ status, elapsed, interval, attached: node.isAttached }),
  x3d: (scene) => [scene.get("Box", "translation"), scene.get("First", "isActive"), scene.get("Keys", "value_changed")],
  script: () => ({}),
  machine: ({ state }) => ({ state }),
  mixer: (mixer, { hasRootMotion }) => ({ ...readPlayable(mixer), travel: hasRootMotion && mixer.travel }),
  timeline: (timeline) => ({ ...readPlayable(timeline), aims: timeline.tracks.map(({ from, to }) => [from, to]) }),
  layer: (layer) => ({
    ...readPlayable(layer),
    weight: layer.weight,
    ...(layer.weights && { value: layer.value, weights: layer.weights, spans: layer.activeMarkers.length }),
  }),
  media: ({ isActive, mediaTime, fraction, duration, rate, loop }) => ({
    isActive,
    mediaTime,
    fraction,
    duration,
    rate,
    loop,
  }),
};
