import { cached } from "../../clips/key-reader.js";
import type { State, StateOf } from "../../time/state.js";
import type { Bond } from "../../timelines/bond.js";
import type { Transport } from "../../transport/transport.js";
import type { LayerContent } from "../layer-content.js";
import { mixedStride, type Walker } from "./mixed-stride.js";
import type { RootMotionSettings } from "./options.js";
import { STEP, stepEnd, stepStart } from "./steps.js";
import { timeOfLayer } from "./stride.js";
import { RootTracks } from "./tracks.js";
import { addTravel, copyTravel, noTravel, rotate, subtractTravel, type Travel } from "./travel.js";

/** What an odometer needs of its mixer. */
interface Carrier {
  readonly transport: Transport;
  readonly layers: readonly LayerContent[];
}

const NOWHERE: Readonly<Travel> = /* @__PURE__ */ Object.freeze(noTravel());

/**
 * Sums a mixer's root motion. Between two inputs, each layer's time and weight are functions of the mixer's time. So the
 * steps can be summed whenever someone asks, and give the same bits however often that is.
 */
export class Odometer implements Walker {
  static readonly state: State = {
    settings: "fixed",
    origin: "value",
    reached: "value",
    sum: "copied",
    taken: "value",
  } satisfies StateOf<Odometer>;
  /** The mixer's time at its last input. */
  origin = 0;
  /** The start of a step, and the travel at that time of the mixer. */
  reached = 0;
  sum = noTravel();
  /** The travel when it was last taken. */
  taken = NOWHERE;
  readonly #mixer: Carrier;
  readonly #tracks = new WeakMap<Bond, RootTracks>();
  /** While the mixer is being steered its time may jump, and this is the travel from before that. */
  #held: Travel | undefined;
  #hadInput = false;

  constructor(
    mixer: Carrier,
    readonly settings: RootMotionSettings,
  ) {
    this.#mixer = mixer;
  }

  layers(): readonly LayerContent[] {
    return this.#mixer.layers;
  }

  tracksOf({ bound: { bond } }: LayerContent): RootTracks {
    return this.#tracks.get(bond) ?? this.#findTracks(bond);
  }

  #findTracks(bond: Bond): RootTracks {
    return cached(this.#tracks, bond, () => new RootTracks(bond, this.settings));
  }

  // Reading

  /** The whole steps so far, and the unfinished one, which is never kept. */
  travel(): Travel {
    if (this.#held) return { ...this.#held };
    this.sumWholeSteps();
    const travel = copyTravel(noTravel(), this.sum);
    const now = this.#mixer.transport.position();
    if (now !== this.reached) goForward(travel, mixedStride(this, this.reached, now));
    return travel;
  }

  take(): Travel {
    const { taken } = this;
    const travel = this.travel();
    this.#mixer.transport.touch();
    this.taken = { ...travel };
    subtractTravel(travel, taken);
    rotate(travel, -taken.angleY);
    return travel;
  }

  /** Sums the whole steps up to the mixer's time, or takes them back if that has gone backwards. */
  sumWholeSteps(): void {
    if (this.#held) return;
    const { layers, transport } = this.#mixer;
    const goal = stepStart(layers, this.origin, transport.position());
    if (goal === this.reached) return;
    transport.touch();
    if (Math.abs(goal - this.reached) > 8 * STEP && !layers.some((layer) => moves(layer, this.reached, goal))) {
      this.reached = goal;
    }
    while (this.reached < goal) {
      const from = this.reached;
      this.reached = stepEnd(layers, this.origin, from);
      goForward(this.sum, mixedStride(this, from, this.reached));
    }
    while (this.reached > goal) {
      const to = this.reached;
      this.reached = stepStart(layers, this.origin, to - 1);
      goBack(this.sum, mixedStride(this, this.reached, to));
    }
  }

  // Inputs

  /** Keeps the travel so far, since a layer's time or weight is about to become another function of the mixer's time. */
  beforeInput(): void {
    if (this.#held) this.#hadInput = true;
    else this.#countFrom(this.travel());
  }

  /** Runs a change of the mixer itself. A jump of its time adds nothing, and a pause or a turn leaves the steps alone. */
  steer(apply: () => void): void {
    if (this.#held) {
      apply();
      return;
    }
    const time = this.#mixer.transport.position();
    this.#held = this.travel();
    this.#hadInput = false;
    try {
      apply();
    } finally {
      const held = this.#held;
      this.#held = undefined;
      if (this.#hadInput || this.#mixer.transport.position() !== time) this.#countFrom(held);
    }
  }

  /** Begins again at 0. */
  clear(): void {
    this.#countFrom(noTravel());
    this.taken = NOWHERE;
    if (!this.#held) return;
    this.#held = noTravel();
    this.#hadInput = true;
  }

  #countFrom(travel: Travel): void {
    const { transport } = this.#mixer;
    transport.touch();
    this.origin = this.reached = transport.position();
    this.sum = travel;
  }
}

/** A layer's time only goes one way between inputs, so one that is the same at both ends has stood still. */
function moves(layer: LayerContent, from: number, to: number): boolean {
  return layer.isShown() && timeOfLayer(layer, from) !== timeOfLayer(layer, to);
}

function goForward(travel: Travel, stride: Travel): void {
  rotate(stride, travel.angleY + stride.angleY / 2);
  addTravel(travel, stride);
}

function goBack(travel: Travel, stride: Travel): void {
  rotate(stride, travel.angleY - stride.angleY / 2);
  subtractTravel(travel, stride);
}
