import { Component, linksOf, type NodeLinks, Removal, relink, SceneNode } from "../../scene/scene-node.js";
import { Slot, Updates } from "../../scene/slot.js";
import { TimerComponent } from "../../scene/timer-component.js";
import { Clock } from "../../time/clock.js";
import { Deferred } from "../../time/deferred.js";
import { World } from "../../time/world.js";
import { blank, computed, fields } from "../schema.js";
import type { Input, Kind, Output } from "../stream.js";
import {
  flag,
  holder,
  instanceOf,
  list,
  oneOf,
  optional,
  optionalInstanceOf,
  record,
  text,
  uncounted,
} from "../types.js";
import { ownFields, prototype } from "./data.js";
import { asSubclass } from "./emitters.js";
import { clockCore, playheadMadeBy, playheadSchema } from "./time.js";

/** The engine's classes whose instances are saved like those of the user's, and which need no name. */
export const CLASSES: readonly object[] = [Component, TimerComponent];

export const engineClass: Kind<object> = { name: "class", head: oneOf(CLASSES, ["Component", "TimerComponent"]) };

const node = instanceOf("node", SceneNode);
const slot = instanceOf("slot", Slot<SceneNode>);

const links = record<NodeLinks>({
  isRoot: flag,
  parent: optionalInstanceOf("node", SceneNode),
  children: list(node),
  slots: list(record({ name: optional(text), slot })),
  clock: optionalInstanceOf("handle", Clock),
  // Whether it has one depends on what was rolled back.
  formerClock: uncounted(optionalInstanceOf("handle", Clock)),
  removal: optionalInstanceOf("removal", Deferred),
});

/** How deep a tree in a save may be. */
const MAX_DEPTH = 2000;

function checkTree(top: SceneNode, input: Input): void {
  if (top.children.some((child) => child.parent !== top)) input.fail("a node's child is not its own");
  let depth = 0;
  for (let each = top.parent; each; each = each.parent) {
    if (++depth > MAX_DEPTH) input.fail(`nodes are in a circle, or more than ${MAX_DEPTH} deep`);
  }
}

export const sceneNode: Kind<SceneNode> = {
  name: "node",
  head: {
    text: `{ subclass: ${optional(prototype).text} }`,
    write(each, out) {
      const base = Object.getPrototypeOf(each);
      optional(prototype).write(base === SceneNode.prototype ? undefined : base, out);
    },
    read: (input) => asSubclass(new SceneNode(), input),
  },
  body: fields<SceneNode>({
    own: ownFields,
    links: computed(links, linksOf, (each, read, input) => {
      input.later("check", () => relink(each, read));
      input.later("link", () => checkTree(each, input));
    }),
  }),
};

export const slotKind: Kind<Slot<SceneNode>> = {
  name: "slot",
  of: Slot,
  head: blank(() => new Slot({}, undefined as never)),
  body: fields<Slot<SceneNode>>({
    node,
    component: computed(
      holder,
      ({ component }: Slot<SceneNode>) => component as never,
      (each, component, input) => {
        Object.assign(each, { component });
        // The component may be a named one, and a TimerComponent keeps its node apart from its fields.
        input.later("commit", () => Object.assign(component, { node: each.node }));
      },
    ),
    clock: clockCore,
    updates: optionalInstanceOf("updates", Updates),
  }),
};

export const updates: Kind<Updates> = {
  name: "updates",
  of: Updates,
  head: playheadMadeBy(() => new Updates(undefined as never)),
  body: fields<Updates>({ ...playheadSchema(), owner: slot }),
};

export const removal: Kind<Deferred> = {
  name: "removal",
  of: Deferred,
  head: playheadMadeBy(() => new Deferred(undefined as never)),
  body: fields<Deferred>({
    ...playheadSchema(optionalInstanceOf("world", World)),
    task: {
      text: node.text,
      write(task: unknown, out: Output) {
        if (!(task instanceof Removal))
          out.refuse("is part of an X3D scene", "Run the scene on a clock of its own, which is not saved.");
        node.write(task.node, out);
      },
      read: (input: Input) => new Removal(node.read(input)),
    },
  }),
};
