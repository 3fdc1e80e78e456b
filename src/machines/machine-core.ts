import type { Marker } from "../clips/clip.js";
import type { ClockCore } from "../time/clock-core.js";
import { Playhead } from "../time/playhead.js";
import type { State, StateOf } from "../time/state.js";
import type { Transport, Watcher } from "../transport/transport.js";
import { bringToClock, checkEnterable, enterState, leaveState } from "./states.js";
import type { Rule, Trigger } from "./transitions.js";

const EVENTS = ["entered", "left"];

/**
 * The core of a `StateMachine`. It is on its clock's agenda, so that the clock can abort it and a save finds it, but the
 * only thing that is ever due is its first `entered`.
 */
export class MachineCore extends Playhead implements Watcher {
  static override readonly state: State = {
    names: "fixed",
    playables: "fixed",
    rules: "fixed",
    current: "value",
    status: "value",
    visits: "value",
  } satisfies StateOf<MachineCore, Playhead>;
  /** It is "starting" until its first `entered`. It begins as "aborted", which a restore to before its making brings back. */
  readonly status: "starting" | "running" | "aborted" = "aborted";
  /** How many transitions it has made, which tells an event of this stay in a state from one of an earlier stay. */
  readonly visits: number = 0;
  /** The requests that came in the middle of a transition. Like posted events, they are done before the call returns. */
  readonly #waiting: (() => boolean)[] = [];
  #isDeciding = false;

  /** `names` and `playables` are by state, and `current` is an index into them. */
  constructor(
    readonly names: readonly string[],
    readonly playables: readonly Transport[],
    readonly rules: readonly Rule[],
    readonly current: number,
  ) {
    super();
  }

  startOn(clock: ClockCore): void {
    this.enter(clock.world);
    this.change(() => {
      this.edit().host = clock;
      this.edit().status = "starting";
      this.renewOrder();
      this.reschedule();
      const first = this.playables[this.current];
      bringToClock(first, clock);
      first.top().changeWhenFree(() => this.isLive() && this.#arrive(0));
    });
  }

  // Requests

  /** Takes the first transition that matches, and tells whether there was one. */
  send(name: string): boolean {
    return this.#request(() => this.#follow("sent", name));
  }

  /** `fade` is in units. */
  go(to: number, fade: number): void {
    this.#request(() => this.#move(to, fade));
  }

  watched(source: Transport, event: string, value: unknown): void {
    if (event !== "completed" && event !== "marker") return;
    const name = event === "marker" ? (value as Marker).name : event;
    if (!this.rules.some((rule) => this.#matches(rule, event, name))) return;
    const { visits } = this;
    const react = () => this.#request(() => this.visits === visits && this.#follow(event, name));
    // Posted twice, to come after the events that belong with this one, such as the mixer's own `marker`.
    source.world.post(source, () => source.world.post(source, react));
  }

  /** Runs `attempt` and gives its result. In the middle of a transition, it queues it and gives false. */
  #request(attempt: () => boolean): boolean {
    const { world } = this;
    let result = false;
    world.run(() => {
      if (this.status === "starting" && !this.#isBusy()) world.run(() => this.fire());
      if (this.#isBusy()) this.#wait(attempt);
      else result = this.#decide(attempt);
    });
    return result;
  }

  /** A transition lasts until its events have been delivered. */
  #isBusy(): boolean {
    return this.#isDeciding || this.#waiting.length > 0 || !!this.lastPosted || !!this.#playableAtWork();
  }

  /** The playable that the engine is in the middle of, if the request comes from a property's setter or an easing. */
  #playableAtWork(): Transport | undefined {
    return this.playables.find((playable) => playable.world.guard.isBusy(playable.top()));
  }

  #wait(attempt: () => boolean): void {
    if (this.#waiting.push(attempt) === 1 && !this.#isDeciding) this.#postNext();
  }

  #postNext(): void {
    this.world.post(this, () => {
      if (this.#playableAtWork()?.holdBack(() => this.#postNext())) return;
      if (this.status !== "starting") this.#decide(this.#waiting.shift() as () => boolean);
      else {
        this.fire();
        this.#postNext();
      }
    });
  }

  #decide(attempt: () => boolean): boolean {
    this.#isDeciding = true;
    try {
      return this.isLive() && attempt();
    } finally {
      this.#isDeciding = false;
      if (this.#waiting.length > 0) this.#postNext();
    }
  }

  // Transitions

  #matches(rule: Rule, trigger: Trigger, name: string): boolean {
    return rule.trigger === trigger && rule.name === name && rule.from.includes(this.current);
  }

  #follow(trigger: Trigger, name: string): boolean {
    const rule = this.rules.find(
      (rule) => this.#matches(rule, trigger, name) && (!rule.when || this.world.call(rule.when)),
    );
    return rule !== undefined && this.#move(rule.to, rule.fade);
  }

  /** Leaving and entering are one change, so no handler meets the machine between two states. */
  #move(to: number, fade: number): boolean {
    const { names, world } = this;
    const next = this.playables[to];
    checkEnterable(names[to], next);
    if (this.isLive()) bringToClock(next, this.host as ClockCore);
    // A `when`, or a handler of that change of clock, may have aborted it.
    if (!this.isLive()) return false;
    next.top().change(() => {
      const from = this.current;
      // Posted even if nobody listens, as `#isBusy` goes by them.
      world.post(this, "left", names[from], names[to]);
      this.#depart(next);
      this.edit().current = to;
      this.edit().visits++;
      this.#arrive(fade);
      world.post(this, "entered", names[to], names[from]);
    });
    return true;
  }

  #arrive(fade: number): void {
    const playable = this.playables[this.current];
    if (this.rules.some(({ trigger, from }) => trigger !== "sent" && from.includes(this.current))) {
      playable.edit().watchers = [...(playable.watchers ?? []), this];
    }
    enterState(playable, fade);
  }

  #depart(next?: Transport): void {
    const playable = this.playables[this.current];
    if (playable.watchers?.includes(this)) {
      const others = playable.watchers.filter((watcher) => watcher !== this);
      playable.edit().watchers = others.length > 0 ? others : undefined;
    }
    leaveState(playable, next, this.world);
  }

  // What its clock asks of it

  isLive(): boolean {
    return this.status !== "aborted";
  }

  override nextStop(): number {
    return this.status === "starting" ? 0 : Infinity;
  }

  override fire(): void {
    this.edit().status = "running";
    this.reschedule();
    this.world.post(this, "entered", this.names[this.current]);
  }

  cancel(): void {
    if (!this.isLive()) return;
    this.edit().status = "aborted";
    this.reschedule();
    this.#depart();
  }

  override eventNames(): readonly string[] {
    return EVENTS;
  }
}
