import { checkObject, checkOptions, checkType, refuse, refuseType } from "../checks/arguments.js";
import { Clock, checkClock } from "../time/clock.js";
import { ClockCore } from "../time/clock-core.js";
import { Deferred } from "../time/deferred.js";
import { checkUsable } from "../time/host.js";
import { NO_CLOCK } from "../time/world.js";
import { Slot } from "./slot.js";

/** A behaviour of a scene node. Extend it, or give `addComponent` any object with some of its members. */
export class Component {
  /** The node that it is on, which sets this. */
  node: SceneNode | undefined;

  /** Called when it comes to be under a root that has a clock. */
  onAttach(node: SceneNode): void;
  onAttach(): void {}

  /** Called when it is about to leave, while the node still has its clock. */
  onDetach(node: SceneNode): void;
  onDetach(): void {}

  /** If it has this, it is called at the end of each advance, with the seconds that passed on the node's clock. */
  update?(seconds: number): void;
}

/** A component's class, which names its default slot. */
export type ComponentClass<Instance = object> = abstract new (...values: never[]) => Instance;

/** The options of a `SceneNode`. */
export interface SceneNodeOptions {
  /** Makes it the root of a tree that runs on this clock. By default it runs once it is added to such a tree. */
  clock?: Clock;
}

/** What `queueFree` queues. */
export class Removal {
  constructor(readonly node: SceneNode) {}

  runDeferred(): void {
    this.node.parent?.remove(this.node);
  }
}

/** A node's place in its tree, for saves. */
export interface NodeLinks {
  readonly isRoot: boolean;
  readonly parent: SceneNode | undefined;
  readonly children: readonly SceneNode[];
  /** A slot with no name is that of its component's class. */
  readonly slots: readonly { readonly name: string | undefined; readonly slot: Slot<SceneNode> }[];
  /** The first while it is attached, and the second otherwise. */
  readonly clock: Clock | undefined;
  readonly formerClock: Clock | undefined;
  readonly removal: Deferred | undefined;
}

export let linksOf: (node: SceneNode) => NodeLinks;

/** Gives a blank node its place. No hook is called. */
export let relink: (node: SceneNode, links: NodeLinks) => void;

/** A node of a scene tree. It has the properties that clips animate, components, and a clock for its subtree. */
export class SceneNode {
  /** The name by which tracks find it. */
  name: string;
  /** (0, 0, 0) by default. */
  position = { x: 0, y: 0, z: 0 };
  /** The point about which it turns and scales. (0, 0, 0) by default. */
  pivot = { x: 0, y: 0, z: 0 };
  /** (1, 1, 1) by default, which is unscaled. */
  scale = { x: 1, y: 1, z: 1 };
  /** A quaternion. (0, 0, 0, 1) by default, which is no rotation. */
  orientation = { x: 0, y: 0, z: 0, w: 1 };
  /** Degrees about the z axis. 0 by default. */
  angle = 0;
  /** Degrees about the x axis. 0 by default. */
  angleX = 0;
  /** Degrees about the y axis. 0 by default. */
  angleY = 0;
  /** From 0 to 1, and 1 by default. */
  opacity = 1;
  /** True by default. */
  visible = true;
  /** Morph weights. A track writes as many as this holds, which is none by default. */
  weights: number[] = [];

  #isRoot: boolean;
  readonly #children = new Set<SceneNode>();
  readonly #slots = new Map<string | ComponentClass, Slot<SceneNode>>();
  #childList: readonly SceneNode[] | undefined;
  #parent: SceneNode | undefined;
  /** The same clock each time that it is attached, so that a snapshot from before it left can bring back what was on it. */
  #clock: Clock | undefined;
  /** A new object each time that it is attached, and undefined while detached. If it changes, a hook has moved the node. */
  #attachment: object | undefined;
  #removal: Deferred | undefined;

  static {
    linksOf = (node) => ({
      isRoot: node.#isRoot,
      parent: node.#parent,
      children: node.children,
      slots: Array.from(node.#slots, ([key, slot]) => ({ name: typeof key === "string" ? key : undefined, slot })),
      clock: node.#attachment && node.#clock,
      formerClock: node.#attachment ? undefined : node.#clock,
      removal: node.#removal?.host && node.#removal,
    });
    relink = (node, { isRoot, parent, children, slots, clock, formerClock, removal }) => {
      node.#isRoot = isRoot;
      node.#parent = parent;
      node.#clock = clock ?? formerClock;
      node.#attachment = clock;
      node.#removal = removal;
      for (const child of children) node.#children.add(child);
      for (const { name, slot } of slots) node.#slots.set(name ?? (slot.component.constructor as ComponentClass), slot);
    };
  }

  /** Makes a node with no children or components. */
  constructor(name = "", options: SceneNodeOptions = {}) {
    const { clock } = checkOptions(options, ["clock"]);
    if (clock !== undefined) checkClock(clock);
    this.name = checkType("name", name, "string");
    this.#isRoot = clock !== undefined;
    this.#clock = clock;
    this.#attachment = clock;
  }

  /** The node that it was added to. */
  get parent(): SceneNode | undefined {
    return this.#parent;
  }

  /** Its children, in the order added. A list that has been read never changes, so a loop over it may remove nodes. */
  get children(): readonly SceneNode[] {
    this.#childList ??= Object.freeze([...this.#children]);
    return this.#childList;
  }

  /** Whether it is under a root that has a clock, or is that root. */
  get isAttached(): boolean {
    return this.#attachment !== undefined;
  }

  /** A child of its parent's clock, which starts afresh each time the node is attached. It throws while detached. */
  get clock(): Clock {
    const clock = this.#clock;
    if (!clock || !this.#attachment) {
      throw new Error(`The node ${JSON.stringify(this.name)} has no clock. Add it under a root that has one first.`);
    }
    // A restore has dropped the clock, and the user has kept the node.
    if (!checkClock(clock).host && !this.#isRoot) this.#beginClock();
    return clock;
  }

  /** Appends a child, and returns it. One that has a parent is removed from there first. */
  add<Child extends SceneNode>(child: Child): Child {
    if (!(child instanceof SceneNode)) refuseType("child", "a SceneNode", child);
    if (child.#isRoot) throw new Error("A node that was given a clock is a root, and cannot be a child.");
    for (let node: SceneNode | undefined = this; node; node = node.#parent) {
      if (node === child) throw new Error("A node cannot be added to itself, or to a node below it.");
    }
    if (this.#attachment) checkUsable(checkClock(this.clock));
    this.#run(() => {
      while (child.#parent) child.#parent.remove(child);
      child.#parent = this;
      this.#children.add(child);
      this.#childList = undefined;
      if (this.#attachment) child.#attach();
    });
    return child;
  }

  /** Removes a child, and returns it. Its subtree's components are detached, and all on its clock is aborted. */
  remove<Child extends SceneNode>(child: Child): Child {
    if (!this.#children.has(child)) refuse("child", `a child of ${JSON.stringify(this.name)}`, child);
    this.#run(() => {
      const attachment = child.#attachment;
      for (const node of attachment ? child.#subtree().reverse() : []) {
        for (const slot of node.#slots.values()) if (child.#attachment === attachment) slot.detach();
      }
      if (child.#attachment !== attachment) return;
      child.#parent = undefined;
      this.#children.delete(child);
      this.#childList = undefined;
      if (attachment) child.#leave();
    });
    return child;
  }

  /** Removes it from its parent once the events of this instant are over. Between advances, that is in the next. */
  queueFree(): void {
    if (!this.#parent) return;
    this.#removal ??= new Deferred(new Removal(this));
    if (this.#attachment) this.#run(() => this.#removal?.queue(checkClock(this.clock).world));
    else this.#parent.remove(this);
  }

  /** Puts a component in a slot, by default that of its class, and returns it. A slot that is taken is refused. */
  addComponent<Added extends object & Partial<Component>>(component: Added, slot?: string): Added {
    if (checkObject("component", component).node)
      throw new Error("This component is on a node. Remove it there first.");
    const key = slot === undefined ? (component.constructor as ComponentClass) : checkType("slot", slot, "string");
    if (this.#slots.has(key)) {
      const name = typeof key === "string" ? JSON.stringify(key) : `for ${key?.name}`;
      throw new Error(`The slot ${name} is taken. Remove its component, or name another slot.`);
    }
    if (this.#attachment) checkUsable(checkClock(this.clock));
    const filled = new Slot<SceneNode>(component, this);
    this.#slots.set(key, filled);
    if (this.#attachment) this.#run(() => filled.attach());
    return component;
  }

  /** The component in the slot of that name, or in the default slot of that class. */
  component<Found extends object & Partial<Component> = Component>(
    slot: string | ComponentClass<Found>,
  ): Found | undefined {
    return this.#slots.get(slot)?.component as Found | undefined;
  }

  /** Detaches and returns the component in a slot, or returns undefined if that is empty. */
  removeComponent<Found extends object & Partial<Component> = Component>(
    slot: string | ComponentClass<Found>,
  ): Found | undefined {
    const filled = this.#slots.get(slot);
    this.#slots.delete(slot);
    if (filled) this.#run(() => filled.empty());
    return filled?.component as Found | undefined;
  }

  /** Hooks are the user's code: their errors go where those of the clock's handlers do. */
  #run(change: () => void): void {
    (this.#clock ? checkClock(this.#clock).world : NO_CLOCK).run(change);
  }

  /** Itself and all below it, parents first. */
  #subtree(): SceneNode[] {
    const nodes: SceneNode[] = [this];
    for (const node of nodes) for (const child of node.#children) nodes.push(child);
    return nodes;
  }

  #attach(): void {
    const nodes = this.#subtree();
    for (const node of nodes) {
      node.#attachment = {};
      node.#beginClock();
    }
    for (const node of nodes) for (const slot of node.#slots.values()) if (node.#attachment) slot.attach();
  }

  #beginClock(): void {
    const parent = checkClock((this.#parent as SceneNode).clock);
    if (this.#clock) checkClock(this.#clock).beginOn(parent, parent.world);
    else this.#clock = new Clock(undefined, new ClockCore().beginOn(parent, parent.world));
  }

  #leave(): void {
    const nodes = this.#subtree();
    for (const node of nodes) {
      node.#attachment = undefined;
      node.#removal?.cancel();
      if (!node.#clock) continue;
      // Its events wait for the caller's delivery.
      checkClock(node.#clock).dispose();
      checkClock(node.#clock).edit().host = undefined;
    }
    // Components that a hook added on the way out.
    for (const node of nodes) for (const slot of node.#slots.values()) if (!node.#attachment) slot.detach();
  }
}
