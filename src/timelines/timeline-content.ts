import type { Marker } from "../clips/clip.js";
import { directionOf, type Outcome } from "../time/startable.js";
import type { State, StateOf } from "../time/state.js";
import { CUES, type Effects, PLAYING } from "../transport/content.js";
import { checkLoop, type PlayableOptions } from "../transport/timing.js";
import type { BoundClip } from "./bound-clip.js";
import { OutputDriver } from "./output-driver.js";
import { readContentTime } from "./read-time.js";
import { abortSpans, enterSpan, entersSpan, leaveSpan, type SpanPlayer } from "./spans.js";
import { TIMELINE_EVENTS } from "./timeline-events.js";

const time = new Float64Array(1);

/** What a timeline plays: it samples its tracks at the playhead, and its marks are the clip's markers. */
export class TimelineContent extends OutputDriver implements SpanPlayer {
  static override readonly state: State = { bound: "part" } satisfies StateOf<TimelineContent, OutputDriver>;
  readonly bound: BoundClip;

  constructor(bound: BoundClip, options: PlayableOptions) {
    super(options, bound.excerpt.length);
    checkLoop(this.transport.timing.repeat, bound.excerpt.length);
    this.bound = bound;
    this.edit().bonds = [bound.bond];
  }

  write(): void {
    const sink = this.sink();
    // A track whose easing throws must leave its property alone.
    const pose = this.bound.mayThrow(sink) ? undefined : this.poseAsBuffer();
    const values = pose ?? this.buffer();
    readContentTime(this.transport, this.bound.excerpt.cues, time);
    const failed = this.bound.sample(sink, time, values, this.transport.world);
    if (!pose) this.writeValues(values, failed);
  }

  clips(): BoundClip[] {
    return [this.bound];
  }

  rebind(apply: () => void): void {
    const isMoving = this.holdsClaims();
    if (isMoving) this.write();
    apply();
    this.setBonds([this.bound.bond]);
    if (isMoving) this.write();
  }

  override valueAt(index: number, contentTime: number): number {
    return this.valuesAt(contentTime)(index);
  }

  override valuesAt(contentTime: number): (index: number) => number {
    const [sink, values] = [this.sink(), this.buffer()];
    time[0] = contentTime;
    this.bound.sample(sink, time, values, this.transport.world);
    return (index) => sink.partOf(index, values);
  }

  /** Nothing comes before a sequence's start, so there its first frame counts as an explicit `from`. */
  override writeFromOf(index: number): boolean {
    const { transport } = this;
    if (!this.ledger?.links?.[index].opens || transport.top().cursor.waitingAt !== undefined) return false;
    this.prepare();
    if (this.isHeldByOther(index)) return true;
    const [sink, values] = [this.sink(), this.buffer()];
    const { starts, outputOf } = this.beginWrites();
    const at = starts[outputOf[index]];
    const { places } = this.bound.feedIn(sink);
    transport.world.call(() => {
      for (let id = places.indexOf(at); id >= 0; id = places.indexOf(at, id + 1))
        this.bound.sampleOne(id, 0, values, at);
      sink.write(index, values, this);
    });
    return true;
  }

  override nextMark(backward: boolean): number {
    return this.bound.nextMark(this.transport, backward);
  }

  override passMark(_time: number, backward: boolean, effects: Effects): void {
    const { transport, bound } = this;
    const cue = bound.excerpt.cues[bound.passMark(transport, backward)];
    if (effects & CUES && cue.edge !== "end" && transport.hears("marker")) {
      this.write();
      transport.emit("marker", bound.clip.markers[cue.marker], directionOf(backward));
    }
    // Cycles that nobody hears are passed in silence, but they have been played all the same.
    if (entersSpan(cue, backward, transport.top().cursor.skipsCycles ? PLAYING : effects)) enterSpan(this, cue);
    else leaveSpan(this, cue, backward, effects);
  }

  spanEnded(marker: Marker, outcome: Outcome): void {
    const { transport } = this;
    if (!transport.hears("markerEnded") || transport.top().cursor.skipsCycles) return;
    if (outcome === "completed") this.write();
    transport.emit("markerEnded", marker, outcome);
  }

  override afterRun(): void {
    if (!this.transport.isLive() || !this.transport.top().isLive()) abortSpans(this);
  }

  override canSkipCycles(): boolean {
    const { transport } = this;
    return !transport.hears("cycled") && !transport.hears("marker") && !transport.hears("markerEnded");
  }

  override timeOfLabel(label: string): number {
    return this.bound.timeOfLabel(label);
  }

  override eventNames(): readonly string[] {
    return TIMELINE_EVENTS;
  }
}
