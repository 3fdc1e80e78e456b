import { by, Clip, Clock, Mixer, Sequence, StateMachine, set, spring, Timeline, tween } from "escapement";
import { describe, expect, test } from "vitest";
import { messagesThrownBy } from "../support/errors.js";
import { countAlive } from "../support/garbage.js";
import { slicings } from "../support/slicings.js";

const nothing = () => new Sequence();

function logOf(machine, clock) {
  const log = [];
  machine.on("left", (state, next) => log.push(`${clock.time} left ${state} for ${next}`));
  machine.on("entered", (state, previous) => log.push(`${clock.time} entered ${state} from ${previous}`));
  return log;
}

/** A door that opens to x = 10 in 1 s, and closes to 0 in 0.5 s. */
function door(transitions, clock = new Clock()) {
  const box = { x: 0 };
  const states = {
    shut: nothing(),
    opening: tween(box, { x: 10 }, { duration: 1 }),
    closing: tween(box, { x: 0 }, { duration: 0.5 }),
  };
  const machine = new StateMachine(clock, { initial: "shut", states, transitions });
  return { clock, box, states, machine, log: logOf(machine, clock) };
}

const SWINGING = [
  { from: "*", to: "opening", on: "open" },
  { from: "opening", to: "closing", on: "completed" },
  { from: "closing", to: "shut", on: "completed" },
];

describe("states", () => {
  test("the initial state plays at once, and its entered comes with the next advance", () => {
    const clock = new Clock();
    const slide = tween({ x: 0 }, { x: 1 });
    const machine = new StateMachine(clock, { initial: "slide", states: { slide } });
    const log = logOf(machine, clock);
    expect([machine.state, slide.status, log]).toEqual(["slide", "playing", []]);
    clock.advance(0);
    clock.advance(5);
    expect(log).toEqual(["0 entered slide from undefined"]);
  });

  test("a send before the first advance comes after the first entered", () => {
    const { clock, machine, log } = door(SWINGING);
    expect(machine.send("open")).toBe(true);
    clock.advance(0);
    expect(log).toEqual(["0 entered shut from undefined", "0 left shut for opening", "0 entered opening from shut"]);
  });

  test.each(slicings)("completions lead on at their own instants ($name)", ({ run }) => {
    const { clock, box, machine, log } = door(SWINGING);
    machine.send("open");
    run(clock, 1.25);
    expect([machine.state, box.x]).toEqual(["closing", 5]);
    run(clock, 1);
    expect(log.slice(3)).toEqual([
      "1 left opening for closing",
      "1 entered closing from opening",
      "1.5 left closing for shut",
      "1.5 entered shut from closing",
    ]);
  });

  test("each entry reads fresh start values, and nothing is put back", () => {
    const { clock, box, machine } = door(SWINGING);
    machine.send("open");
    clock.advance(1.25);
    machine.send("open");
    expect(box.x).toBe(5);
    clock.advance(0.5);
    expect(box.x).toBe(7.5);
  });

  test.each([
    ["tween", (box) => tween(box, { x: by(4) }, { duration: 1 })],
    ["spring", (box) => spring(box, { x: by(4) }, { duration: 0.3 })],
    ["delayed tween", (box) => tween(box, { x: by(4) }, { duration: 1, delay: 0.5 })],
    [
      "sequence",
      (box) => new Sequence().add(tween(box, { x: by(1) })).add(new Sequence().add(tween(box, { x: by(3) }))),
    ],
  ])("a %s goes on from where the last stay left its property", (_, make) => {
    const clock = new Clock();
    const box = { x: 0 };
    const machine = new StateMachine(clock, { initial: "step", states: { step: make(box) } });
    clock.advance(9);
    machine.go("step");
    expect(box.x).toBe(4);
    clock.advance(9);
    expect(box.x).toBe(8);
  });

  test("a sequence that was left half way plays whole at its next entry", () => {
    const clock = new Clock();
    const box = { x: 0, y: 0 };
    const calls = [];
    const act = new Sequence()
      .add(tween(box, { x: by(2) }, { duration: 1 }))
      .addCallback(() => calls.push(clock.time))
      .add(tween(box, { y: by(2) }, { duration: 1 }));
    const machine = new StateMachine(clock, { initial: "act", states: { act, rest: nothing() } });
    clock.advance(1.5);
    machine.go("rest");
    clock.advance(1.5);
    machine.go("act");
    expect(box).toEqual({ x: 2, y: 1 });
    clock.advance(2);
    expect([box, calls]).toEqual([{ x: 4, y: 3 }, [1, 4]]);
  });

  test("a transition emits left, aborts, starts and emits entered, with the new state showing throughout", async () => {
    const { clock, states, machine } = door();
    machine.go("opening");
    const outcome = states.opening.finished;
    clock.advance(0.5);
    const heard = [];
    machine.on("left", () => heard.push(`left ${machine.state}`));
    states.opening.on("aborted", () => heard.push(`aborted ${machine.state}`));
    states.closing.on("started", () => heard.push(`started ${machine.state}`));
    machine.on("entered", () => heard.push(`entered ${machine.state}`));
    machine.go("closing");
    expect(heard).toEqual(["left closing", "aborted closing", "started closing", "entered closing"]);
    expect(await outcome).toBe("aborted");
  });

  test("going to the present state begins it again", () => {
    const { clock, box, states, machine, log } = door();
    machine.go("opening");
    clock.advance(0.5);
    machine.go("opening");
    clock.advance(0.5);
    expect([box.x, states.opening.status]).toEqual([7.5, "playing"]);
    expect(log.slice(3)).toEqual(["0.5 left opening for opening", "0.5 entered opening from opening"]);
  });

  test("its playables follow its clock's rate", () => {
    const root = new Clock();
    const { clock, box, machine } = door(SWINGING, root.child());
    clock.rate = 0.5;
    machine.send("open");
    root.advance(1);
    expect(box.x).toBe(5);
  });

  test("a whole mixer can be a state", () => {
    const clock = new Clock();
    const arm = { x: 0 };
    const keys = [0, 1].map((time) => ({ time, value: 8 * time }));
    const mixer = new Mixer({ root: { arm } });
    mixer.add(new Clip({ tracks: [{ name: "arm", property: "x", keys }] }));
    const machine = new StateMachine(clock, { initial: "on", states: { on: mixer, off: nothing() } });
    clock.advance(2.5);
    machine.go("off");
    clock.advance(0.25);
    expect(arm.x).toBe(4);
    machine.go("on");
    clock.advance(0.25);
    expect(arm.x).toBe(2);
  });
});

describe("transitions", () => {
  test("the first that matches wins, and one whose when is false does not match", () => {
    let locked = true;
    const { machine } = door([
      { from: "shut", to: "opening", on: "push", when: () => !locked },
      { from: ["shut", "opening"], to: "closing", on: "push" },
      { from: "shut", to: "shut", on: "push" },
    ]);
    expect([machine.send("push"), machine.state]).toEqual([true, "closing"]);
    expect([machine.send("push"), machine.send("pull"), machine.state]).toEqual([false, false, "closing"]);
    locked = false;
    expect([machine.go("shut").send("push"), machine.state]).toEqual([true, "opening"]);
  });

  test("an event whose when is false is dropped, and when is not polled", () => {
    let asked = 0;
    const { clock, machine } = door([{ from: "opening", to: "shut", on: "completed", when: () => asked++ > 0 }]);
    machine.go("opening");
    for (let frame = 0; frame < 20; frame++) clock.advance(0.1);
    expect([machine.state, asked]).toEqual(["opening", 1]);
  });

  test('"*" leaves out the state that it leads to, and a list does not', () => {
    const { machine } = door([...SWINGING, { from: ["opening"], to: "opening", on: "again" }]);
    expect([machine.send("open"), machine.send("open"), machine.send("again")]).toEqual([true, false, true]);
  });

  const swing = new Clip({ duration: 1, tracks: [], markers: ["hit", "open"].map((name) => ({ name, start: 0.3 })) });

  test.each(slicings)("a marker leads on in any cycle, and the state emits no more markers ($name)", ({ run }) => {
    const clock = new Clock();
    const attack = new Timeline(swing, { repeat: Infinity });
    const machine = new StateMachine(clock, {
      initial: "attack",
      states: { attack, rest: nothing() },
      transitions: [{ from: "attack", to: "rest", on: { marker: "hit" }, when: () => clock.time > 3 }],
    });
    const log = logOf(machine, clock);
    run(clock, 3);
    attack.on("marker", ({ name }) => log.push(name));
    run(clock, 2);
    expect(log.slice(1)).toEqual(["hit", "3.3 left attack for rest", "3.3 entered rest from attack"]);
  });

  test("a marker and an event of one name are different things", () => {
    const clock = new Clock();
    const machine = new StateMachine(clock, {
      initial: "attack",
      states: { attack: new Timeline(swing), rest: nothing() },
      transitions: [
        { from: "attack", to: "rest", on: "open" },
        { from: "attack", to: "rest", on: { marker: "completed" } },
        { from: "attack", to: "rest", on: { marker: "stop" } },
      ],
    });
    clock.advance(2);
    expect([machine.send("stop"), machine.state]).toEqual([false, "attack"]);
  });

  test("only the present state's events count", () => {
    const { clock, states, machine } = door([{ from: "*", to: "shut", on: "completed" }]);
    machine.go("closing").go("opening");
    clock.play(states.closing).finish();
    expect(machine.state).toBe("opening");
  });

  test("a completion does not count once its own handler has begun another stay", () => {
    const { clock, states, machine } = door(SWINGING);
    states.opening.once("completed", () => machine.go("opening"));
    machine.send("open");
    clock.advance(1.5);
    expect(machine.state).toBe("opening");
  });

  test("finishing the present playable completes the state", () => {
    const { states, machine } = door(SWINGING);
    machine.send("open");
    states.opening.finish();
    expect(machine.state).toBe("closing");
  });

  test("two machines can watch one playable", () => {
    const clock = new Clock();
    const wait = tween({ x: 0 }, { x: 1 }, { duration: 1 });
    const transitions = [{ from: "wait", to: "done", on: "completed" }];
    const make = () => new StateMachine(clock, { initial: "wait", states: { wait, done: nothing() }, transitions });
    const machines = [make(), make()];
    clock.advance(1);
    expect(machines.map(({ state }) => state)).toEqual(["done", "done"]);
  });

  test("changing the options afterwards changes nothing", () => {
    const transitions = [{ from: ["shut"], to: "opening", on: "open" }];
    const { states, machine } = door(transitions);
    transitions.pop().from.pop();
    states.opening = undefined;
    expect(machine.send("open")).toBe(true);
  });
});

describe("calls in the middle of a transition", () => {
  const CHAIN = [
    { from: "shut", to: "opening", on: "a" },
    { from: "opening", to: "closing", on: "b" },
    { from: "closing", to: "shut", on: "c" },
  ];

  test.each([
    ["left", ({ machine }, handler) => machine.once("left", handler)],
    ["entered", ({ machine }, handler) => machine.once("entered", handler)],
    ["started", ({ states }, handler) => states.opening.once("started", handler)],
  ])("sends from a handler of %s wait in order, and return false", (_, listen) => {
    const made = door(CHAIN);
    const { clock, machine, log } = made;
    clock.advance(0);
    const results = [];
    listen(made, () => results.push(machine.send("b"), machine.send("c"), machine.state));
    expect(machine.send("a")).toBe(true);
    expect(results).toEqual([false, false, "opening"]);
    expect(log.slice(1).map((entry) => entry.split(" ").slice(1, 3).join(" "))).toEqual([
      "left shut",
      "entered opening",
      "left opening",
      "entered closing",
      "left closing",
      "entered shut",
    ]);
  });

  test("a send from when waits too", () => {
    const results = [];
    const { machine } = door([{ ...CHAIN[0], when: () => results.push(machine.send("b")) }, CHAIN[1]]);
    machine.send("a");
    expect([results, machine.state]).toEqual([[false], "closing"]);
  });

  test("a send from a state's property setter waits until the write is over", () => {
    const clock = new Clock();
    const seen = [];
    const box = {
      get x() {
        return seen.at(-1) ?? 0;
      },
      set x(value) {
        seen.push(value);
        if (value === 5) machine.send("stop");
      },
    };
    const slide = tween(box, { x: 10 }, { duration: 1 });
    const machine = new StateMachine(clock, {
      initial: "slide",
      states: { slide, rest: nothing() },
      transitions: [{ from: "slide", to: "rest", on: "stop" }],
    });
    clock.advance(0.5);
    clock.advance(0.5);
    expect([machine.state, slide.status, box.x]).toEqual(["rest", "aborted", 5]);
  });

  test("a chain of 5,000 sends needs no stack", () => {
    const { machine } = door([{ from: "shut", to: "shut", on: "again" }]);
    let count = 0;
    machine.on("entered", () => ++count < 5000 && machine.send("again"));
    machine.go("shut");
    expect(count).toBe(5001);
  });

  test("states of no length that lead to each other are stopped by maxEventsPerAdvance", () => {
    const clock = new Clock({ maxEventsPerAdvance: 200 });
    const box = { on: false };
    const states = { on: set(box, { on: true }), off: set(box, { on: false }) };
    const transitions = ["on", "off"].map((to) => ({ from: "*", to, on: "completed" }));
    const machine = new StateMachine(clock, { initial: "on", states, transitions });
    expect(() => clock.advance(1)).toThrow(/maxEventsPerAdvance/);
    machine.abort();
    clock.advance(1);
    expect(clock.time).toBe(1);
  });

  test("a when or a handler that throws is reported once, and loses nothing", () => {
    const fail = (message) => () => {
      throw new Error(message);
    };
    const { clock, box, machine } = door([{ from: "shut", to: "closing", on: "a", when: fail("when") }, ...CHAIN]);
    machine.once("left", fail("left"));
    expect(messagesThrownBy(() => machine.send("a"))).toEqual(["when", "left"]);
    clock.advance(0.5);
    expect([machine.state, box.x, machine.send("b")]).toEqual(["opening", 5, true]);
  });
});

describe("the end of a machine", () => {
  test.each([
    ["abort", ({ machine }) => machine.abort()],
    ["its clock's abort", ({ clock }) => clock.abort()],
    ["its clock's disposal", ({ clock }) => clock.dispose()],
  ])("%s aborts the present playable, and nothing follows", (_, end) => {
    const root = new Clock();
    const made = door(SWINGING, root.child());
    const { box, states, machine, log } = made;
    machine.send("open");
    root.advance(0.5);
    end(made);
    root.advance(2);
    expect([box.x, states.opening.status, machine.state, log.length]).toEqual([5, "aborted", "opening", 3]);
    expect(machine.send("open")).toBe(false);
    expect(() => machine.go("shut")).toThrow(/aborted|disposed of/);
  });

  test("a when that aborts it stops the transition", () => {
    const { states, machine } = door([{ from: "shut", to: "opening", on: "a", when: () => machine.abort() }]);
    expect([machine.send("a"), machine.state, states.opening.status]).toEqual([false, "shut", "idle"]);
  });

  test("neither its clock nor its playables keep an aborted machine alive", async () => {
    const clock = new Clock();
    const { states, reference } = (() => {
      const { states, machine } = door(SWINGING, clock);
      const held = {};
      machine.on("left", () => held);
      machine.go("opening").abort();
      return { states, reference: new WeakRef(held) };
    })();
    expect(await countAlive([reference])).toBe(0);
    expect(states.opening.status).toBe("aborted");
  });
});

describe("snapshots", () => {
  test("restore emits nothing, and the same transitions follow again", () => {
    const { clock, box, machine, log } = door(SWINGING);
    machine.send("open");
    clock.advance(0.5);
    const snapshot = clock.snapshot();
    log.length = 0;
    clock.advance(2);
    const first = log.splice(0);
    machine.abort();
    clock.restore(snapshot);
    expect([machine.state, box.x, log]).toEqual(["opening", 5, []]);
    clock.advance(2);
    expect(log).toEqual(first);
    expect(first).toHaveLength(4);
  });

  test("a first entered that was still due comes again", () => {
    const { clock, log } = door();
    const snapshot = clock.snapshot();
    clock.advance(1);
    clock.restore(snapshot);
    clock.advance(1);
    expect(log).toEqual(["0 entered shut from undefined", "0 entered shut from undefined"]);
  });

  test("a machine that was made after the snapshot is dropped", () => {
    const clock = new Clock();
    const snapshot = clock.snapshot();
    const { states, machine, log } = door(SWINGING, clock);
    machine.send("open");
    clock.restore(snapshot);
    clock.play(states.opening);
    clock.advance(3);
    expect([machine.send("open"), log.length]).toEqual([false, 3]);
  });
});

describe("bad input", () => {
  const make = (options) => () => new StateMachine(new Clock(), { initial: "a", states: { a: nothing() }, ...options });
  const rule = (fields) => make({ transitions: [{ from: "a", to: "a", on: "x", ...fields }] });
  const child = () => {
    const slide = tween({ x: 0 }, { x: 1 });
    new Sequence().add(slide);
    return slide;
  };

  test.each([
    [/clock must be a Clock/, () => new StateMachine({}, {})],
    [/options must be an object/, () => new StateMachine(new Clock())],
    [/option's name.*"transition"/, make({ transition: [] })],
    [/initial must be one of "a", but is "b"/, make({ initial: "b" })],
    [/initial must be one of "a", but is "toString"/, make({ initial: "toString" })],
    [/states must be a record/, make({ states: {} })],
    [/states.a must be a layer.*Clip/, make({ states: { a: new Clip({ tracks: [] }) } })],
    [/states.a must be a layer.*Clock/, make({ states: { a: new Clock() } })],
    [/states.a belongs to a sequence/, make({ states: { a: child() } })],
    [/state's name must be other than "\*"/, make({ states: { a: nothing(), "*": nothing() } })],
    [/transitions must be an array/, make({ transitions: {} })],
    [/transitions\[0\] must be an object/, make({ transitions: new Array(1) })],
    [/field's name in transitions\[0\].*"if"/, rule({ if: true })],
    [/transitions\[0\].from must be one of "a"/, rule({ from: "b" })],
    [/transitions\[0\].from\[1\] must be one of "a"/, rule({ from: ["a", "*"] })],
    [/transitions\[0\].to must be one of "a"/, rule({ to: "*" })],
    [/transitions\[0\].on must be an event's name/, rule({ on: undefined })],
    [/transitions\[0\].on.marker must be a string/, rule({ on: {} })],
    [/transitions\[0\].when must be a function/, rule({ when: true })],
    [/transitions\[0\].fade must be 0 or more/, rule({ fade: -1 })],
    [/event must be a name of your own.*finish/, () => make()().send("completed")],
    [/event must be a string/, () => make()().send({ marker: "hit" })],
    [/state must be one of "a"/, () => make()().go("b")],
    [/fade must be a finite number/, () => make()().go("a", { fade: Number.NaN })],
    [/event's name must be one of "entered", "left"/, () => make()().on("enter", () => {})],
  ])("%s", (message, call) => {
    expect(call).toThrow(message);
  });

  test("a refused machine starts nothing", () => {
    const a = nothing();
    expect(make({ states: { a }, transitions: [{}] })).toThrow();
    expect(a.status).toBe("idle");
  });

  test("a state that can no longer be entered is refused, and the present one plays on", () => {
    const { states, machine } = door([{ from: "opening", to: "closing", on: "close" }]);
    new Sequence().add(states.closing);
    machine.go("opening");
    expect(() => machine.send("close")).toThrow(/states.closing belongs to a sequence/);
    expect([machine.state, states.opening.status]).toEqual(["opening", "playing"]);
  });
});
