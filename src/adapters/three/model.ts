import { type Mesh, type Object3D, PropertyBinding, type SkinnedMesh } from "three";
import type { PropertyTarget } from "../../clips/binding.js";
import type { Track } from "../../clips/track.js";
import { addTo } from "../tree-index.js";
import { counterpartsIn } from "./counterparts.js";
import { type GltfJson, isLabelled, type LoadedGltf, loadedNodes, namesOfParts } from "./gltf-nodes.js";
import { isSameOutline, materialsOf, type Outline, outlineOf, visitNodes } from "./outline.js";
import { LIGHTS, pointerTargets } from "./pointers.js";
import { ownParts, targetsOf } from "./targets.js";

type Lists = Map<string, Set<object>>;

/** A tree's objects by their names in three and in the file, and its materials by theirs. */
type Names = Record<"three" | "file" | "material", Lists>;

interface Index {
  readonly outline: Outline;
  readonly byId: Lists;
  byName?: Names;
}

/** Finds the objects of one binding's tracks, and remembers what `locate` must know about them. */
export class Model {
  readonly #gltf: LoadedGltf | undefined;
  readonly #nodes = new WeakSet<Object3D>();
  /** Meshes, cameras and lights that look like nodes, as the file's extras gave them a `userData.name`. */
  readonly #parts = new WeakSet<Object3D>();
  /** The loader copies a material, camera or light for each way in which it is used. The first copy is the node. */
  readonly #copies = new WeakMap<object, object[]>();
  /** By root. Each one-shot binds its clip, and would otherwise index the whole model again. */
  readonly #indices = new WeakMap<Object3D, Index>();

  constructor(gltf: LoadedGltf | undefined) {
    this.#gltf = gltf;
  }

  /** Whether an object is a node of its own, and not a piece of its parent's mesh. The loader keeps nodes' names. */
  readonly #isNode = (object: Object3D): boolean =>
    this.#nodes.has(object) || (object.userData.name !== undefined && !this.#parts.has(object) && !isPrimitive(object));

  index(root: Object3D): (track: Track) => object | undefined {
    const index = this.#indexOf(root);
    // A clip from the model's own file needs no names.
    const byName = () => (index.byName ??= indexNames(root));
    return (track) => {
      const { name, nodeId } = track;
      const id = nodeId === LIGHTS ? track.property.split("/", 2).join("/") : `${nodeId} ${name}`;
      const found = index.byId.get(id) ?? (nodeId?.startsWith("materials/") ? byName().material.get(name) : undefined);
      if (!found) return this.#findByName(root, byName(), track);
      const copies = [...found];
      this.#copies.set(copies[0], copies);
      return copies[0];
    };
  }

  locate(node: object, track: Track): PropertyTarget[] {
    return (this.#copies.get(node) ?? [node]).flatMap(
      (copy) => pointerTargets(copy, track) ?? targetsOf(copy, track, this.#isNode),
    );
  }

  #indexOf(root: Object3D): Index {
    const gltf = this.#gltf;
    const outline = outlineOf([...new Set(gltf ? [root, gltf.scene, ...gltf.scenes] : [root])]);
    const known = this.#indices.get(root);
    if (known && isSameOutline(known.outline, outline)) return known;
    const index = { outline, byId: gltf ? this.#indexIds(gltf, root) : new Map() };
    this.#indices.set(root, index);
    return index;
  }

  /** An id counts only together with its name, so that a clip from another file is bound by its names. */
  #indexIds(gltf: LoadedGltf, root: Object3D): Lists {
    const json = gltf.parser.json as GltfJson;
    const byId: Lists = new Map();
    const add = (list: "nodes" | "materials" | "cameras", index: number | undefined, object: object) => {
      if (index !== undefined) addTo(byId, `${list}/${index} ${json[list]?.[index]?.name ?? ""}`, object);
    };
    const counterpart = root === gltf.scene ? undefined : counterpartsIn(root, gltf.scene);
    const nodes = new Map<number, Object3D>();
    for (const [index, loaded] of loadedNodes(gltf)) {
      const node = counterpart ? counterpart(loaded) : loaded;
      if (!node) continue;
      nodes.set(index, node);
      this.#nodes.add(node);
    }
    for (const [index, node] of nodes) {
      const { mesh, camera, extensions } = json.nodes?.[index] ?? {};
      add("nodes", index, node);
      this.#markParts(node, namesOfParts(json, index));
      for (const part of ownParts(node, "isCamera", this.#isNode)) add("cameras", camera, part);
      for (const part of ownParts(node, "isLight", this.#isNode)) {
        addTo(byId, `lights/${extensions?.KHR_lights_punctual?.light}`, part);
      }
      const primitives = mesh === undefined ? [] : (json.meshes?.[mesh].primitives ?? []);
      ownParts<Mesh>(node, "material", this.#isNode).forEach(({ material }, at) => {
        // The materials of points and lines have no association.
        add("materials", gltf.parser.associations.get(material)?.materials ?? primitives[at]?.material, material);
      });
    }
    return byId;
  }

  #markParts(object: Object3D, names: unknown[]): void {
    for (const child of names.length > 0 ? object.children : []) {
      if (this.#nodes.has(child)) continue;
      if (isLabelled(child, names)) this.#parts.add(child);
      this.#markParts(child, names);
    }
  }

  #findByName(root: Object3D, byName: Names, track: Track): object | undefined {
    const { name, nodeId } = track;
    const named = (text: string) => (text === "" || text === "." ? [root] : (byName.three.get(text) ?? []));
    const [, owner, bone] = /^(.*)\.bones\[(.+)\]$/.exec(nodeId ?? "") ?? [];
    if (bone) {
      const [mesh] = named(owner) as Iterable<Partial<SkinnedMesh> | undefined>;
      return mesh?.skeleton?.getBoneByName(bone) ?? mesh?.skeleton?.bones[Number(bone)];
    }
    if (nodeId !== undefined && (name === "" || /^(materials|cameras|meshes)\//.test(nodeId))) return undefined;
    const asInFile = byName.file.get(name) ?? [];
    const sanitized = byName.three.get(PropertyBinding.sanitizeNodeName(name)) ?? [];
    const found =
      nodeId === undefined ? [...named(name), ...asInFile, ...sanitized] : [...asInFile, ...named(name), ...sanitized];
    if (found.every((object) => object === found[0])) return found[0];
    // The loader may have given a node's name to another node's primitive too.
    const isPart = (object: Object3D) => !this.#isNode(object) && !!object.parent && this.#isNode(object.parent);
    const candidates = (found as Object3D[]).sort((a, b) => +isPart(a) - +isPart(b));
    // A bone and a mesh often share a name, and only the mesh has weights.
    return candidates.find((candidate) => this.locate(candidate, track).length > 0) ?? candidates[0];
  }
}

/** Without the file's JSON: a mesh's primitives come first in their group, and all have its extras. */
function isPrimitive(object: Object3D): boolean {
  const { parent, userData } = object;
  if (parent?.type !== "Group" || parent.children.length < 2) return false;
  const isInNode = parent.userData.name !== undefined || parent.parent?.userData.name !== undefined;
  return (
    isInNode && parent.children.slice(0, 2).every((child) => "material" in child && isLabelled(child, [userData.name]))
  );
}

function indexNames(root: Object3D): Names {
  const byName: Names = { three: new Map(), file: new Map(), material: new Map() };
  const add = (object: Object3D) => {
    addTo(byName.three, object.name, object);
    // three's own clips call a node without a name by its uuid.
    addTo(byName.three, object.uuid, object);
    if (object.userData.name !== undefined) addTo(byName.file, `${object.userData.name}`, object);
    for (const material of materialsOf(object)) {
      if (material?.name) addTo(byName.material, material.name, material);
    }
  };
  visitNodes(root, add);
  return byName;
}
