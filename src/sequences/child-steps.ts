import { Driver } from "../properties/driver.js";
import { Agenda } from "../time/agenda.js";
import { NO_MARK } from "../transport/content.js";
import { nextStep, walk } from "../transport/course.js";
import type { Transport } from "../transport/transport.js";
import type { ChildItem } from "./layout.js";

interface Place {
  readonly item: ChildItem;
  slot: number;
}

/** Whether a child has steps of its own: seams, markers or children. A plain tween has none. */
export function hasSteps({ timing, content }: Transport): boolean {
  return timing.repeat > 0 || content.nextMark(false) !== NO_MARK || content.nextMark(true) !== NO_MARK;
}

/**
 * The next steps of the children that a sequence's playhead is in, in the sequence's time. With one agenda for each
 * direction, finding the next one asks no child, however many there are and however deeply they are nested.
 */
export class ChildSteps {
  /** Forward and backward. The backward one's keys are negated, so that the latest comes first. */
  readonly #agendas = [new Agenda<Place>(), new Agenda<Place>()];
  readonly #places = new Map<ChildItem, Place[]>();
  /** How many of the children are sequences. */
  #sequences = 0;

  isEmpty(): boolean {
    return this.#places.size === 0;
  }

  /** Adds a child, or moves it after it has taken a step. */
  set(item: ChildItem): void {
    const places = this.#places.get(item) ?? this.#agendas.map(() => ({ item, slot: -1 }));
    const { child, index } = item;
    if (!this.#places.has(item) && !(child.content instanceof Driver)) this.#sequences++;
    this.#places.set(item, places);
    this.#agendas[0].set(places[0], child.dueOf(nextStep(child, false)), index);
    this.#agendas[1].set(places[1], -child.dueOf(nextStep(child, true)), -index);
  }

  delete(item: ChildItem): void {
    const places = this.#places.get(item);
    if (!places) return;
    this.#places.delete(item);
    if (!(item.child.content instanceof Driver)) this.#sequences--;
    for (const [way, agenda] of this.#agendas.entries()) agenda.delete(places[way]);
  }

  /**
   * Silently takes the first child's steps that come before `time`, so that a long seek skips whole cycles. A sequence's
   * steps read and write its siblings' values, so no child may run ahead while one is active, unless that `isAlone`.
   */
  skip(time: number, backward: boolean, isAlone: boolean): void {
    const item = this.first(backward);
    const way = backward ? -1 : 1;
    if (!item || (this.#sequences > 0 && !isAlone) || (time - this.firstTime(backward)) * way <= 0) return;
    item.child.edit().backward = backward;
    walk(item.child, item.child.unitsAt(time - way) - way, backward);
    this.set(item);
  }

  /** The child whose step comes first that way. In a tie, that is the one put in first, and backwards the last. */
  first(backward: boolean): ChildItem | undefined {
    return this.isEmpty() ? undefined : this.#agendas[+backward].first().item;
  }

  firstTime(backward: boolean): number {
    return backward ? -this.#agendas[1].firstDue() : this.#agendas[0].firstDue();
  }
}
