import { Clip } from "../../clips/clip.js";
import type { BoundClip } from "../../timelines/bound-clip.js";
import { cuesOf, type Excerpt } from "../../timelines/excerpt.js";
import type { OutputDriver } from "../../timelines/output-driver.js";
import { type Aim, type FrameModes, readFrameModes } from "../../timelines/retarget.js";
import { Timeline } from "../../timelines/timeline.js";
import { TimelineContent } from "../../timelines/timeline-content.js";
import type { Transport } from "../../transport/transport.js";
import { assign, computed, fields, UNSAVED } from "../schema.js";
import type { Fields, Input, Output } from "../stream.js";
import {
  called,
  converted,
  flag,
  list,
  natural,
  number,
  numbers,
  oneOf,
  optional,
  record,
  text,
  whole,
} from "../types.js";
import { bond } from "./bonds.js";
import { DRIVER, playableKind, trueIndices } from "./playables.js";

/** For blank objects that cannot be made without a clip. */
export const EMPTY_CLIP = /* @__PURE__ */ new Clip({ tracks: [] });

const vector = converted(
  numbers,
  (numbers: Float64Array) => numbers as never,
  (read) => Float64Array.from(read),
);

const aim = record<Aim>({
  from: optional(vector),
  to: optional(vector),
  fit: oneOf(["stretch", "warp"]),
  knot: optional(record({ at: number, correction: vector })),
});

const frameMode = oneOf(["absolute", "relative"]);

const excerpt = record<Omit<Excerpt, "cues">>({
  markerName: optional(text),
  start: whole,
  length: natural,
  isReversed: flag,
});

const boundClip = called(
  "boundClip",
  fields<BoundClip>({
    bond: {
      text: bond.text,
      write: (bound: BoundClip, out: Output) => bond.write(bound.bond, out),
      fill(bound, input) {
        const makeBond = bond.read(input);
        input.later("check", () => {
          bound.bond = makeBond();
          assign(bound, { clip: bound.bond.clip });
        });
      },
    },
    clip: UNSAVED,
    excerpt,
    modes: converted(record<FrameModes>({ start: frameMode, end: frameMode }), (modes) => modes, readFrameModes),
    deleted: converted(
      trueIndices,
      (deleted: boolean[]) => deleted,
      (read) => read ?? [],
    ),
    aims: computed(
      list(optional(aim)),
      (bound: BoundClip) => bound.aims,
      (bound, aims) => assign(bound, { aims: [...aims] }),
    ),
    bends: UNSAVED,
    entered: list(natural),
  }),
);

/** The clip of a timeline or a layer. Its cues and bends follow from the rest. */
export function boundClipOf<Player extends { readonly bound: BoundClip; readonly transport: Transport }>(
  hasCues: (player: Player) => boolean = () => true,
): Fields<Player> {
  return {
    text: boundClip.text,
    write: ({ bound }, out) => boundClip.write(bound, out),
    fill(player, input) {
      boundClip.fill(player.bound, input);
      input.later("check", () => complete(player.bound, player.transport, hasCues(player), input));
    },
  };
}

function complete(bound: BoundClip, transport: Transport, hasCues: boolean, input: Input): void {
  const { clip, aims, entered } = bound;
  const { start, length, isReversed } = bound.excerpt;
  const cues = hasCues ? cuesOf(clip, start, length, isReversed) : [];
  bound.excerpt = { ...bound.excerpt, cues };
  if (length !== transport.length) input.fail("a timeline is not as long as its span");
  if (transport.cursor.mark > cues.length || entered.some((marker) => marker >= clip.markers.length))
    input.fail(`the clip "${clip.name}" has other markers than it had`);
  const fits = (each: Aim | undefined, id: number) =>
    [each?.from, each?.to, each?.knot?.correction].every((value) => !value || value.length === clip.tracks[id]?.width);
  if (!aims.every(fits)) input.fail(`the clip "${clip.name}" has other tracks than it had`);
  bound.bend();
}

/** What a timeline or a mixer has found goes by its properties, which follow from its bonds. */
export const OUTPUT_DRIVER = {
  ...DRIVER,
  captured: {
    text: flag.text,
    write(driver: OutputDriver, out: Output) {
      if (driver.captured && driver.usesAdapter())
        out.refuse("animates an element's style, which belongs to the page", "Play it on another clock.");
      flag.write(driver.captured, out);
    },
    fill(driver: OutputDriver, input: Input) {
      assign(driver, { captured: flag.read(input) });
      input.later("fit", () => {
        const { found } = driver.ledger ?? {};
        if (found && found.length !== driver.keys().length) input.fail("a clip drives other properties than it did");
      });
    },
  },
};

export const timeline = playableKind("timeline", TimelineContent, () => new Timeline(EMPTY_CLIP), {
  ...OUTPUT_DRIVER,
  bound: boundClipOf(),
  bonds: {
    text: "",
    write() {},
    fill: (content, input) => input.later("link", () => assign(content, { bonds: [content.bound.bond] })),
  },
});
