// How far a mixer's layers together carry the character in one step. They count as they do in the pose: see mix.ts.
import type { LayerContent } from "../layer-content.js";
import { measureStride, timeOfLayer } from "./stride.js";
import type { RootTracks } from "./tracks.js";
import { clearTravel, noTravel, type Travel } from "./travel.js";

/** Where the strides of layers come from. */
export interface Walker {
  layers(): readonly LayerContent[];
  tracksOf(layer: LayerContent): RootTracks;
}

/** A mean of strides. A clip may move the node and not turn it, so distance and turn each have a weight of their own. */
class Mean {
  readonly stride = noTravel();
  distanceWeight = -0;
  turnWeight = -0;

  clear(): void {
    clearTravel(this.stride);
    this.distanceWeight = this.turnWeight = 0;
  }

  include(other: Mean): void {
    this.distanceWeight += other.distanceWeight;
    this.turnWeight += other.turnWeight;
    this.moveTowards(
      other.stride,
      other.distanceWeight && other.distanceWeight / this.distanceWeight,
      other.turnWeight && other.turnWeight / this.turnWeight,
    );
  }

  moveTowards(goal: Readonly<Travel>, distanceShare: number, turnShare: number): void {
    const { stride } = this;
    stride.x += (goal.x - stride.x) * distanceShare;
    stride.y += (goal.y - stride.y) * distanceShare;
    stride.z += (goal.z - stride.z) * distanceShare;
    stride.angleY += (goal.angleY - stride.angleY) * turnShare;
  }
}

const [mixed, ofLayer, ofPart] = [new Mean(), new Mean(), new Mean()];

const STANDING: Readonly<Travel> = noTravel();

/**
 * The stride between two of the mixer's times, with the weights halfway between them, and in the heading halfway through
 * its turn. The next call overwrites the result.
 */
export function mixedStride(walker: Walker, from: number, to: number): Travel {
  const layers = walker.layers();
  mixed.clear();
  try {
    for (let index = 0; index < layers.length; index++) {
      if (layers[index].settings.mode === "blend" && measure(walker, layers[index], from, to)) mixed.include(ofLayer);
    }
    mixed.moveTowards(STANDING, Math.max(1 - mixed.distanceWeight, 0), Math.max(1 - mixed.turnWeight, 0));
    for (let index = 0; index < layers.length; index++) {
      if (layers[index].settings.mode !== "override" || !measure(walker, layers[index], from, to)) continue;
      mixed.moveTowards(ofLayer.stride, Math.min(ofLayer.distanceWeight, 1), Math.min(ofLayer.turnWeight, 1));
    }
  } catch {
    // An easing has thrown. Writing the pose reports that, and the character stands still meanwhile.
    mixed.clear();
  }
  return mixed.stride;
}

/** Puts the stride and weights of a layer or a blend into `ofLayer`, unless it has no say. */
function measure(walker: Walker, layer: LayerContent, from: number, to: number): boolean {
  if (layer.settings.member || !layer.isShown()) return false;
  const middle = (from + to) / 2;
  const weight = layer.weightAt(middle, 0, timeOfLayer(layer, middle));
  if (weight <= 0) return false;
  ofLayer.clear();
  if (layer.space) {
    const shares = layer.memberWeightsAt(middle);
    for (let index = 0; index < shares.length; index++) {
      if (shares[index] > 0) includePart(walker, layer.members[index], shares[index] * weight, from, to);
    }
  } else includePart(walker, layer, weight, from, to);
  return true;
}

function includePart(walker: Walker, part: LayerContent, weight: number, from: number, to: number): void {
  const tracks = walker.tracksOf(part);
  if (!tracks.position && !tracks.heading) return;
  const { mask } = part.bound.bond;
  ofPart.distanceWeight = tracks.position ? weight * (mask ? mask[tracks.position.id] : 1) : 0;
  ofPart.turnWeight = tracks.heading ? weight * (mask ? mask[tracks.heading.id] : 1) : 0;
  measureStride(tracks, part, from, to, ofPart.stride);
  ofLayer.include(ofPart);
}
