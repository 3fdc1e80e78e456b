import { poseBindingOf } from "../../clips/binding.js";
import type { Track } from "../../clips/track.js";
import { inverse, multiply, normalize } from "../../curves/quaternion.js";
import { atan2 } from "../../math/index.js";
import { type Bond, nodesOf, poseOf } from "../../timelines/bond.js";
import type { BoundClip } from "../../timelines/bound-clip.js";
import { type RootMotionSettings, trackNamed } from "./options.js";
import { modelSpaceOf, PARENTS_SPACE, type TravelSpace, transform } from "./space.js";
import { noTravel, RADIANS_PER_DEGREE, rotate, type Travel } from "./travel.js";

const vector = new Float64Array(3);
const twist = new Float64Array(4);
const untwist = new Float64Array(4);
const kept = noTravel();

/**
 * One clip's tracks for the node that carries the character. Each value is split in two: its difference from the clip's
 * first frame along the chosen axes, which is travel, and the rest, which stays in the pose.
 */
export class RootTracks {
  readonly position: Track | undefined;
  /** Its `orientation` or `angleY`, if turns are taken out. */
  readonly heading: Track | undefined;
  readonly #space: TravelSpace;
  /** By axis: 1 if it is taken out, or else 0. */
  readonly #taken: readonly number[];
  readonly #firstPosition = new Float64Array(3);
  /** The inverse of the first orientation, or else the first angle. */
  readonly #firstHeading = new Float64Array(4);

  constructor(bond: Bond, { node, axes, turn }: RootMotionSettings) {
    const [found, tracks] = tracksOfNode(bond, node);
    const last = (name: string, least: number, most = least) =>
      tracks.findLast(({ property, width }) => property === name && width >= least && width <= most);
    const pose = poseBindingOf(bond.binding.root);
    const joint = (found as Node | undefined)?.index;
    this.#space = pose && typeof joint === "number" ? modelSpaceOf(pose, joint) : PARENTS_SPACE;
    this.#taken = ["x", "y", "z"].map((axis) => +axes.includes(axis));
    this.position = last("position", 1, 3);
    this.heading = turn ? (last("orientation", 4) ?? last("angleY", 1)) : undefined;
    this.position?.sample(0, this.#firstPosition);
    this.heading?.sample(0, this.#firstHeading);
    if (this.heading?.width === 4) inverse(this.#firstHeading, 0, this.#firstHeading);
  }

  /** Writes how far the node is from the first frame at a content time. It throws what an easing throws. */
  read(bound: BoundClip, time: number, out: Travel): void {
    const { position, heading } = this;
    vector.set(this.#firstPosition);
    if (position) bound.sampleOne(position.id, time, vector, 0);
    this.#toOffset();
    out.x = vector[0] * this.#taken[0];
    out.y = vector[1] * this.#taken[1];
    out.z = vector[2] * this.#taken[2];
    out.angleY = 0;
    if (!heading) return;
    bound.sampleOne(heading.id, time, twist, 0);
    if (heading.width === 4) this.#findTwist(twist, 0);
    out.angleY = this.#angleOfTwist();
  }

  /** Takes the travel out of values that have just been sampled. `places` are by track id. */
  holdInPlace(values: Float64Array, places: Int32Array): void {
    const { position, heading } = this;
    const turns = heading !== undefined && places[heading.id] >= 0;
    if (turns) this.#holdHeading(values, places[heading.id]);
    if (position && places[position.id] >= 0) this.#holdPosition(values, places[position.id], position.width, turns);
  }

  /** Leaves the turn that it has taken out in `twist`. */
  #holdHeading(values: Float64Array, at: number): void {
    if (this.heading?.width === 1) {
      twist[0] = values[at];
      values[at] = this.#firstHeading[0];
      return;
    }
    this.#findTwist(values, at);
    multiply(inverse(twist, 0, untwist), 0, values, at, values, at);
  }

  #holdPosition(values: Float64Array, at: number, width: number, turns: boolean): void {
    const taken = this.#taken;
    for (let axis = 0; axis < 3; axis++) vector[axis] = axis < width ? values[at + axis] : 0;
    this.#toOffset();
    kept.x = vector[0] * (1 - taken[0]);
    kept.z = vector[2] * (1 - taken[2]);
    // The character turns with its travel, so what stays in the pose must turn back.
    if (turns && (kept.x !== 0 || kept.z !== 0)) rotate(kept, -this.#angleOfTwist());
    vector[0] = kept.x;
    vector[1] *= 1 - taken[1];
    vector[2] = kept.z;
    transform(this.#space.inward, vector);
    for (let axis = 0; axis < width; axis++) values[at + axis] = this.#firstPosition[axis] + vector[axis];
  }

  /** Turns the position in `vector` into its offset from the first frame, in the space of travel. */
  #toOffset(): void {
    for (let axis = 0; axis < 3; axis++) vector[axis] -= this.#firstPosition[axis];
    transform(this.#space.outward, vector);
  }

  /** Puts into `twist` the part about y of an orientation's turn from the first frame, so a bone's own axes do not matter. */
  #findTwist(orientation: Float64Array, at: number): void {
    const { up } = this.#space;
    multiply(orientation, at, this.#firstHeading, 0, twist, 0);
    const along = twist[0] * up[0] + twist[1] * up[1] + twist[2] * up[2];
    for (let axis = 0; axis < 3; axis++) twist[axis] = along * up[axis];
    // Exactly upside down, it has no heading.
    if (along === 0 && twist[3] === 0) twist[3] = 1;
    normalize(twist, 0);
  }

  /** In degrees. For an `angleY` track, `twist[0]` holds its value. */
  #angleOfTwist(): number {
    if (this.heading?.width === 1) return twist[0] - this.#firstHeading[0];
    const { up } = this.#space;
    return (2 * atan2(twist[0] * up[0] + twist[1] * up[1] + twist[2] * up[2], twist[3])) / RADIANS_PER_DEGREE;
  }
}

const PROPERTIES = ["position", "orientation", "angleY"];

/** A loader may alter names, so a name is the node's own, or the one that its tracks have, or that of a joint's bone. */
function tracksOfNode(bond: Bond, wanted: string | object): [node: object | undefined, tracks: Track[]] {
  const isName = typeof wanted === "string";
  const nodes = (isName && poseOf(bond)?.sharedNodesOf(bond.clip.tracks)) || nodesOf(bond);
  const tracks = bond.clip.tracks.filter(({ id, property }) => nodes[id] && PROPERTIES.includes(property));
  const pose = poseBindingOf(bond.binding.root);
  const find = (test: (node: Node, track: Track) => boolean) =>
    tracks.find((track) => test(nodes[track.id] as Node, track));
  const byBone = () => {
    const joint = isName && pose?.objectOf && (pose.findNodes([trackNamed(wanted)])[0] as Node | undefined);
    return joint && joint.index !== undefined ? find(({ index }) => index === joint.index) : undefined;
  };
  const first =
    find((node) => node === wanted || node.name === wanted || pose?.objectOf?.(node) === wanted) ??
    find((_, { name }) => name === wanted) ??
    byBone();
  const node = first && nodes[first.id];
  return [node, tracks.filter(({ id }) => nodes[id] === node && bond.mask?.[id] !== 0)];
}

interface Node {
  readonly name?: unknown;
  /** Its place in the rig, if it is a joint. */
  readonly index?: unknown;
}
