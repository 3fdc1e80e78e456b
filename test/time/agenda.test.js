// The random programs are small, so these tests give a clock enough entries to keep most of them beyond its horizon.
import { Clock, tween } from "escapement";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Agenda } from "../../src/time/agenda.js";

const SIZE = 2000;

const DUES = {
  scattered: fc.nat(1e6),
  "mostly tied": fc.nat(3),
  "mostly never": fc.oneof({ weight: 30, arbitrary: fc.constant(Infinity) }, { weight: 1, arbitrary: fc.nat(100) }),
};

test.each(Object.entries(DUES))("the head is the least entry through any changes (%s)", (_, due) => {
  const change = fc.tuple(fc.constantFrom("set", "set", "set", "delete", "pop", "postpone"), fc.nat(SIZE - 1), due);
  const agenda = new Agenda();
  const entries = Array.from({ length: SIZE }, () => ({ slot: -1 }));
  const live = new Set();
  let order = 0;
  const set = (entry, due) => agenda.set(Object.assign(entry, { due, order: ++order }), due, order);
  const changes = fc.sample(change, { seed: 1, numRuns: 4 * SIZE });
  const drain = Array.from({ length: SIZE }, () => ["pop"]);
  let largest = 0;
  for (const [kind, index, due] of [...changes, ...drain, ...changes.slice(0, 100)]) {
    const head = live.size > 0 ? agenda.first() : undefined;
    const entry = kind === "pop" || kind === "postpone" ? head : entries[index];
    const stays = kind === "set" || kind === "postpone";
    if (!entry || (!stays && !live.delete(entry))) continue;
    if (stays) live.add(entry);
    const told = stays ? set(entry, due) : agenda.delete(entry);
    let least;
    for (const each of live) if (!least || (each.due - least.due || each.order - least.order) < 0) least = each;
    if (agenda.first() !== least || agenda.firstDue() !== (least?.due ?? Infinity) || (least !== head && !told)) {
      expect.unreachable(`The head is wrong after change ${order}, a ${kind}.`);
    }
    largest = Math.max(largest, live.size);
  }
  expect(largest).toBeGreaterThan(600);
  expect(new Set(agenda.entries)).toEqual(live);
});

test("3,000 timers and tweens fire in order of time and then of start, also after a restore", () => {
  const clock = new Clock();
  const lengths = fc.sample(fc.integer({ min: 1, max: 200 }), { seed: 2, numRuns: 3000 });
  const fired = [];
  for (const [index, length] of lengths.entries()) {
    const onComplete = () => fired.push(index);
    if (index % 2) clock.after(length / 100, onComplete);
    else clock.play(tween({ x: 0 }, { x: 1 }, { duration: length / 100, onComplete }));
  }
  const expected = [...lengths.keys()].sort((a, b) => lengths[a] - lengths[b]);
  const snapshot = clock.snapshot();
  clock.advance(2);
  expect(fired.splice(0)).toEqual(expected);
  clock.restore(snapshot);
  for (let frame = 0; frame < 20; frame++) clock.advance(0.1);
  expect(fired).toEqual(expected);
});
