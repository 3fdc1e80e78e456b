// Root clocks' worlds, clocks and timers, and what every playhead has.
import { coreOf, type LightCore } from "../../events/emitter.js";
import { Clock } from "../../time/clock.js";
import { ClockCore } from "../../time/clock-core.js";
import { makeWorld } from "../../time/clock-options.js";
import type { Host, SavedValue } from "../../time/host.js";
import { IntervalTimer } from "../../time/interval-timer.js";
import { Originals } from "../../time/originals.js";
import { Playhead } from "../../time/playhead.js";
import type { Status } from "../../time/startable.js";
import { TimerCore } from "../../time/timer-core.js";
import { NO_CLOCK, World } from "../../time/world.js";
import { assign, blank, computed, fields, type Schema, UNSAVED } from "../schema.js";
import type { Fields, Input, Kind, Type } from "../stream.js";
import {
  called,
  extent,
  finite,
  flag,
  holder,
  instanceOf,
  key,
  list,
  natural,
  oneOf,
  optionalInstanceOf,
  optionalReference,
  rate,
  record,
  uncounted,
  whole,
} from "../types.js";
import { value } from "../value.js";
import { listeners } from "./emitters.js";

export const status = called("status", oneOf<Status>(["idle", "playing", "paused", "completed", "aborted"]));

export const clockCore = optionalInstanceOf("clock", ClockCore);

/** The head of a playhead. `make` gives a blank one, or its handle. */
export function playheadMadeBy(make: (input: Input) => object): Kind["head"] {
  return blank((input) => {
    const made = make(input);
    const playhead = made instanceof Playhead ? made : input.keep(coreOf<Playhead>(made), made);
    playhead.world = NO_CLOCK;
    input.adopt(playhead);
    return playhead;
  });
}

/** At a speed such as 0.7 the time now is saved too, since rounding may have been kept from reaching a stop. */
const motion: Fields<Playhead> = called("time", {
  text: "{ speed: finite, anchor: whole, unless speed is 0 { since: whole }, if isPinned: flag { at: whole, local: whole } }",
  write(playhead, out) {
    const { speed, host } = playhead;
    const isPinned = host !== undefined && speed !== 0 && Math.abs(speed) !== 1;
    finite.write(speed, out);
    whole.write(playhead.anchor, out);
    if (speed !== 0) whole.write(playhead.since, out);
    out.sink.flag(isPinned);
    if (isPinned) for (const time of [playhead.hostTime(), playhead.units()]) whole.write(time, out);
  },
  fill(playhead, input) {
    const saved = playhead.edit();
    saved.speed = finite.read(input);
    saved.anchor = whole.read(input);
    saved.since = saved.speed === 0 ? 0 : whole.read(input);
    saved.pin = input.flag()
      ? { at: whole.read(input), local: whole.read(input), stop: saved.speed * Infinity }
      : undefined;
  },
});

function heldValuesOf(playhead: Playhead): SavedValue[] {
  const values: SavedValue[] = [];
  if (!playhead.host || !playhead.isLive()) return values;
  let isHeld = false;
  for (let host: Host | undefined = playhead.host; host instanceof ClockCore; host = host.host) isHeld ||= host.paused;
  playhead.saveValues(values, isHeld);
  return values;
}

/** The values that nothing will write again, such as a paused tween's. A named object would otherwise lose them. */
export const heldValues = computed(
  list(value),
  (playhead: Playhead) => heldValuesOf(playhead).map((saved) => saved[2]),
  (playhead, values, input) => {
    if (values.length === 0) return;
    input.later("fit", () => {
      const places = heldValuesOf(playhead);
      if (places.length !== values.length) input.fail("a playable drives other properties than it did");
      input.later("commit", () => {
        for (const [at, [object, name, present]] of places.entries()) {
          if (!Object.is(present, values[at])) Reflect.set(object, name, values[at]);
        }
      });
    });
  },
);

/** The fields of `Playhead`. Start orders follow all objects, as ranks. */
export function playheadSchema(host: Type<unknown> = clockCore): Schema<Playhead> {
  return {
    host,
    world: computed(
      uncounted(optionalInstanceOf("world", World)),
      (playhead: Playhead) => (playhead.host || playhead.world === NO_CLOCK ? undefined : playhead.world),
      (playhead, world = NO_CLOCK) => assign(playhead, { world }),
    ),
    time: motion,
    since: UNSAVED,
    anchor: UNSAVED,
    speed: UNSAVED,
    pin: UNSAVED,
    order: UNSAVED,
  };
}

export const world: Kind<World> = {
  name: "world",
  of: World,
  head: blank(({ onError }) => makeWorld({ onError })),
  body: fields({ elapsed: natural, remainder: uncounted(finite), exactReads: flag, maxEvents: extent }),
};

export const originals: Kind<Originals> = {
  name: "originals",
  of: Originals,
  head: blank(() => new Originals()),
  body: computed(
    list(record({ holder, key, value })),
    // What an adapter puts back, such as an inline style, belongs to the page.
    (all: Originals) => all.list().filter(({ reverter }) => !reverter) as never,
    (all, read) => {
      for (const original of read) all.add(original);
    },
  ),
};

let blankClock: Clock | undefined;

/** A clock for blank objects that cannot be made without one. Nothing is ever live on it. */
export function anyClock(): Clock {
  blankClock ??= new Clock();
  return blankClock;
}

const playheadOf = (entry: object) =>
  entry instanceof Playhead ? entry : ((entry as LightCore).fullCore() as Playhead);

export const clock: Kind<ClockCore> = {
  name: "clock",
  of: ClockCore,
  head: playheadMadeBy(() => anyClock().child()),
  body: fields<ClockCore>({
    ...playheadSchema(optionalReference("host", (host) => host instanceof ClockCore || host instanceof World)),
    rate,
    paused: flag,
    disposed: flag,
    hostOrder: UNSAVED,
    outlivedHost: computed(
      flag,
      ({ host, hostOrder }: ClockCore) => host !== undefined && host.order !== hostOrder,
      (core, outlived, input) =>
        input.later("link", () => assign(core, { hostOrder: outlived ? -1 : (core.host?.order ?? 0) })),
    ),
    // A routed per-frame output takes a tick in each frame.
    ticks: computed(
      uncounted(natural),
      (core: ClockCore) => core.ticksNow(),
      (core, ticks, input) => input.later("link", () => assign(core, { ticks, tickedAt: core.units() })),
    ),
    tickedAt: UNSAVED,
    revertible: flag,
    // A restore leaves them alone.
    originals: uncounted(list(instanceOf("originals", Originals))),
    // Only to reach them: each has its clock as its host.
    live: computed(
      list(instanceOf("playhead", Playhead)),
      (core: ClockCore) => core.agenda.entries.map(playheadOf).sort((a, b) => a.order - b.order),
      () => {},
    ),
  }),
};

export const timer: Kind<TimerCore> = {
  name: "timer",
  of: TimerCore,
  head: playheadMadeBy(() => Reflect.construct(IntervalTimer, [1, false])),
  body: fields<TimerCore>({ listeners, ...playheadSchema(), interval: natural, repeating: flag, status }),
};
