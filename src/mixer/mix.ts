import type { Track } from "../clips/track.js";
import { inverse, multiply, turnTowards } from "../curves/quaternion.js";
import type { Holder, Key } from "../properties/store.js";
import type { Selection } from "../timelines/bound-clip.js";
import { isSwitch, type Output, outputsOf } from "../timelines/output.js";
import type { LayerContent, LayerMode } from "./layer-content.js";

const NUMBERS = 0;
const ROTATION = 1;
const SWITCH = 2;

/** One property of one node, which any number of layers feed. */
interface Slot {
  readonly index: number;
  /** Where its numbers begin in a pose. */
  readonly at: number;
  readonly width: number;
  readonly kind: number;
  readonly outputs: readonly Output[];
}

/** A layer's bound tracks, and the slot of each. A frame reads only columns of numbers, which stay in the cache. */
interface Feed extends Selection {
  readonly layer: LayerContent;
  readonly slots: Int32Array;
  /** Whether a track has fewer components than its slot. The others are then those found at binding. */
  readonly narrow: boolean;
}

const IDENTITY = Float64Array.of(0, 0, 0, 1);
const share = new Float64Array(1);
const turn = new Float64Array(4);

/** Which layers feed which properties, and the arithmetic of mixing them. A change of layers or nodes makes a new one. */
export class Mix {
  /** The result of `blend`. */
  readonly pose: Float64Array;
  /** The values found at binding. */
  readonly rest: Float64Array;
  readonly #slots: Slot[] = [];
  readonly #byNode = new Map<object, Map<string, Slot>>();
  readonly #feeds: Feed[];
  /** By slot, where it begins in a pose. One more number follows, for where the last one ends. */
  readonly #starts: Int32Array;
  readonly #kinds: Uint8Array;
  /** By slot, the weight of the blending layers so far. */
  readonly #weights: Float64Array;
  readonly #value: Float64Array;
  readonly #reference: Float64Array;
  /** Whether no layer has been fed into the pose yet. */
  #isBlank = true;

  /** A property that `old` had keeps its value found at binding. The others are read now. */
  constructor(layers: readonly LayerContent[], old?: Mix, read?: (holder: Holder, key: Key) => unknown) {
    const bound = layers.map((layer) => ({
      layer,
      tracks: layer.bound.clip.tracks.filter(({ id }) => layer.settings.admits[id] && layer.bound.nodes[id]),
    }));
    // The widest track of each property shapes its slot.
    const feeders = bound.flatMap(({ layer, tracks }) => tracks.map((track) => ({ layer, track })));
    const rest: number[] = [];
    for (const { layer, track } of feeders.sort((a, b) => b.track.width - a.track.width)) {
      const node = layer.bound.nodes[track.id] as object;
      if (this.#slotOf(node, track)) continue;
      const slot = this.#addSlot(node, track, outputsOf(rest.length, node, track, layer.bound.binding), rest.length);
      const found = readSlot(slot, read);
      const former = old ? old.#slotOf(node, track) : undefined;
      if (old && former) found.set(old.rest.subarray(former.at, former.at + Math.min(former.width, slot.width)));
      for (const number of found) rest.push(number);
    }
    this.#feeds = bound.map(({ layer, tracks }) => {
      const slots = tracks.map((track) => this.#slotOf(layer.bound.nodes[track.id] as object, track) as Slot);
      return {
        layer,
        ids: tracks.map(({ id }) => id),
        places: slots.map(({ at }) => at),
        slots: Int32Array.from(slots, ({ index }) => index),
        narrow: slots.some(({ width }, index) => width > tracks[index].width),
      };
    });
    this.#starts = Int32Array.from([...this.#slots.map(({ at }) => at), rest.length]);
    this.#kinds = Uint8Array.from(this.#slots, ({ kind }) => kind);
    this.rest = Float64Array.from(rest);
    this.pose = new Float64Array(rest.length);
    this.#value = new Float64Array(rest.length);
    this.#reference = new Float64Array(layers.some(({ settings }) => settings.mode === "additive") ? rest.length : 0);
    this.#weights = new Float64Array(this.#slots.length);
  }

  outputs(): Output[] {
    return this.#slots.flatMap(({ outputs }) => outputs);
  }

  /** Where the slots that `next` no longer has begin in a pose. */
  droppedBy(next: Mix): Set<number> {
    const dropped = new Set<number>();
    for (const [node, byProperty] of this.#byNode) {
      for (const [property, { at }] of byProperty) if (!next.#byNode.get(node)?.has(property)) dropped.add(at);
    }
    return dropped;
  }

  /** Works out the pose at the mixer's time `now`. `drifts` are added to the layers' weights. */
  blend(now: number, drifts?: readonly number[]): void {
    this.#weights.fill(0);
    this.#isBlank = true;
    this.#feedAll("blend", now, drifts);
    this.#fillFromRest();
    this.#feedAll("override", now, drifts);
    this.#feedAll("additive", now, drifts);
  }

  #feedAll(mode: LayerMode, now: number, drifts: readonly number[] | undefined): void {
    for (let index = 0; index < this.#feeds.length; index++) {
      const feed = this.#feeds[index];
      const { layer } = feed;
      if (layer.settings.mode !== mode || !layer.isShown()) continue;
      const weight = layer.weightAt(now) + (drifts ? drifts[index] : 0);
      if (weight <= 0) continue;
      if (mode === "additive") {
        layer.bound.sampleAt(0);
        this.#sample(feed, this.#reference);
      }
      layer.bound.sampleAt(layer.transport.contentTime());
      const isFirst = mode === "blend" && this.#isBlank;
      this.#isBlank = false;
      this.#sample(feed, isFirst ? this.pose : this.#value);
      if (isFirst) for (let at = 0; at < feed.slots.length; at++) this.#weights[feed.slots[at]] = weight;
      else if (mode === "blend") this.#average(feed.slots, weight);
      else if (mode === "override") this.#cover(feed.slots, Math.min(weight, 1));
      else this.#add(feed.slots, weight);
    }
  }

  /** A value whose easing throws counts as the one found at binding. */
  #sample(feed: Feed, out: Float64Array): void {
    if (feed.narrow) out.set(this.rest);
    const failed = feed.layer.bound.sample(feed, out, feed.layer.transport.world);
    if (!failed) return;
    for (const { at, width } of this.#slots) if (failed.has(at)) out.set(this.rest.subarray(at, at + width), at);
  }

  /** A running mean, so that weights that sum above 1 are normalised. */
  #average(slots: Int32Array, weight: number): void {
    const weights = this.#weights;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index];
      weights[slot] += weight;
      share[0] = weight / weights[slot];
      this.#moveTowards(slot, this.#value);
    }
  }

  #fillFromRest(): void {
    const weights = this.#weights;
    for (let slot = 0; slot < weights.length; slot++) {
      if (weights[slot] >= 1) continue;
      share[0] = 1 - weights[slot];
      this.#moveTowards(slot, this.rest);
    }
  }

  #cover(slots: Int32Array, weight: number): void {
    share[0] = weight;
    for (let index = 0; index < slots.length; index++) this.#moveTowards(slots[index], this.#value);
  }

  #add(slots: Int32Array, weight: number): void {
    const { pose } = this;
    const value = this.#value;
    const reference = this.#reference;
    share[0] = weight;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index];
      const at = this.#starts[slot];
      if (this.#kinds[slot] === NUMBERS) {
        for (let part = at; part < this.#starts[slot + 1]; part++)
          pose[part] += (value[part] - reference[part]) * weight;
      } else if (this.#kinds[slot] === ROTATION) {
        multiply(inverse(reference, at, turn), 0, value, at, value, at);
        turn.set(IDENTITY);
        turnTowards(turn, 0, value, at, share);
        multiply(pose, at, turn, 0, pose, at);
      }
    }
  }

  /** Moves one slot of the pose towards `goal` by the fraction in `share[0]`. */
  #moveTowards(slot: number, goal: Float64Array): void {
    const { pose } = this;
    const at = this.#starts[slot];
    const end = this.#starts[slot + 1];
    const kind = this.#kinds[slot];
    const fraction = share[0];
    if (fraction === 1 || (kind === SWITCH && fraction >= 0.5)) {
      for (let part = at; part < end; part++) pose[part] = goal[part];
    } else if (kind === ROTATION) turnTowards(pose, at, goal, at, share);
    else if (kind === NUMBERS)
      for (let part = at; part < end; part++) pose[part] += (goal[part] - pose[part]) * fraction;
  }

  #slotOf(node: object, { property }: Track): Slot | undefined {
    return this.#byNode.get(node)?.get(property);
  }

  #addSlot(node: object, { property, width }: Track, outputs: Output[], at: number): Slot {
    const kind = property === "orientation" ? ROTATION : outputs.some(isSwitch) ? SWITCH : NUMBERS;
    const slot = { index: this.#slots.length, at, width, kind, outputs };
    this.#slots.push(slot);
    this.#byNode.set(node, (this.#byNode.get(node) ?? new Map()).set(property, slot));
    return slot;
  }
}

function readSlot({ width, outputs }: Slot, read?: (holder: Holder, key: Key) => unknown): Float64Array {
  const found = new Float64Array(width);
  for (const { holder, keys, components, factor } of outputs) {
    keys.forEach((key, part) => {
      found[components[part]] = Number(read?.(holder, key)) / factor || 0;
    });
  }
  return found;
}
