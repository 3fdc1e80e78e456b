// Law 2 against an independent model: the events of a program are worked out from its description by arithmetic.
import { Clock } from "escapement";
import { motion } from "../programs/motions.js";
import {
  choice,
  direction,
  flag,
  instant,
  list,
  oneIn,
  period,
  pick,
  record,
  runningRate,
  tagged,
  UNITS_PER_SECOND,
  weighted,
} from "../programs/parts.js";
import { playable } from "../programs/playables.js";
import { makeObject } from "../stage/objects.js";
import { buildPlayable } from "../stage/playables.js";
import { assertSame } from "./compare.js";
import { eventsOf, toUnits } from "./timetable-model.js";

const HORIZON = 4;

/** When a link ends, its handler starts the next. A repeating timer starts the next at its first timeout. */
const link = record({
  is: weighted(
    [3, playable],
    [1, motion],
    [1, tagged("after", { seconds: instant })],
    [1, tagged("every", { seconds: period })],
  ),
  direction,
});

/** The model knows nothing of claims, so here every playable has objects of its own. */
function startLink(clock, links, index, chain, trace, root) {
  if (index === links.length) return;
  const { is: spec, direction } = links[index];
  const name = `${chain}:${index}`;
  const note = (source, event) => trace.push([source, event, root.time, clock.time]);
  let started = false;
  const goOn = (event) => () => {
    note(name, event);
    if (!started) startLink(clock, links, index + 1, chain, trace, root);
    started = true;
  };
  if (spec.kind === "after" || spec.kind === "every") return void clock[spec.kind](spec.seconds, goOn("timeout"));
  const object = makeObject();
  const context = {
    object: () => object,
    callback: (source) => () => note(source, "callback"),
    setter: () => () => {},
    adopt(made, { kind }, source) {
      made.on("cycled", () => note(source, "cycled"));
      if (kind === "timeline") made.on("marker", (marker) => note(source, marker.name));
    },
  };
  const made = buildPlayable(spec, context, name);
  made.on("completed", goOn("completed"));
  clock.play(made, direction);
}

function observe({ rates, chains, steps }) {
  const root = new Clock();
  const clocks = [root];
  for (const { parent, rate } of rates) clocks.push(Object.assign(pick(clocks, parent).child(), { rate }));
  const trace = [];
  for (const [chain, { clock, links }] of chains.entries())
    startLink(pick(clocks, clock), links, 0, chain, trace, root);
  const count = steps ? 16 : 1;
  for (let step = 0; step < count; step++) root.advance(HORIZON / count);
  return trace;
}

/** The plainest simulator there is: it looks through everything for the earliest event, again and again. */
function predict({ rates, chains }) {
  const root = { rate: 1, queues: [], children: [] };
  const clocks = [root];
  for (const { parent, rate } of rates) {
    const clock = { rate, queues: [], children: [] };
    pick(clocks, parent).children.push(clock);
    clocks.push(clock);
  }
  let order = 0;
  const start = (clock, links, index, chain, now) => {
    if (index === links.length) return;
    const events = eventsOf(links[index].is, `${chain}:${index}`, links[index].direction === "reverse");
    const goOn = (at) => start(clock, links, index + 1, chain, at);
    clock.queues.push({ events, next: events.next().value, since: now, order: order++, goOn });
  };
  const earliest = (clock) =>
    [
      ...clock.queues.filter(({ next }) => next).map((queue) => ({ queue, due: queue.since + queue.next.at })),
      ...clock.children.flatMap((child) => {
        const first = earliest(child);
        return first ? { queue: first.queue, due: Math.round(first.due / child.rate) } : [];
      }),
    ].sort((a, b) => a.due - b.due || a.queue.order - b.queue.order)[0];

  for (const [chain, { clock, links }] of chains.entries()) start(pick(clocks, clock), links, 0, chain, 0);
  const trace = [];
  for (let first = earliest(root); first?.due <= toUnits(HORIZON); first = earliest(root)) {
    const { queue, due } = first;
    const { source, event, at } = queue.next;
    trace.push([source, event, due / UNITS_PER_SECOND, (queue.since + at) / UNITS_PER_SECOND]);
    queue.next = queue.events.next().value;
    if (event !== "completed" && event !== "timeout") continue;
    queue.goOn?.(queue.since + at);
    queue.goOn = undefined;
  }
  return trace;
}

export const timetable = {
  law: 2,
  name: "every event fires once, at the instant and in the order that a model predicts",
  cases: record({
    chains: list(record({ links: list(link, 2, 1), clock: oneIn(2, choice) }), 3, 1),
    rates: list(record({ parent: choice, rate: runningRate }), 2),
    steps: flag(2),
  }),
  check: (drawn) => assertSame("Against the model", observe(drawn), predict(drawn)),
};
