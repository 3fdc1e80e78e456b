import type { Track } from "escapement";
import type { AnimatedNode } from "../../playback/clip-nodes.js";

const DEGREES = 180 / Math.PI;

/** A node of a clip that comes with nothing to move. Its properties are those that clips animate. */
export class Layer {
  readonly position = { x: 0, y: 0, z: 0 };
  readonly pivot = { x: 0, y: 0, z: 0 };
  readonly scale = { x: 1, y: 1, z: 1 };
  readonly orientation = { x: 0, y: 0, z: 0, w: 1 };
  angle = 0;
  angleX = 0;
  angleY = 0;
  opacity = 1;

  readonly node: AnimatedNode;
  parent: Layer | undefined;
  group: Layer | undefined;
  /** From its own coordinates to the clip's, as of the last `place`. */
  matrix = new DOMMatrix();
  /** Whether it is switched on, as of the last `place`. */
  visible = true;
  /** Its opacity with its groups', or 0 while it is not visible, as of the last `place`. */
  presence = 1;
  readonly #visibility: Track | undefined;

  constructor(node: AnimatedNode) {
    this.node = node;
    this.#visibility = node.tracks.findLast(({ property }) => property === "visible");
  }

  /** Where its pivot lies in the clip's coordinates. */
  get anchor(): DOMPoint {
    return this.matrix.transformPoint(this.pivot);
  }

  /** Works out `matrix`, and its `presence` at `time`, after its parent has. */
  place(time: number): void {
    const { position, pivot, scale } = this;
    const { x, y, z, w } = this.orientation;
    this.matrix = (this.parent?.matrix ?? new DOMMatrix())
      .translate(position.x, position.y, position.z)
      .rotateAxisAngleSelf(x, y, z, 2 * Math.atan2(Math.hypot(x, y, z), w) * DEGREES)
      .rotateSelf(this.angleX, this.angleY, this.angle)
      .scaleSelf(scale.x, scale.y, scale.z)
      .translateSelf(-pivot.x, -pivot.y, -pivot.z);
    this.visible = this.#visibility?.sample(time)[0] !== 0;
    this.presence = this.visible ? this.opacity * (this.group?.presence ?? 1) : 0;
  }
}

/** A layer for each node, by id. The nodes come parents first, and a link to a later one is left out. */
export function makeLayers(nodes: readonly AnimatedNode[]): Map<string | undefined, Layer> {
  const layers = new Map<string | undefined, Layer>();
  for (const node of nodes) {
    layers.set(
      node.id,
      Object.assign(new Layer(node), { parent: layers.get(node.parentId), group: layers.get(node.groupId) }),
    );
  }
  return layers;
}
