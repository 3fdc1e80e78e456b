import { applyEase, applyNamedEase, LINEAR } from "../curves/easing.js";
import type { SharedWriter } from "../events/guard.js";
import type { Blend, RowFormula } from "../properties/adapter.js";
import { type Holder, type Key, store } from "../properties/store.js";
import { type Host, setMover } from "../time/host.js";
import type { Mover } from "../time/movers.js";
import type { World } from "../time/world.js";
import type { Transport } from "../transport/transport.js";
import { isFlat, type Recipe } from "./recipe.js";

/** What a batch needs of a tween. */
export interface Batched {
  readonly recipe: Recipe;
  readonly values: readonly number[];
  row: number;
  holderOf(index: number): Holder;
  isAdditive(): boolean;
  /** Itself, or for a light tween the full one that then takes its row. */
  toFull(): FullTween;
}

interface FullTween extends Batched {
  readonly transport: Transport;
  evaluate(index: number, progress: Float64Array): unknown;
  put(index: number, value: Float64Array): void;
}

/** A clock with few entries writes its tweens one by one, as a batch would cost more than it saves. */
export const isWorthBatching = (host: Host) => host.agenda.entries.length >= 8;

const CHUNK = 256;
const cell = new Float64Array(1);
const now = new Float64Array(1);
/** The eased progress of each row of a chunk, or NaN for a row that is left out. */
const eased = new Float64Array(CHUNK);
/**
 * Goes up whenever rows move or `eased` is reused. A property's setter can cause that, by aborting another tween for
 * example. The frame then writes its tweens one by one.
 */
let layoutVersion = 0;

/** How many numbers of a row come before the start and end values: the cycle's origin, and its signed length. */
const HEAD = 2;

// What the rows of a batch hold: straight lines, blends too, or either as offsets. Blends that have a formula count as
// straight lines.
const STRAIGHT = 0;
const BLENDED = 1;
const ADDITIVE = 2;

/**
 * The tweens of one clock that have the same keys and easing, as rows of numbers. A frame runs down the rows
 * without visiting the tweens, whose fields are scattered over the heap. The rows only mirror the tweens' state.
 */
export class TweenBatch implements Mover, SharedWriter {
  /** Before all others, since a mixer reads weights that tweens may write. */
  readonly order = 0;
  /** That of its first tween. Light tweens adopt it, and so need no keys of their own. */
  readonly recipe: Recipe;
  readonly #host: Host;
  readonly #world: World;
  /** A named easing's number, or -1 if each tween has a function. */
  readonly #ease: number;
  readonly #spare: number;
  readonly #tweens: Batched[] = [];
  /** For each row, the target, or else the holder of each key. */
  readonly #holders: Holder[] = [];
  /** For each row, the blend of each key. It stays empty if they all go in straight lines. */
  readonly #blends: (Blend | undefined)[] = [];
  readonly #way: number;
  readonly #formula: RowFormula | undefined;
  readonly #movesPoints: boolean;
  /** The tweens that a frame leaves to write themselves, such as those at a seam. */
  readonly #leftOver: FullTween[] = [];
  #numbers = new Float64Array(64);
  /** How many of those each row has. */
  #size = 0;
  /** The row whose easing or setter is running. */
  #currentRow = 0;

  constructor(
    host: Host,
    world: World,
    recipe: Recipe,
    ease: number,
    spare: number,
    way: number,
    formula?: RowFormula,
  ) {
    this.#way = way;
    this.#formula = formula;
    this.#movesPoints = !recipe.holders && recipe.keys.length === 2 && recipe.keys[0] === "x" && recipe.keys[1] === "y";
    this.recipe = recipe;
    this.#host = host;
    this.#world = world;
    this.#ease = ease;
    this.#spare = spare;
  }

  /** The batch of `host` that fits a tween, made if need be. */
  static for(host: Host, world: World, tween: Batched): TweenBatch {
    const { keys, holders, blends, ease: tweenEase } = tween.recipe;
    const isAdditive = tween.isAdditive();
    const formula = isAdditive ? undefined : blends?.[0]?.formulaFor?.(blends, keys.length);
    const way = isAdditive ? ADDITIVE : blends && !formula ? BLENDED : STRAIGHT;
    const ease = typeof tweenEase === "number" ? tweenEase : -1;
    host.movers.batches ??= new Map();
    const batches = host.movers.batches as Map<Key, TweenBatch[]>;
    const alike = batches.get(keys[0]) ?? [];
    search: for (let at = 0; at < alike.length; at++) {
      const other = alike[at].recipe;
      if (alike[at].#ease !== ease || other.keys.length !== keys.length || !other.holders !== !holders) continue;
      if (alike[at].#way !== way || alike[at].#formula !== formula) continue;
      for (let index = 1; index < keys.length; index++) if (other.keys[index] !== keys[index]) continue search;
      return alike[at];
    }
    // Most tweens have one or two keys, so each first key gets two spare store sites.
    const spare = alike.length > 0 ? alike[0].#spare : 2 * batches.size;
    const flat = isFlat(tween.recipe) ? tween.recipe : { keys, ease: tweenEase };
    const recipe = holders ? { ...flat, holders: [] } : flat;
    const batch = new TweenBatch(host, world, recipe, ease, spare, way, formula);
    batches.set(keys[0], [...alike, batch]);
    return batch;
  }

  /** Adds a tween's row, or brings it up to date. `length` is negative when the progress falls. */
  set(tween: Batched, origin: number, length: number): void {
    const values = this.#formula?.numbersOf(tween.recipe.blends as Blend[]) ?? tween.values;
    const size = HEAD + values.length;
    this.#size = size;
    if (tween.row < 0) {
      tween.row = this.#tweens.push(tween) - 1;
      for (let index = 0; index < this.#holdersInRow(); index++) this.#holders.push(tween.holderOf(index));
      if (tween.row === 0) setMover(this.#host, this, true);
    } else layoutVersion++;
    let at = tween.row * size;
    if (at + size > this.#numbers.length) {
      const grown = new Float64Array(Math.ceil(1.25 * (at + size)));
      grown.set(this.#numbers);
      this.#numbers = grown;
    }
    const numbers = this.#numbers;
    numbers[at++] = origin;
    numbers[at++] = length;
    for (let index = 0; index < values.length; index++) numbers[at++] = values[index];
    for (let index = 0, width = this.#blendsInRow(); index < width; index++) {
      this.#blends[tween.row * width + index] = tween.recipe.blends?.[index];
    }
  }

  replace(tween: Batched, heir: Batched): void {
    heir.row = tween.row;
    this.#tweens[tween.row] = heir;
  }

  delete(tween: Batched): void {
    const { row } = tween;
    const { keys } = this.recipe;
    const tweens = this.#tweens;
    const numbers = this.#numbers;
    const last = tweens.length - 1;
    const size = this.#size;
    for (let index = 0; index < size; index++) numbers[row * size + index] = numbers[last * size + index];
    tweens[last].row = row;
    tween.row = -1;
    layoutVersion++;
    moveLastRow(tweens, row, 1);
    moveLastRow(this.#holders, row, this.#holdersInRow());
    moveLastRow(this.#blends, row, this.#blendsInRow());
    if (last > 0) return;
    const batches = this.#host.movers.batches as Map<Key, TweenBatch[]>;
    const alike = batches.get(keys[0]) as TweenBatch[];
    alike.splice(alike.indexOf(this), 1);
    if (alike.length === 0) batches.delete(keys[0]);
    setMover(this.#host, this, false);
  }

  currentOwner(): Transport | undefined {
    return this.#tweens[this.#currentRow]?.toFull().transport.top();
  }

  #holdersInRow(): number {
    return this.recipe.holders ? this.recipe.keys.length : 1;
  }

  #blendsInRow(): number {
    return this.#way === STRAIGHT ? 0 : this.recipe.keys.length;
  }

  /** Works in passes over a chunk of rows, since short loops overlap their cache misses. */
  write(): void {
    const tweens = this.#tweens;
    const { guard } = this.#world;
    const { sharedWriter } = guard;
    guard.sharedWriter = this;
    const version = ++layoutVersion;
    now[0] = this.#host.units();
    for (let end = tweens.length; end > 0 && layoutVersion === version; end -= CHUNK) {
      const first = Math.max(0, end - CHUNK);
      this.#easeRows(first, end);
      if (this.#way !== STRAIGHT) this.#writeRows(first, end, version);
      else if (this.#movesPoints) this.#writePoints(first, end, version);
      else for (let index = 0; index < this.recipe.keys.length; index++) this.#writeKey(index, first, end, version);
    }
    guard.sharedWriter = sharedWriter;
    guard.leave(guard.height);
    const leftOver = this.#leftOver;
    if (layoutVersion !== version) for (const tween of tweens) leftOver.push(tween.toFull());
    for (let tween = leftOver.pop(); tween; tween = leftOver.pop()) if (tween.row >= 0) tween.transport.write(false);
  }

  #easeRows(first: number, end: number): void {
    const numbers = this.#numbers;
    const size = this.#size;
    const ease = this.#ease;
    const time = now[0];
    for (let row = first, at = first * size; row < end; row++, at += size) {
      const elapsed = time - numbers[at];
      const length = numbers[at + 1];
      // A named easing leaves 0 as it is, so a row that begins at this instant is right too.
      if (elapsed > 0 ? elapsed < Math.abs(length) : elapsed === 0 && length > 0 && ease >= 0) {
        eased[row - first] = (length > 0 ? elapsed : length + elapsed) / length;
        if (ease < 0) this.#easeByFunction(row, row - first);
      } else {
        eased[row - first] = Number.NaN;
        this.#leftOver.push(this.#tweens[row].toFull());
      }
    }
    if (ease > LINEAR) applyNamedEase(ease, eased, 0, end - first);
    this.#formula?.apply(numbers, first * size + HEAD, size, this.recipe.keys.length, eased, end - first);
  }

  #easeByFunction(row: number, at: number): void {
    this.#currentRow = row;
    try {
      applyEase(this.#tweens[row].recipe.ease, eased, at);
    } catch (error) {
      this.#world.report(error);
      eased[at] = Number.NaN;
    }
  }

  #writeKey(index: number, first: number, end: number, version: number): void {
    const { keys } = this.recipe;
    const key = keys[index];
    const width = keys.length;
    const numbers = this.#numbers;
    const holders = this.#holders;
    const size = this.#size;
    const holdersInRow = this.#holdersInRow();
    const column = holdersInRow > 1 ? index : 0;
    const spare = this.#spare + index;
    for (let row = first; row < end && layoutVersion === version; row++) {
      const progress = eased[row - first];
      if (Number.isNaN(progress)) continue;
      const at = row * size + HEAD + index;
      cell[0] = between(numbers[at], numbers[at + width], progress);
      this.#currentRow = row;
      try {
        store(holders[row * holdersInRow + column], key, cell, 0, spare);
      } catch (error) {
        this.#world.report(error);
      }
    }
  }

  /** The commonest tween moves `x` and `y`. Writing both in one pass, by name, takes half the time. */
  #writePoints(first: number, end: number, version: number): void {
    const numbers = this.#numbers;
    const holders = this.#holders;
    const size = this.#size;
    for (let row = first; row < end && layoutVersion === version; row++) {
      const progress = eased[row - first];
      if (Number.isNaN(progress)) continue;
      const at = row * size + HEAD;
      const point = holders[row];
      this.#currentRow = row;
      try {
        point.x = between(numbers[at], numbers[at + 2], progress);
      } catch (error) {
        this.#world.report(error);
      }
      if (layoutVersion !== version) return;
      try {
        point.y = between(numbers[at + 1], numbers[at + 3], progress);
      } catch (error) {
        this.#world.report(error);
      }
    }
  }

  /** Blends go row by row, since the keys of one tween may share their work, as the coordinates on a path do. */
  #writeRows(first: number, end: number, version: number): void {
    const { keys, holders: isNested } = this.recipe;
    const width = keys.length;
    const blends = this.#blends;
    const holders = this.#holders;
    const isAdditive = this.#way === ADDITIVE;
    for (let row = first; row < end; row++) {
      const progress = eased[row - first];
      this.#currentRow = row;
      for (let index = 0; index < width && layoutVersion === version && !Number.isNaN(progress); index++) {
        const blend = blends[row * width + index];
        cell[0] = progress;
        try {
          if (blend) blend.at(cell);
          else this.#tweens[row].toFull().evaluate(index, cell);
          if (isAdditive) this.#tweens[row].toFull().put(index, cell);
          else store(holders[isNested ? row * width + index : row], keys[index], cell, 0, this.#spare + index);
        } catch (error) {
          this.#world.report(error);
        }
      }
    }
  }
}

export const between = (from: number, to: number, progress: number) =>
  progress === 1 ? to : from + (to - from) * progress;

function moveLastRow(column: unknown[], row: number, size: number): void {
  for (let at = (row + 1) * size - 1; at >= row * size; at--) {
    const item = column.pop();
    if (at < column.length) column[at] = item;
  }
}
