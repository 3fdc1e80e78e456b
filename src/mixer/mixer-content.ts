import type { Binding } from "../clips/binding.js";
import type { Clip } from "../clips/clip.js";
import { LINEAR, type ReadyEase } from "../curves/easing.js";
import { claimsOf, stackAt } from "../properties/driver.js";
import { Deferred, type Task } from "../time/deferred.js";
import type { Outcome, Status } from "../time/startable.js";
import type { State, StateOf } from "../time/state.js";
import { type Bond, bondOf } from "../timelines/bond.js";
import { OutputDriver } from "../timelines/output-driver.js";
import { readPosition } from "../timelines/read-time.js";
import { Sink, successionOf } from "../timelines/sink.js";
import { abortSpans } from "../timelines/spans.js";
import { TIMELINE_EVENTS } from "../timelines/timeline-events.js";
import { timeBetweenSteps } from "../transport/child-time.js";
import { type Effects, EVENTS, NO_MARK } from "../transport/content.js";
import { abort, start } from "../transport/status.js";
import type { PlayableOptions } from "../transport/timing.js";
import type { Transport } from "../transport/transport.js";
import { tellWaiters } from "../transport/waiters.js";
import { velocityOf } from "../tweens/velocity.js";
import { followBlend } from "./blend-members.js";
import type { Transition } from "./fade.js";
import type { CuePassage, LayerContent, LayerHost } from "./layer-content.js";
import { giveCue } from "./layer-cues.js";
import { passLayerMark, readLayerMark } from "./layer-marks.js";
import { Locator } from "./locator.js";
import { type Mixable, mix } from "./mix.js";
import { carryRest, restOfRig, stillHolds } from "./rest-pose.js";
import { Odometer } from "./root-motion/odometer.js";
import type { RootMotionSettings } from "./root-motion/options.js";
import { lockPhase, syncGroup } from "./sync-group.js";

const mark = new Float64Array(1);
const rival = new Float64Array(1);

/** The sink to which a mixer's buffer was last written, with its rest pose then. A class for the reason that `Sampling` is. */
class Written {
  constructor(
    readonly sink: Sink,
    readonly rest: Float64Array,
    readonly values: Float64Array,
  ) {}
}

/** What a mixer plays: one cycle without end, whose marks are those of its layers. */
export class MixerContent extends OutputDriver implements LayerHost, Mixable, Task {
  static override readonly state: State = {
    steersChildren: "fixed",
    regaining: "fixed",
    binding: "value",
    layers: "value",
    rest: "value",
    odometer: "part",
  } satisfies StateOf<MixerContent, OutputDriver>;
  readonly steersChildren = false;
  /** It waits out the instant, so that in a chain of tweens each link starts from where the last one ended. */
  readonly regaining: Deferred = new Deferred(this);
  readonly binding: Binding;
  /** In the order added. A blend is followed by its members. */
  readonly layers: readonly LayerContent[] = [];
  /** The values found at binding, laid out like its buffer. Undefined if they are the rest pose of its `Pose`'s rig. */
  readonly rest: Float64Array | undefined;
  /** Only a mixer with root motion has one. */
  readonly odometer: Odometer | undefined;
  #locator: Locator | undefined;
  #written: Written | undefined;
  /** Whether a snapshot is older than one of the properties that it writes. It must then remember what it has written. */
  #mayBeUndone = false;
  /** The time of the mark that is being passed, or -1. A seek passes many before the playhead moves. */
  #markTime = -1;

  constructor(options: PlayableOptions, binding: Binding, rootMotion?: RootMotionSettings) {
    super(options, Infinity);
    this.binding = binding;
    this.odometer = rootMotion && new Odometer(this, rootMotion);
  }

  override change(apply: () => void): void {
    if (this.odometer) this.odometer.steer(apply);
    else apply();
  }

  // As a parent

  childTime(): number {
    return this.#markTime < 0 ? this.transport.position() : this.#markTime;
  }

  timeOf(child: Transport): number {
    return timeBetweenSteps(child, this.childTime());
  }

  /** Puts `childTime` into `cell[0]`. */
  readTime(cell: Float64Array): void {
    if (this.#markTime < 0) readPosition(this.transport, cell);
    else cell[0] = this.#markTime;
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
    if (this.transport.isLive()) return;
    for (const layer of this.layers) {
      abortSpans(layer);
      tellWaiters(layer.transport, "aborted");
    }
  }

  override updateBlocking(): void {
    for (let index = 0; index < this.layers.length; index++) this.layers[index].transport.updateBlocking();
  }

  // Marks

  override nextMark(backward: boolean): number {
    return this.#layerWithNextMark(backward) ? mark[0] : NO_MARK;
  }

  override passMark(time: number, backward: boolean, effects: Effects): void {
    const layer = this.#layerWithNextMark(backward) as LayerContent;
    // Travel that nobody reads would otherwise pile up, to be summed all in one frame.
    this.odometer?.sumWholeSteps();
    this.#markTime = time;
    passLayerMark(layer, this.layers, backward, effects);
    this.#markTime = -1;
    // A one-shot or a `fadeOut` that a seek jumps over stays, unseen, so that a seek back finds it.
    if (effects & EVENTS && layer.isSpent()) this.#dismiss(layer);
  }

  /** Ties go by the order of the layers, and backwards by its reverse. The time goes to `mark`. */
  #layerWithNextMark(backward: boolean): LayerContent | undefined {
    let found: LayerContent | undefined;
    for (let index = 0; index < this.layers.length; index++) {
      readLayerMark(this.layers[index], backward, rival);
      if (rival[0] === NO_MARK || (found && (backward ? rival[0] < mark[0] : rival[0] >= mark[0]))) continue;
      mark[0] = rival[0];
      found = this.layers[index];
    }
    return found;
  }

  cuePassed(layer: LayerContent, passage: CuePassage): void {
    this.writeWeights();
    giveCue(layer, this.layers, passage);
  }

  override eventNames(): readonly string[] {
    return TIMELINE_EVENTS;
  }

  // Its layers

  /** Binds a clip for a new layer. It runs the user's `resolve`, mask and `locate`, and changes nothing. */
  bind(clip: Clip, binding: Binding, applyMask: (bond: Bond) => Bond): Bond {
    const bond = applyMask(bondOf(clip, binding));
    if (!bond.nodes) return bond;
    this.#locator ??= new Locator();
    this.#locator.locate(bond, this.sink().layout);
    return bond;
  }

  /** Puts a layer into the mix and starts it. Layers that a seek has left behind go at the same time. */
  add(layer: LayerContent): void {
    const { slot, envelope } = layer.settings;
    for (const other of this.layers) {
      if (other.hasLeft) this.#dismiss(other);
      else if (envelope && slot !== undefined && other.settings.slot === slot && !other.exit && !other.isSpent()) {
        this.fadeOut(other, Math.round(envelope[0] / (layer.transport.timing.rate || 1)));
      }
    }
    const [leader] = syncGroup(this.layers, layer.groupKey());
    this.#setLayers([...this.layers.filter((other) => !other.isSpent()), layer, ...layer.members]);
    start(layer.transport, leader?.transport.backward ?? false);
    layer.edit().leads = false;
  }

  /** The caller writes. */
  remove(layer: LayerContent): void {
    if (!this.layers.includes(layer)) return;
    for (const member of layer.members) abort(member.transport);
    this.#setLayers(this.layers.filter((other) => other.outer() !== layer));
  }

  /** Ends a layer whose time in the mixer is up. */
  #dismiss(layer: LayerContent): void {
    layer.change(() => {
      abort(layer.transport);
      this.remove(layer);
    });
    layer.transport.updateBlocking();
  }

  #setLayers(layers: readonly LayerContent[]): void {
    this.beforeInput();
    // A layer that remembered those that have gone would keep them all alive, each through the next.
    for (const layer of this.layers) {
      const kept = layer.locksBefore.filter(([member]) => layers.includes(member));
      if (kept.length < layer.locksBefore.length) layer.edit().locksBefore = kept;
    }
    this.edit().layers = layers;
    this.#rebond();
  }

  beforeInput(): void {
    this.odometer?.beforeInput();
  }

  layerChanged(layer: LayerContent): void {
    if (layer.space && this.layers.includes(layer)) followBlend(layer);
    lockPhase(syncGroup(this.layers, layer.groupKey()), this.childTime(), layer);
    layer.edit().leads = false;
    if (layer.settings.envelope && layer.transport.hasEnded()) this.remove(layer);
    if (!this.isPassingMark()) this.transport.reschedule();
  }

  // Fades

  transition(length: number, ease: ReadyEase): Transition {
    const start = this.childTime();
    return { start, end: start + (this.transport.backward ? -length : length), ease };
  }

  /** Takes a layer to weight 1, and the other layers that are `isFadeable` to 0. */
  crossfade(chosen: LayerContent, length: number, ease: ReadyEase, restart: boolean): void {
    const fading = this.layers.filter((layer) => layer.isFadeable());
    this.writeWeights();
    this.beforeInput();
    const now = this.childTime();
    for (const layer of fading) {
      layer.edit().fade = length > 0 ? { from: layer.levelAt(now), ...this.transition(length, ease) } : undefined;
      layer.edit().level = +(layer === chosen);
    }
    for (const name of new Set(fading.map(({ settings }) => settings.sync)))
      lockPhase(syncGroup(this.layers, name), now);
    if (!fading.includes(chosen)) return;
    chosen.edit().isSilenced = false;
    if (restart) chosen.transport.change(() => start(chosen.transport, chosen.transport.backward));
  }

  fadeOut(layer: LayerContent, length: number): void {
    if (!this.layers.includes(layer)) return;
    this.writeWeights();
    this.beforeInput();
    layer.silence();
    const from = layer.isShown() ? layer.weightAt(this.childTime()) : 0;
    if (length === 0 || layer.isSpent()) this.#dismiss(layer);
    else {
      layer.edit().exit = { from, ...this.transition(length, LINEAR) };
      this.layerChanged(layer);
    }
  }

  // What it writes

  remix(apply: () => void): void {
    this.beforeInput();
    apply();
    this.#rebond();
    if (this.holdsClaims()) this.write();
  }

  /**
   * Takes its layers' bonds. A property that no layer feeds any more goes back to what was found. While the mixer
   * stands still it writes nothing, so it keeps the bonds that have such properties until it moves again.
   */
  #rebond(): void {
    const bonds = this.layers.flatMap(({ space, bound }) => (space ? [] : bound.bond));
    for (const bond of this.captured && !this.holdsClaims() ? this.bonds : []) {
      if (!bonds.includes(bond) && new Sink([...bonds, bond]).keys().length > new Sink(bonds).keys().length)
        bonds.push(bond);
    }
    const { world } = this.transport;
    this.setBonds(bonds, (old, next, succession) => {
      this.#mayBeUndone ||= this.captured && world.journal !== undefined;
      const oldRest = this.restValues();
      const rest = carryRest(old, oldRest, next, succession, (holder, key) => {
        const rival = claimsOf(world).find(holder, key)?.driver;
        if (rival !== this) rival?.transport.write(false);
        return stackAt(world, holder, key)?.read(this) ?? holder[key];
      });
      const owed = this.captured ? succession.dropped.filter((at) => this.drives(at) && !this.isHeldByOther(at)) : [];
      this.#writeRest(old, oldRest, owed);
      this.edit().rest = rest;
    });
  }

  #writeRest(sink: Sink, rest: Float64Array, indices: readonly number[]): void {
    if (indices.length > 0) this.beginWrites(sink);
    const driver = sink === this.sink() ? this : undefined;
    for (const index of indices) this.transport.world.call(() => sink.write(index, rest, driver));
  }

  #keepsFormerBonds(): boolean {
    return this.bonds.length > this.layers.filter(({ space }) => !space).length;
  }

  override claim(takeOver: boolean): void {
    if (this.#keepsFormerBonds()) this.#rebond();
    super.claim(takeOver);
  }

  override forget(): void {
    super.forget();
    this.odometer?.clear();
    if (this.#keepsFormerBonds()) this.#rebond();
  }

  // Values

  restValues(): Float64Array {
    return this.rest ?? restOfRig(this.sink());
  }

  write(): void {
    this.writeWeights();
    const pose = this.#mayBeUndone ? undefined : this.poseAsBuffer();
    const values = pose ?? this.buffer();
    try {
      mix(this, values);
    } catch (error) {
      this.transport.world.report(error);
      return;
    }
    if (pose) return;
    this.writeValues(values);
    const sink = this.sink();
    if (this.#written?.sink !== sink) this.#written = new Written(sink, this.restValues(), values);
  }

  /** What is being tweened must be as at this instant, whichever of the two was started first. */
  writeWeights(): void {
    for (let index = 0; index < this.layers.length; index++) {
      const layer = this.layers[index];
      this.#writeSetting(layer, "weight");
      if (layer.space) this.#writeSetting(layer, "value");
    }
  }

  #writeSetting(layer: LayerContent, key: string): void {
    this.#claimOn(layer, key)?.driver.transport.write(false);
    if (layer.handle) stackAt(this.transport.world, layer.handle, key)?.settle(this);
  }

  #claimOn({ handle }: LayerContent, key: string) {
    const claim = handle && claimsOf(this.transport.world).find(handle, key);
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
      const claim = this.#claimOn(layer, "weight");
      const drift = claim ? velocityOf(claim, this.transport) * ahead : 0;
      return Number.isFinite(drift) ? drift : 0;
    });
    const values = new Float64Array(this.sink().layout.size);
    this.#markTime = time;
    try {
      mix(this, values, drifts);
    } finally {
      this.#markTime = -1;
    }
    return this.sink().partOf(index, values);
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
      this.forgetLosses();
      this.claim(false);
      // A stack learns of its driver from a write. An offset that ends before the next frame must find it there.
      if (this.hasOffsets(this.sink())) this.write();
    });
  }

  override afterRestore(): void {
    if (this.ledger?.lost) claimsOf(this.transport.world).waiting.add(this);
    this.#giveBackUndone();
  }

  /**
   * A restore that undoes a layer would leave its last values standing, and the next layer would take them for the rest
   * pose. So those go back to what was found, unless the user has put them back already. A mixer that had not begun at
   * the snapshot writes nothing, like any playable.
   */
  #giveBackUndone(): void {
    if (!this.captured) this.#written = undefined;
    if (!this.#written || this.#written.sink.isLike(this.sink())) return;
    const { sink, rest, values } = this.#written;
    this.#written = undefined;
    const { dropped } = successionOf(sink, this.sink());
    // A 0 that the user has put back must not become the -0 that was found.
    const isLeftOver = (index: number) =>
      stillHolds(sink, index, values) && sink.holderOf(index)[sink.keys()[index]] !== sink.partOf(index, rest);
    const undone = dropped.filter((index) => this.transport.world.call(isLeftOver, index));
    this.#writeRest(sink, rest, undone);
  }
}
