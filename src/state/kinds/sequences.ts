import type { Item, Layout } from "../../sequences/layout.js";
import { Sequence } from "../../sequences/sequence.js";
import { SequenceContent } from "../../sequences/sequence-content.js";
import { assign, computed, fields, part, UNSAVED } from "../schema.js";
import type { Input } from "../stream.js";
import { callable, converted, extent, flag, list, natural, record, text, variant } from "../types.js";
import { value } from "../value.js";
import { playable, playableKind } from "./playables.js";

const item = variant<Partial<Item>>(
  {
    child: record<Pick<Item, "begin" | "end" | "child">>({ begin: natural, end: extent, child: playable }),
    callback: record<Pick<Item, "begin" | "callback" | "state">>({ begin: natural, callback: callable, state: value }),
  },
  ({ child }) => (child ? "child" : "callback"),
);

const layout = fields<Layout>({
  items: computed(
    list(item),
    ({ items }: Layout) => items,
    (into, items) => {
      for (const { begin = 0, end = begin, ...rest } of items) into.put(begin, end - begin, rest);
    },
  ),
  labels: converted(
    list(record({ name: text, time: natural })),
    (labels: Map<string, number>) => Array.from(labels, ([name, time]) => ({ name, time })),
    (labels) => new Map(labels.map(({ name, time }) => [name, time])),
  ),
  lastChild: UNSAVED,
  marks: UNSAVED,
});

export const sequence = playableKind("sequence", SequenceContent, () => new Sequence(), {
  layout: part((content: SequenceContent) => content.layout, layout),
  target: value,
  // The marks, the wiring and the active children all follow from the layout and the children's statuses.
  hasBegun: computed(flag, (content: SequenceContent) => content.layout.marks !== undefined, reopen),
  wiring: UNSAVED,
  active: UNSAVED,
  steersChildren: UNSAVED,
});

function reopen(content: SequenceContent, hasBegun: boolean, input: Input): void {
  input.later("check", () => {
    const children = content.children();
    if (new Set(children).size < children.length || children.some(({ parent, host }) => parent !== content || host)) {
      input.fail("a sequence's child is not its own");
    }
    if (hasBegun) content.layout.close();
    if (content.transport.cursor.mark > (content.layout.marks?.times.length ?? 0))
      input.fail("a sequence is past its marks");
    const active = content.layout.items.filter(({ child }) => child?.status === "playing");
    assign(content, { active: active.sort((a, b) => a.begin - b.begin) as never });
  });
  if (hasBegun) input.later("wire", () => content.transport.parent || content.rewire());
}
