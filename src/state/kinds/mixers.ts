import { Blend } from "../../mixer/blend.js";
import type { BlendSpace } from "../../mixer/blend-space.js";
import type { Fade } from "../../mixer/fade.js";
import { Layer } from "../../mixer/layer.js";
import { type Envelope, LayerContent, type LayerSettings, type Membership } from "../../mixer/layer-content.js";
import { Mixer } from "../../mixer/mixer.js";
import { MixerContent } from "../../mixer/mixer-content.js";
import { PhaseCurve, type PhaseLock } from "../../mixer/phase-curve.js";
import { bondOf } from "../../timelines/bond.js";
import { BoundClip } from "../../timelines/bound-clip.js";
import { excerptOf } from "../../timelines/excerpt.js";
import { Transport } from "../../transport/transport.js";
import { assign, computed, UNSAVED } from "../schema.js";
import type { Fields, Input, Kind } from "../stream.js";
import {
  called,
  converted,
  finite,
  flag,
  holder,
  instanceOf,
  list,
  natural,
  number,
  numbers,
  oneOf,
  optional,
  rate,
  record,
  reference,
  text,
  uncounted,
  whole,
} from "../types.js";
import { binding, bond, clip } from "./bonds.js";
import { playableKind } from "./playables.js";
import { odometer } from "./root-motion.js";
import { playheadMadeBy } from "./time.js";
import { boundClipOf, EMPTY_CLIP, OUTPUT_DRIVER } from "./timelines.js";
import { ease } from "./tweens.js";

export const layer = converted(
  reference<Transport>("layer", (object) => object instanceof Transport && object.content instanceof LayerContent),
  (content: LayerContent) => content.transport,
  (transport) => transport.content as LayerContent,
);

const TRANSITION = { start: whole, end: whole, ease };
const fade = called("fade", record<Fade>({ ...TRANSITION, from: rate }));
const point = list(finite);

export const phaseCurve: Kind<PhaseCurve> = {
  name: "phaseCurve",
  of: PhaseCurve,
  head: converted(
    record<PhaseCurve>({
      phase: number,
      origin: number,
      backward: flag,
      start: number,
      piece: number,
      knots: numbers,
      paceBefore: number,
      paceAfter: number,
    }),
    (curve: PhaseCurve) => curve,
    (read, input) =>
      isPhaseCurve(read) ? Object.assign(new PhaseCurve(), read) : input.fail("a sync group's phase is no curve"),
  ),
};

/** In cycles for each unit of time: about seven million a second. Root motion visits each cycle. */
const MAX_PACE = 0.01;

function isPhaseCurve({ phase, origin, start, piece, knots, paceBefore, paceAfter }: PhaseCurve): boolean {
  const isUpTo = (most: number, value: number) => value >= 0 && value <= most;
  const isStep = (knot: number, index: number) => isUpTo(piece * MAX_PACE, knot - (knots[index - 1] ?? 0));
  return (
    [phase, origin, start, piece].every(Number.isFinite) &&
    [paceBefore, paceAfter].every((pace) => isUpTo(MAX_PACE, pace)) &&
    knots[0] === 0 &&
    knots.every(isStep)
  );
}

const lock = called("lock", record<PhaseLock>({ curve: instanceOf("phaseCurve", PhaseCurve), cycles: whole }));

const settings = record<LayerSettings>({
  mode: oneOf(["blend", "override", "additive"]),
  sync: optional(text),
  reference: optional(clip),
  envelope: optional(
    converted(
      record({ fadeIn: natural, fadeOut: natural }),
      ([fadeIn, fadeOut]: Envelope) => ({ fadeIn, fadeOut }),
      ({ fadeIn, fadeOut }) => [fadeIn, fadeOut] as const,
    ),
  ),
  slot: optional(text),
  member: optional(record<Membership>({ blend: layer, index: natural, rate, isSynced: flag })),
});

const role = oneOf(["layer", "blend", "member"]);

function blankLayer(input: Input): object {
  const bound = new BoundClip(bondOf(EMPTY_CLIP, {}), excerptOf(EMPTY_CLIP));
  const content = new LayerContent(undefined as never, bound, { mode: "blend" } as LayerSettings, {}, 1);
  const read = role.read(input);
  return read === "member" ? content.transport : new (read === "blend" ? Blend : Layer)(content);
}

export const layerKind: Kind<Transport> = {
  ...playableKind("layer", LayerContent, blankLayer, {
    mixer: UNSAVED,
    settings,
    // It is saved for its own fields, as `mixer.layers` gives it to users.
    handle: computed(
      optional(holder),
      (content: LayerContent) => content.handle as never,
      (content, _, input) => input.later("check", () => join(content, input)),
    ),
    members: list(layer),
    bound: boundClipOf((content: LayerContent) => !content.space),
    level: rate,
    fade: optional(fade),
    exit: optional(fade),
    hasLeft: flag,
    isSilenced: flag,
    space: optional(
      record<BlendSpace>({ points: list(point), value: point, move: optional(record({ ...TRANSITION, from: point })) }),
    ),
    lock: optional(lock),
    tally: optional(list(whole)),
    leads: flag,
    beganAt: optional(whole),
    locksBefore: converted(
      list(record({ member: layer, lock: optional(lock) })),
      (locks: LayerContent["locksBefore"]) => locks.map(([member, held]) => ({ member, lock: held })),
      (read) => read.map(({ member, lock: held }): [LayerContent, PhaseLock | undefined] => [member, held]),
    ),
  }),
  head: {
    text: role.text,
    write({ content }, out) {
      const { space, handle } = content as LayerContent;
      role.write(space ? "blend" : handle ? "layer" : "member", out);
    },
    read: playheadMadeBy(blankLayer).read,
  },
};

/** Gives a layer its mixer, and checks that a blend and its members agree. */
function join(content: LayerContent, input: Input): void {
  const { transport, space, members, handle } = content;
  const { member } = content.settings;
  const { parent } = transport;
  if (!(parent instanceof MixerContent) || transport.host) input.fail("a layer has no mixer");
  assign(content, { mixer: parent });
  const dimensions = space?.value.length;
  const fits =
    members.length === (space?.points.length ?? 0) &&
    members.every((each, index) => each.settings.member?.blend === content && each.settings.member.index === index) &&
    (!space || [...space.points, space.move?.from ?? space.value].every(({ length }) => length === dimensions)) &&
    (space !== undefined) === handle instanceof Blend &&
    (member ? !handle && member.blend.members[member.index] === content : handle !== undefined);
  if (!fits) input.fail("a blend and its members do not fit together");
}

/** A mixer that stands still keeps the bonds of layers that have left, until it has put their properties back. */
const formerBonds: Fields<MixerContent> = {
  text: `list(${bond.text})`,
  write(content, out) {
    const former = content.bonds.slice(content.layers.filter(({ space }) => !space).length);
    natural.write(former.length, out);
    for (const each of former) bond.write(each, out);
  },
  fill(content, input) {
    const makers = Array.from({ length: input.count() }, () => bond.read(input));
    input.later("link", () => {
      const { layers } = content;
      if (new Set(layers).size < layers.length || layers.some(({ mixer }) => mixer !== content))
        input.fail("a mixer's layer is not its own");
      const present = layers.flatMap(({ space, bound }) => (space ? [] : bound.bond));
      assign(content, { bonds: [...present, ...makers.map((make) => make())] });
    });
  },
};

/** By property, and not as it lies in the buffer. */
const rest = computed(
  optional(numbers),
  (content: MixerContent) => {
    const values = content.rest;
    return values && Array.from(content.sink().layout.table().places, (place) => values[place]);
  },
  (content, read, input) => {
    if (!read) return;
    input.later("wire", () => {
      const { layout } = content.sink();
      const { places } = layout.table();
      if (places.length !== read.length) input.fail("a mixer drives other properties than it did");
      const values = new Float64Array(layout.size);
      for (const [index, place] of places.entries()) values[place] = read[index];
      assign(content, { rest: values });
    });
  },
);

export const mixer = playableKind("mixer", MixerContent, () => new Mixer(), {
  ...OUTPUT_DRIVER,
  steersChildren: UNSAVED,
  binding,
  layers: list(layer),
  bonds: formerBonds,
  rest,
  odometer,
  regaining: computed(
    uncounted(flag),
    (content: MixerContent) => content.regaining.host !== undefined,
    (content, isQueued, input) => isQueued && input.later("fit", () => content.regain()),
  ),
});
