import type { Binding, Track } from "escapement";
import { Box3, Mesh, Object3D, PerspectiveCamera, SkinnedMesh, Vector2, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Space, Stage } from "../stage.js";
import { frame } from "./framing.js";
import type { Model } from "./model.js";
import { modelSpace } from "./model-space.js";
import type { Studio } from "./studio.js";

/** Shows a model in three.js. The camera keeps the whole motion in sight until the user moves it. */
export class ModelStage implements Stage {
  readonly element: HTMLCanvasElement;
  readonly binding: Binding;
  readonly #model: Model;
  readonly #studio: Studio;
  readonly #camera = new PerspectiveCamera(26);
  readonly #controls: OrbitControls;
  readonly #bounds = new Box3();
  readonly #size = new Vector2();
  #steered = false;

  constructor(model: Model, studio: Studio, signal: AbortSignal) {
    this.element = studio.canvas;
    this.binding = model.binding;
    this.#model = model;
    this.#studio = studio;
    this.#controls = new OrbitControls(this.#camera, studio.canvas);
    this.#controls.addEventListener("change", () => {
      this.#steered = true;
      model.viewpoint.subVectors(this.#camera.position, this.#controls.target);
    });
    studio.add(model.root, signal);
    signal.addEventListener("abort", () => this.#controls.dispose());
  }

  fit(poses: Iterable<number>): void {
    const { root } = this.#model;
    this.#bounds.makeEmpty();
    this.#steered = false;
    for (const _time of poses) {
      root.updateMatrixWorld();
      root.traverse((object) => object instanceof SkinnedMesh && object.computeBoundingBox());
      const pose = new Box3().setFromObject(root);
      // A mesh's own box allows for one morph target at a time, at a weight of 1 at most.
      root.traverse((object) => {
        const isMorphed = object instanceof Mesh && !(object instanceof SkinnedMesh) && object.morphTargetInfluences;
        if (isMorphed) pose.expandByObject(object, true);
      });
      if (Number.isFinite(pose.getSize(new Vector3()).length())) this.#bounds.union(pose);
    }
  }

  resize(width: number, height: number): void {
    const bounds = this.#bounds;
    if (bounds.getSize(new Vector3()).length() === 0) bounds.expandByPoint(new Vector3()).expandByScalar(1);
    this.#size.set(width, height);
    this.#studio.resize(width, height);
    this.#studio.surround(bounds);
    this.#camera.aspect = width / height;
    if (!this.#steered) {
      frame(this.#camera, bounds, this.#model.viewpoint);
      bounds.getCenter(this.#controls.target);
    }
    this.#camera.updateProjectionMatrix();
  }

  draw(): void {
    if (this.#size.x > 0) this.#studio.render(this.#camera);
  }

  spaceOf(track: Track): Space | undefined {
    const node = this.binding.resolve?.(track, this.binding.root);
    const parent = node instanceof Object3D ? node.parent : undefined;
    return parent ? modelSpace(parent.matrixWorld.clone(), this.#camera, this.#size) : undefined;
  }

  onViewChange(handler: () => void): void {
    this.#controls.addEventListener("change", handler);
  }
}
