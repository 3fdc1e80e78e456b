import type { Clip } from "../clips/clip.js";
import { directionOf } from "../time/startable.js";
import type { State, StateOf } from "../time/state.js";
import { CUES, type Effects } from "../transport/content.js";
import { checkLoop, type PlayableOptions } from "../transport/timing.js";
import type { BoundClip, Selection } from "./bound-clip.js";
import { type Output, outputsOf, writePart } from "./output.js";
import { OutputDriver, type OutputTable } from "./output-driver.js";
import { TIMELINE_EVENTS } from "./timeline-events.js";

/** The values of a timeline's bound tracks, one after another, for as long as `table` holds. */
interface Samples extends Selection {
  readonly values: Float64Array;
  readonly table: OutputTable;
}

/** What a timeline plays: it samples its tracks at the playhead, and its marks are the clip's markers. */
export class TimelineContent extends OutputDriver {
  static override readonly state: State = { bound: "part" } satisfies StateOf<TimelineContent, OutputDriver>;
  readonly bound: BoundClip;
  #samples: Samples | undefined;

  constructor(bound: BoundClip, options: PlayableOptions) {
    super(options, bound.excerpt.length);
    checkLoop(this.transport.timing.repeat, bound.excerpt.length);
    this.bound = bound;
  }

  write(): void {
    const samples = this.#samplesAt(this.transport.contentTime());
    this.writeValues(samples.values, this.bound.sample(samples, samples.values, this.transport.world));
  }

  /** Makes its buffer ready to be filled for a content time. */
  #samplesAt(time: number): Samples {
    const { bound } = this;
    if (this.#samples?.table !== this.table()) {
      const { ids, places, size } = selectBound(bound.clip, bound.nodes);
      this.#samples = { ids, places, table: this.table(), values: new Float64Array(size) };
    }
    bound.sampleAt(time);
    return this.#samples;
  }

  override valueAt(index: number, time: number): number {
    return this.valuesAt(time)(index);
  }

  override valuesAt(time: number): (index: number) => number {
    const samples = this.#samplesAt(time);
    this.bound.sample(samples, samples.values, this.transport.world);
    return (index) => this.partOf(index, samples.values);
  }

  /** Nothing comes before a sequence's start, so there its first frame counts as an explicit `from`. */
  override writeFromOf(index: number): boolean {
    const { transport } = this;
    if (!this.ledger?.links?.[index].opens || transport.top().cursor.waitingAt !== undefined) return false;
    this.prepare();
    if (this.isHeldByOther(index)) return true;
    const output = this.beginWrites().outputOf[index];
    transport.world.call(() => {
      const { values, ids, places } = this.#samplesAt(0);
      this.bound.sample({ ids: [ids[places.indexOf(output.at)]], places: [output.at] }, values, transport.world);
      writePart(output, output.keys.indexOf(this.keys()[index]), values);
    });
    return true;
  }

  collectOutputs(): Output[] {
    const { clip, nodes, binding } = this.bound;
    const { ids, places } = selectBound(clip, nodes);
    return ids.flatMap((id, index) => outputsOf(places[index], nodes[id] as object, clip.tracks[id], binding));
  }

  override nextMark(backward: boolean): number {
    return this.bound.nextMark(this.transport, backward);
  }

  override passMark(_time: number, backward: boolean, effects: Effects): void {
    const { transport } = this;
    const marker = this.bound.passMark(transport, backward);
    if (!(effects & CUES && transport.hears("marker"))) return;
    this.write();
    transport.emit("marker", marker, directionOf(backward));
  }

  override canSkipCycles(): boolean {
    return !this.transport.hears("cycled") && !this.transport.hears("marker");
  }

  override timeOfLabel(label: string): number {
    return this.bound.timeOfLabel(label);
  }

  override eventNames(): readonly string[] {
    return TIMELINE_EVENTS;
  }
}

function selectBound({ tracks }: Clip, nodes: readonly (object | undefined)[]): Selection & { size: number } {
  const selection = { ids: [] as number[], places: [] as number[], size: 0 };
  for (const { id, width } of tracks) {
    if (!nodes[id]) continue;
    selection.ids.push(id);
    selection.places.push(selection.size);
    selection.size += width;
  }
  return selection;
}
