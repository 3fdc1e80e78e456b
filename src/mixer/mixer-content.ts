import type { Binding } from "../clips/binding.js";
import { claimsOf } from "../properties/driver.js";
import { velocityOf } from "../properties/velocity.js";
import { Deferred, type Task } from "../time/deferred.js";
import type { Outcome, Status } from "../time/startable.js";
import type { State, StateOf } from "../time/state.js";
import type { Output } from "../timelines/output.js";
import { OutputDriver } from "../timelines/output-driver.js";
import { TIMELINE_EVENTS } from "../timelines/timeline-events.js";
import { type Effects, EVENTS, NO_MARK } from "../transport/content.js";
import { start } from "../transport/status.js";
import type { PlayableOptions } from "../transport/timing.js";
import type { Transport } from "../transport/transport.js";
import { tellWaiters } from "../transport/waiters.js";
import type { LayerContent, LayerHost } from "./layer-content.js";
import { nextLayerMark, passLayerMark } from "./layer-marks.js";
import { Mix } from "./mix.js";
import { lockPhase, syncGroup } from "./sync-group.js";

/** The layer that emits its sync group's markers at one time of the mixer. */
interface Announcer {
  readonly time: number;
  readonly layer: LayerContent;
}

/** What a mixer plays: one cycle without end, whose marks are those of its layers. */
export class MixerContent extends OutputDriver implements LayerHost, Task {
  static override readonly state: State = {
    steersChildren: "fixed",
    regaining: "fixed",
    binding: "value",
    layers: "value",
    mix: "value",
    announcers: "value",
  } satisfies StateOf<MixerContent, OutputDriver>;
  readonly steersChildren = false;
  /** It waits out the instant, so that in a chain of tweens each link starts from where the last one ended. */
  readonly regaining: Deferred = new Deferred(this);
  readonly binding: Binding;
  readonly layers: readonly LayerContent[] = [];
  readonly mix = new Mix([]);
  readonly announcers: readonly Announcer[] = [];
  /** The time of the mark that is being passed, or -1. A seek passes many before the playhead moves. */
  #markTime = -1;

  constructor(options: PlayableOptions, binding: Binding) {
    super(options, Infinity);
    this.binding = binding;
  }

  // As a parent

  childTime(): number {
    return this.#markTime < 0 ? this.transport.position() : this.#markTime;
  }

  isPassingMark(): boolean {
    return this.#markTime >= 0;
  }

  statusOf({ status }: Transport): Status {
    const { transport } = this;
    if (status !== "playing" && status !== "paused") return status;
    if (transport.hasEnded()) return "aborted";
    return status === "paused" ? status : transport.cursor.waitingAt === undefined ? transport.status : "idle";
  }

  targetOfChildren(): undefined {}

  override children(): Transport[] {
    return this.layers.map(({ transport }) => transport);
  }

  /** When it ends, so do the runs of its layers. */
  override afterRun(_outcome: Outcome): void {
    if (!this.transport.isLive()) for (const { transport } of this.layers) tellWaiters(transport, "aborted");
  }

  override updateBlocking(): void {
    for (let index = 0; index < this.layers.length; index++) this.layers[index].transport.updateBlocking();
  }

  // Marks

  override nextMark(backward: boolean): number {
    const layer = this.#layerWithNextMark(backward);
    return layer ? nextLayerMark(layer, backward) : NO_MARK;
  }

  override passMark(time: number, backward: boolean, effects: Effects): void {
    const layer = this.#layerWithNextMark(backward) as LayerContent;
    this.#markTime = time;
    passLayerMark(layer, this.layers, backward, effects);
    this.#markTime = -1;
    // A one-shot that a seek jumps over stays, unseen, so that a seek back finds it.
    if (effects & EVENTS && layer.isSpent()) this.remove(layer);
  }

  /** Ties go by the order of the layers, and backwards by its reverse. */
  #layerWithNextMark(backward: boolean): LayerContent | undefined {
    let found: LayerContent | undefined;
    let first = backward ? NO_MARK : Infinity;
    for (let index = 0; index < this.layers.length; index++) {
      const time = nextLayerMark(this.layers[index], backward);
      if (time === NO_MARK || (backward ? time < first : time >= first)) continue;
      first = time;
      found = this.layers[index];
    }
    return found;
  }

  isAudible(layer: LayerContent): boolean {
    const { sync } = layer.settings;
    this.writeWeights();
    const group = syncGroup(this.layers, sync);
    if (!group.includes(layer)) return layer.weight() > 0;
    // A group's announcer is chosen once for an instant, so that changing gait on a footstep does not give it twice.
    const chosen = this.announcers.filter(({ time }) => time === this.#markTime && this.isPassingMark());
    const announcer = chosen.find((each) => each.layer.settings.sync === sync)?.layer;
    if (announcer) return announcer === layer;
    const heaviest = group.reduce((found, other) => (found.weight() >= other.weight() ? found : other));
    if (heaviest.weight() === 0) return false;
    this.edit().announcers = [...chosen, { time: this.#markTime, layer: heaviest }];
    return heaviest === layer;
  }

  override beforeJump(time: number): void {
    if (time !== this.transport.position()) this.edit().announcers = [];
  }

  override eventNames(): readonly string[] {
    return TIMELINE_EVENTS;
  }

  // Its layers

  /** Puts a layer into the mix and starts it. One-shots that a seek has left behind go at the same time. */
  add(layer: LayerContent): void {
    const [leader] = syncGroup(this.layers, layer.settings.sync);
    this.#setLayers([...this.layers.filter((other) => !other.isSpent()), layer]);
    start(layer.transport, leader?.transport.backward ?? false);
    layer.edit().leads = false;
  }

  remove(layer: LayerContent): void {
    if (this.layers.includes(layer)) this.#setLayers(this.layers.filter((other) => other !== layer));
  }

  #setLayers(layers: readonly LayerContent[]): void {
    // A layer that remembered those that have gone would keep them all alive, each through the next.
    for (const layer of this.layers) {
      const kept = layer.locksBefore.filter(([member]) => layers.includes(member));
      if (kept.length < layer.locksBefore.length) layer.edit().locksBefore = kept;
    }
    this.remix(() => {
      this.edit().layers = layers;
    });
  }

  layerChanged(layer: LayerContent): void {
    lockPhase(syncGroup(this.layers, layer.settings.sync), this.childTime(), layer);
    layer.edit().leads = false;
    if (layer.settings.envelope && layer.transport.hasEnded()) this.remove(layer);
    if (!this.isPassingMark()) this.transport.reschedule();
  }

  /** A property that no layer feeds any more goes back to what was found. */
  remix(apply: () => void): void {
    const { world } = this.transport;
    const old = this.mix;
    this.rebind(() => {
      apply();
      this.edit().mix = new Mix(this.layers, old, (holder, key) => {
        claimsOf(world).find(holder, key)?.driver.transport.write(false);
        return holder[key];
      });
      if (!this.transport.isMoving()) return;
      const dropped = old.droppedBy(this.mix);
      const table = this.beginWrites();
      table.outputs.forEach(({ at }, index) => {
        if (dropped.has(at)) world.call(() => this.writeParts(table, index, old.rest));
      });
    });
  }

  // Values

  collectOutputs(): Output[] {
    return this.mix.outputs();
  }

  write(): void {
    this.writeWeights();
    try {
      this.mix.blend(this.childTime());
    } catch (error) {
      this.transport.world.report(error);
      return;
    }
    this.writeValues(this.mix.pose);
  }

  /** A weight that is being tweened must be as at this instant, whichever of the two was started first. */
  writeWeights(): void {
    for (let index = 0; index < this.layers.length; index++) {
      this.#claimOnWeight(this.layers[index])?.driver.transport.write(false);
    }
  }

  #claimOnWeight({ handle }: LayerContent) {
    const claim = claimsOf(this.transport.world).find(handle, "weight");
    return claim?.driver === this ? undefined : claim;
  }

  override afterFrame(): void {
    // When an event stops the mixer, its layers emit no `updated`. If they did, their later events would queue behind
    // that one, and so the order of events would depend on who listens.
    if (!this.transport.isMoving() && this.transport.world.firing) return;
    for (let index = 0; index < this.layers.length; index++) {
      const { transport } = this.layers[index];
      if (transport.isMoving() && transport.hears("updated")) transport.emit("updated");
    }
  }

  /** `time` is close to the present, so a weight that is being tweened goes on in a straight line. */
  override valueAt(index: number, time: number): number {
    this.writeWeights();
    const ahead = time - this.childTime();
    const drifts = this.layers.map((layer) => {
      const claim = this.#claimOnWeight(layer);
      const drift = claim ? velocityOf(claim, this.transport) * ahead : 0;
      return Number.isFinite(drift) ? drift : 0;
    });
    this.#markTime = time;
    try {
      this.mix.blend(time, drifts);
    } finally {
      this.#markTime = -1;
    }
    return this.partOf(index, this.mix.pose);
  }

  // Properties that others have taken

  override lose(index: number): void {
    super.lose(index);
    claimsOf(this.transport.world).waiting.add(this);
  }

  override unclaim(): void {
    super.unclaim();
    claimsOf(this.transport.world).waiting.delete(this);
  }

  /** Some playable has let go of its properties. */
  regain(): void {
    // Of two mixers that wait for one property, the later one gets it.
    this.regaining.queue(this.transport.world, -this.transport.order);
  }

  runDeferred(): void {
    if (!this.ledger?.lost || !this.transport.isMoving()) return;
    this.transport.change(() => {
      claimsOf(this.transport.world).waiting.delete(this);
      this.editLedger().lost = undefined;
      this.claim(false);
    });
  }

  override afterRestore(): void {
    if (this.ledger?.lost) claimsOf(this.transport.world).waiting.add(this);
  }
}
