import { Driver } from "../properties/driver.js";
import type { Host, KeyFilter, SavedValue } from "../time/host.js";
import { directionOf, type Outcome, type Status } from "../time/startable.js";
import type { Editable, State, StateOf } from "../time/state.js";
import { timeBetweenSteps } from "../transport/child-time.js";
import { Content, CUES, type Effects, NO_MARK, SILENT } from "../transport/content.js";
import { isMirrored, nextStep, step } from "../transport/course.js";
import { entersChildNext, forget } from "../transport/status.js";
import type { PlayableOptions } from "../transport/timing.js";
import { type Parent, Transport } from "../transport/transport.js";
import { tellWaiters } from "../transport/waiters.js";
import { findLatest, type Leaf, type Wiring, wire } from "./channels.js";
import { ChildSteps, hasSteps } from "./child-steps.js";
import { enterChild, leaveChild, passOverChild, prepareChild } from "./children.js";
import { Handover } from "./handover.js";
import { type ChildItem, type Item, insertSorted, Layout, type Marks, removeSorted } from "./layout.js";

const NO_MARKS: Marks = { times: [], items: [], areEnds: [] };

/** What a sequence plays. Its marks are its callbacks, its children's beginnings and ends, and their own steps. */
export class SequenceContent extends Content<Transport> implements Parent {
  static readonly state: State = {
    transport: "fixed",
    steersChildren: "fixed",
    layout: "part",
    wiring: "value",
    active: "copied",
    target: "derived",
  } satisfies StateOf<SequenceContent>;
  readonly transport: Transport;
  readonly steersChildren = true;
  readonly layout = new Layout();
  /** Set on an outermost sequence once it has begun. */
  readonly wiring: Wiring | undefined;
  /** The children that the playhead is in, by beginning. A frame visits only these. */
  readonly active: ChildItem[] = [];
  /** The user's `target`. Like a listener, a restore leaves it alone. */
  target: unknown;
  /** Undefined while no active child has had steps, and null after a restore until it is next needed. */
  #childSteps: ChildSteps | undefined | null;
  /** The content time of the mark that is being passed, or -1. A seek passes many before the playhead moves. */
  #markTime = -1;
  readonly #handover = new Handover();

  constructor(options: PlayableOptions) {
    super();
    this.transport = new Transport(this, options, 0);
  }

  edit(): Editable<this> {
    this.transport.touch();
    return this;
  }

  // As a parent

  childTime(): number {
    return this.#markTime < 0 ? this.transport.contentTime() : this.#markTime;
  }

  timeOf(child: Transport): number {
    return child.speed === 1 ? this.childTime() - child.since : timeBetweenSteps(child, this.childTime());
  }

  statusOf(child: Transport): Status {
    const status = this.transport.shownStatus();
    if (child.top().cursor.waitingAt !== undefined && status !== "aborted") return "idle";
    if (child.status !== "playing" && (child.status === "idle") === headsBackward(this.transport)) return "completed";
    return child.status === "playing" || status === "aborted" ? status : "idle";
  }

  targetOfChildren(): unknown {
    return this.target === undefined ? this.transport.parent?.targetOfChildren() : this.target;
  }

  override children(): Transport[] {
    const children: Transport[] = [];
    for (const { child } of this.layout.items) if (child) children.push(child);
    return children;
  }

  // Marks

  override nextMark(backward: boolean): number {
    if (this.#childWithNextStep(backward)) return (this.#childSteps as ChildSteps).firstTime(backward);
    const at = this.#ownNextMark(backward);
    return at < 0 ? NO_MARK : this.#marks().times[at];
  }

  override passMark(time: number, backward: boolean, effects: Effects): void {
    const item = this.#childWithNextStep(backward);
    this.#markTime = time;
    if (item) {
      item.child.edit().backward = backward;
      step(item.child, nextStep(item.child, backward), backward, effects);
      this.#childSteps?.set(item);
    } else this.#passOwnMark(this.#ownNextMark(backward), backward, effects);
    this.#markTime = -1;
  }

  override skipMarks(time: number, backward: boolean): void {
    const { times, items } = this.#marks();
    const cursor = this.transport.editCursor();
    const way = backward ? -1 : 1;
    const claiming = this.transport.top().isMoving();
    for (let at = this.#ownNextMark(backward); at >= 0; at = this.#ownNextMark(backward)) {
      if (this.#steps()?.isEmpty() === false || (time - times[at]) * way < 0) break;
      const { child, begin, end } = items[at];
      // A child that is entered and left with no mark between them needs no place among the active children.
      const isAlone = at + way >= 0 && items[at + way] === items[at] && (time - (backward ? begin : end)) * way >= 0;
      if (isAlone && child?.content instanceof Driver && child.content.captured && !hasSteps(child)) {
        cursor.mark += 2 * way;
        this.#markTime = backward ? begin : end;
        passOverChild(child.content, backward, claiming);
      } else {
        this.#markTime = times[at];
        this.#passOwnMark(at, backward, SILENT);
      }
    }
    this.#markTime = -1;
    const next = this.#ownNextMark(backward);
    if (next < 0) return;
    const until = backward ? Math.max(time, times[next]) : Math.min(time, times[next]);
    this.#steps()?.skip(until, backward, this.active.length === 1);
  }

  override entersChildNext(backward: boolean): boolean {
    const item = this.#childWithNextStep(backward);
    if (item) return entersChildNext(item.child, backward);
    const at = this.#ownNextMark(backward);
    return at >= 0 && this.#marks().items[at].child !== undefined && this.#marks().areEnds[at] === backward;
  }

  #passOwnMark(at: number, backward: boolean, effects: Effects): void {
    const { transport } = this;
    const { items, areEnds } = this.#marks();
    const item = items[at];
    transport.editCursor().mark += backward ? -1 : 1;
    if (item.child) {
      if (areEnds[at] === backward) this.#enter(item as ChildItem, backward, effects);
      else this.#leave(item as ChildItem, backward, effects);
    } else if (effects & CUES) {
      transport.top().write(false);
      transport.world.post(transport, callBack, item, this, backward);
    }
  }

  #enter(item: ChildItem, backward: boolean, effects: Effects): void {
    prepareChild(item.child, backward);
    insertSorted(this.active, item);
    enterChild(item, effects, this.transport.top().isMoving());
    this.#watchSteps(item);
  }

  #leave(item: ChildItem, backward: boolean, effects: Effects): void {
    removeSorted(this.active, item);
    this.#childSteps?.delete(item);
    leaveChild(item.child, backward, effects, this.transport.top().isMoving());
  }

  #watchSteps(item: ChildItem): void {
    if (!hasSteps(item.child)) return;
    this.#childSteps ??= new ChildSteps();
    this.#childSteps.set(item);
  }

  #steps(): ChildSteps | undefined {
    if (this.#childSteps === null) {
      this.#childSteps = undefined;
      for (const item of this.active) this.#watchSteps(item);
    }
    return this.#childSteps;
  }

  #marks(): Marks {
    return this.layout.marks ?? NO_MARKS;
  }

  /** The index of its own next mark that way, or -1. */
  #ownNextMark(backward: boolean): number {
    const index = this.transport.cursor.mark - (backward ? 1 : 0);
    return index < this.#marks().times.length ? index : -1;
  }

  /** The child whose own next step comes before this sequence's next mark, if there is one. */
  #childWithNextStep(backward: boolean): ChildItem | undefined {
    const steps = this.#steps();
    const first = steps?.first(backward);
    if (!steps || !first) return undefined;
    // A child that the playhead is in has a mark ahead, whichever the way.
    const at = this.#ownNextMark(backward);
    const { times, items } = this.#marks();
    const lead = times[at] - steps.firstTime(backward) || items[at].index - first.index;
    return (backward ? -lead : lead) >= 0 ? first : undefined;
  }

  // Values

  write(isFrame: boolean): void {
    const { active } = this;
    for (let index = 0; index < active.length; index++) active[index].child.write(isFrame);
  }

  override afterFrame(): void {
    const { transport } = this;
    if (transport.host && transport.isMoving()) this.#handover.attempt(transport, transport.host, this.active.length);
  }

  override joinBatch(host: Host): boolean {
    return this.#handover.renew(this.transport, host, this.active.length);
  }

  override leaveBatch(): void {
    this.#handover.cancel();
  }

  override prepare(): void {
    if (this.wiring) this.takeBack();
    else this.writeFrom();
  }

  /** Chains the drivers of each property, which must be done again when a child's properties change. */
  rewire(): Wiring {
    const wiring = wire(this.#leaves());
    this.edit().wiring = wiring;
    return wiring;
  }

  /** Closes the layout, here and within, and lists the drivers in the order in which they begin. */
  #leaves(): Leaf[] {
    if (!this.layout.marks) this.edit().layout.close();
    const leaves: Leaf[] = [];
    for (const { child, begin, end } of this.layout.items) {
      if (child?.content instanceof Driver) leaves.push({ driver: child.content, begin, end, looped: false });
      else if (child) {
        const { rate, repeat } = child.timing;
        for (const inner of (child.content as SequenceContent).#leaves()) {
          const looped = inner.looped || repeat > 0;
          const outer = (time: number) => begin + Math.round(time / rate);
          leaves.push({ driver: inner.driver, begin: outer(inner.begin), end: outer(inner.end), looped });
        }
      }
    }
    return leaves.sort((a, b) => a.begin - b.begin);
  }

  /** A seek in reverse may stop at 0 without ever entering the children that begin there. */
  override beforeSeek(): void {
    if (!this.wiring && this.transport.backward) this.writeFrom(true);
  }

  override writeFrom(isOutside = this.transport.cursor.waitingAt !== undefined): void {
    this.takeBack();
    const { channels, setters } = this.wiring ?? this.rewire();
    for (const { first } of channels) first.driver.writeFromOf(first.index);
    setters.writeFrom(isOutside);
  }

  override putBack(): void {
    for (const { first } of this.wiring?.channels ?? []) first.driver.putBackOne(first.index);
  }

  override noteOriginals(): void {
    for (const { first } of this.wiring?.channels ?? []) first.driver.noteOriginal(first.index);
  }

  /** Children that have ended or not begun write nothing after a restore, so all values are kept. */
  override saveValues(values: SavedValue[]): void {
    for (const { first } of this.wiring?.channels ?? []) first.driver.saveValue(values, first.index);
  }

  override forget(): void {
    const content = this.edit();
    content.layout.open();
    content.wiring = this.#childSteps = undefined;
    content.active = [];
    for (const child of this.children()) forget(child);
  }

  // Claims

  override claim(takeOver: boolean): void {
    this.#forActive((content) => content.claim(takeOver));
  }

  override release(): void {
    this.#forActive((content) => content.release());
  }

  override unclaim(): void {
    this.#forActive((content) => content.unclaim());
  }

  #forActive(visit: (content: Content<Transport>) => void): void {
    for (const { child } of this.active) {
      visit(child.content);
      child.updateBlocking();
    }
  }

  override listTargets(targets: Set<object>): void {
    for (const child of this.children()) child.listTargets(targets);
  }

  override keepsKey(isTaken: KeyFilter): boolean {
    return this.children().some(({ content }) => content.keepsKey(isTaken));
  }

  override dropKeys(isTaken: KeyFilter): void {
    for (const { content } of this.children()) content.dropKeys(isTaken);
  }

  override regainKeys(): void {
    for (const { child } of this.layout.items) child?.content.regainKeys();
  }

  // Offsets

  override passOn(): void {
    if (this.transport.world.stacks) for (const { driver } of this.wiring?.leaves ?? []) driver.passOn();
  }

  override takeBack(): void {
    for (const adder of this.wiring?.adders ?? []) adder.takeBack();
  }

  // The rest

  /** The children's runs end with their sequence's. */
  override afterRun(outcome: Outcome): void {
    for (const child of this.children()) {
      tellWaiters(child, outcome);
      child.content.afterRun(outcome);
    }
  }

  override beforeRestore(): void {
    this.#childSteps = null;
  }

  override afterRestore(): void {
    if (this.wiring) findLatest(this.wiring);
  }

  override timeOfLabel(label: string): number {
    return this.layout.timeOfLabel(label);
  }

  override checkHasEnd(call: string): void {
    if (this.transport.length === Infinity)
      throw new Error(`This sequence has an endless child, so it refuses ${call}.`);
  }

  override canGrow(): boolean {
    return true;
  }
}

/** Which way the playhead is passing through a sequence's content. */
function headsBackward(sequence: Transport): boolean {
  return isMirrored(sequence) !== (sequence.parent ? headsBackward(sequence.parent.transport) : sequence.backward);
}

function callBack(item: Item, sequence: SequenceContent, backward: boolean): void {
  item.callback?.(item.state as never, sequence.targetOfChildren() as never, directionOf(backward) as never);
}
