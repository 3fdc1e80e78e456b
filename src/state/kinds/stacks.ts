// A property that has offsets, and how each of those stands to it.
import type { Base } from "../../properties/base.js";
import { Driver } from "../../properties/driver.js";
import type { Receipt, Share } from "../../properties/share.js";
import { Stack } from "../../properties/stack.js";
import { NO_CLOCK, World } from "../../time/world.js";
import { Transport } from "../../transport/transport.js";
import { AdditiveContent } from "../../tweens/additive.js";
import { assign, blank, computed, fields, part, UNSAVED } from "../schema.js";
import type { Input, Kind, Type } from "../stream.js";
import {
  called,
  converted,
  flag,
  holder,
  instanceOf,
  key,
  list,
  natural,
  number,
  optional,
  optionalInstanceOf,
  record,
  reference,
  uncounted,
} from "../types.js";

export const stack = instanceOf("stack", Stack);

/** A reference to a playable, for the sake of its content. */
function contentOf<Played extends Driver>(
  name: string,
  kind: abstract new (...values: never[]) => Played,
): Type<Played> {
  return converted(
    reference<Transport>(name, (object) => object instanceof Transport && object.content instanceof kind),
    (content: Played) => content.transport,
    (transport) => transport.content as Played,
  );
}

const receipt = record<Receipt<Stack>>({
  amount: number,
  before: optional(number),
  after: optional(number),
  stack: optionalInstanceOf("stack", Stack),
  sums: optional(natural),
});

export const share = called(
  "share",
  record<Share<Stack>>({
    stack: optionalInstanceOf("stack", Stack),
    inBase: number,
    byOutsider: flag,
    heir: optional(record<{ rank: number; offset: number }>({ rank: natural, offset: number })),
    receipt: optional(receipt),
  }),
);

export const stackKind: Kind<Stack> = {
  name: "stack",
  of: Stack,
  head: blank(() => new Stack({}, "")),
  body: fields<Stack>({
    // Only an element's style has a text, and a playable on that is refused.
    base: part(({ base }: Stack) => base, fields<Base>({ holder, key, value: number, text: UNSAVED, written: number })),
    world: computed(
      uncounted(optionalInstanceOf("world", World)),
      ({ world }: Stack) => (world === NO_CLOCK ? undefined : world),
      reopen,
    ),
    isOpen: flag,
    sum: optional(number),
    sums: natural,
    driver: optional(contentOf("driver", Driver)),
    members: list(record({ driver: contentOf("additive", AdditiveContent), index: natural })),
  }),
};

function reopen(opened: Stack, world: World | undefined, input: Input): void {
  assign(opened, { world: world ?? NO_CLOCK });
  input.later("fit", () => {
    if (opened.members.some(({ driver, index }) => driver.shares[index]?.stack !== opened)) {
      input.fail("a property has an offset that is not its own");
    }
    opened.afterLoad();
  });
}
