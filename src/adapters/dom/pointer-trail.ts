/** A finger that has been still for this many milliseconds has stopped. */
const PAUSE = 100;

/** Speed is measured over this many milliseconds: enough to even out noise, and less than a flick lasts. */
const WINDOW = 50;

interface Sample {
  readonly time: number;
  readonly x: number;
  readonly y: number;
}

/** The latest positions of something that is dragged, for its velocity. Times are those of events, in milliseconds. */
export class PointerTrail {
  #samples: Sample[] = [];

  add(time: number, x: number, y: number): void {
    const last = this.#samples.at(-1);
    const recent = this.#samples.filter((sample) => time - sample.time <= WINDOW);
    // Where events come slowly, the one before is kept all the same.
    this.#samples = recent.length === 0 && last && time - last.time <= PAUSE ? [last] : recent;
    this.#samples.push({ time, x, y });
  }

  /** In pixels a second. */
  velocityAt(time: number): { x: number; y: number } {
    const first = this.#samples[0];
    const last = this.#samples.at(-1);
    if (!last || time - last.time > PAUSE || last.time - first.time < 1) return { x: 0, y: 0 };
    const seconds = (last.time - first.time) / 1000;
    return { x: (last.x - first.x) / seconds, y: (last.y - first.y) / seconds };
  }
}
