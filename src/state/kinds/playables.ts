// What every playable has, and what every one has that writes properties.
import { MachineCore } from "../../machines/machine-core.js";
import type { Driver, Ledger } from "../../properties/driver.js";
import type { Stack } from "../../properties/stack.js";
import type { Content } from "../../transport/content.js";
import { type Cursor, FIRST_CURSOR } from "../../transport/course.js";
import { PLAIN_TIMING, type Timing } from "../../transport/timing.js";
import { type Parent, Transport } from "../../transport/transport.js";
import { assign, computed, fields, type Schema, UNSAVED } from "../schema.js";
import type { Fields, Input, Kind, Output, Type } from "../stream.js";
import {
  called,
  converted,
  extent,
  flag,
  instanceOf,
  list,
  natural,
  optional,
  optionalReference,
  rate,
  record,
  sparse,
  uncounted,
  whole,
} from "../types.js";
import { value } from "../value.js";
import { listeners } from "./emitters.js";
import { stack } from "./stacks.js";
import { heldValues, playheadMadeBy, playheadSchema, status } from "./time.js";

export const playable = instanceOf("playable", Transport);

const isPlain = (timing: Timing) =>
  timing === PLAIN_TIMING ||
  Object.entries(PLAIN_TIMING).every(([name, usual]) => timing[name as keyof Timing] === usual);

const timing = converted(
  optional(
    record<Timing>({
      delay: natural,
      repeat: extent,
      gap: natural,
      yoyo: flag,
      rate,
      disablesInput: flag,
      essential: flag,
    }),
  ),
  (given: Timing) => (isPlain(given) ? undefined : given),
  (saved) => saved ?? PLAIN_TIMING,
);

type Place = Omit<Cursor, "skipsCycles">;

/** Its cursor as playing without shortcuts would have left it, or undefined if that is where it began. */
function placeOf(transport: Transport): Place | undefined {
  if (transport.cursor === FIRST_CURSOR) return undefined;
  transport.syncCursor();
  const { cycle, mark, inGap, quietAt, quietBackward, waitingAt } = transport.cursor;
  // Once the playhead has moved on from `quietAt`, that has no more effect. But a layer comes back there when its mixer
  // is turned round.
  const isLayer = transport.parent?.steersChildren === false;
  const isQuiet = quietAt !== undefined && (isLayer || quietAt === transport.position());
  if (cycle === 0 && mark === 0 && !inGap && !isQuiet && waitingAt === undefined) return undefined;
  return {
    cycle,
    mark,
    inGap,
    quietAt: isQuiet ? quietAt : undefined,
    quietBackward: isQuiet && quietBackward,
    waitingAt,
  };
}

const cursor = computed(
  optional(
    record<Place>({
      cycle: whole,
      mark: natural,
      inGap: flag,
      quietAt: optional(whole),
      quietBackward: flag,
      waitingAt: optional(whole),
    }),
  ),
  placeOf,
  (transport, place) => assign(transport, { cursor: place ? { ...place, skipsCycles: false } : FIRST_CURSOR }),
);

const TRANSPORT: Schema<Transport> = {
  // First, so that connecting a route finds it idle.
  listeners,
  ...playheadSchema(),
  timing,
  length: extent,
  cursor,
  skipsCycles: computed(
    uncounted(flag),
    (transport: Transport) => transport.cursor.skipsCycles,
    (transport, skipsCycles) => skipsCycles && Object.assign(transport.editCursor(), { skipsCycles }),
  ),
  status,
  backward: flag,
  // It is only for promises, which stay behind.
  runs: UNSAVED,
  parent: converted(
    optionalReference<Transport>(
      "playable",
      (object) => object instanceof Transport && "steersChildren" in object.content,
    ),
    (parent: Parent | undefined) => parent?.transport,
    (transport) => transport?.content as Parent | undefined,
  ),
  watchers: optional(list(instanceOf("machine", MachineCore))),
  heldValues,
  content: UNSAVED,
};

const transport = called("transport", fields(TRANSPORT));

/** `make` gives the handle of a blank playable, and `schema` is that of its content. */
export function playableKind<Played extends Content<Transport>>(
  name: string,
  of: abstract new (...values: never[]) => Played,
  make: (input: Input) => object,
  schema: Schema<Played>,
): Kind<Transport> {
  const content = fields<Played>({ transport: UNSAVED, ...schema });
  const body: Fields<Transport> = {
    text: `${transport.text}, ${content.text}`,
    write(owner, out) {
      transport.write(owner, out);
      content.write(owner.content as Played, out);
    },
    fill(owner, input) {
      transport.fill(owner, input);
      content.fill(owner.content as Played, input);
    },
  };
  return { name, of, head: playheadMadeBy(make), body };
}

/** A larger index would make a list that takes minutes to go through. */
const MAX_PROPERTIES = 16_000_000;

/** The indices at which a list has `true`. */
export const trueIndices: Type<boolean[] | undefined> = converted(
  list(natural),
  (all: boolean[] | undefined) => all?.flatMap((isSet, index) => (isSet ? [index] : [])) ?? [],
  (indices, input) => {
    if (indices.length === 0) return undefined;
    const all: boolean[] = [];
    for (const index of indices)
      all[index < MAX_PROPERTIES ? index : input.fail(`there is no property ${index}`)] = true;
    return all;
  },
);

// Its `links` follow from its sequence's layout.
const ledger = called(
  "ledger",
  fields<Ledger>({ found: optional(sparse(value)), lost: trueIndices, dropped: trueIndices, links: UNSAVED }),
);

const NONE: readonly Stack[] = [];

export const DRIVER: Schema<Driver> = {
  captured: flag,
  ledger: {
    text: `optional(${ledger.text})`,
    write({ ledger: held }: Driver, out: Output) {
      const hasAny = held !== undefined && (held.found !== undefined || held.lost?.includes(true) === true);
      out.sink.flag(hasAny);
      if (hasAny) ledger.write(held, out);
    },
    fill(driver, input) {
      if (input.flag()) ledger.fill(driver.editLedger(), input);
    },
  },
  // Only to reach them: offsets that have ended may stand on nothing but this driver.
  stacks: computed(
    list(stack),
    (driver: Driver) =>
      driver.transport.world.stacks
        ? driver.keys().flatMap((_, index) => (driver.stackOf(index) as Stack) ?? [])
        : NONE,
    () => {},
  ),
};
