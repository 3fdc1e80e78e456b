import type { Object3D } from "three";
import { addTo } from "../tree-index.js";

/** What `GLTFLoader` gives for a file, as far as this package needs it. */
export interface LoadedGltf {
  /** The file's default scene. */
  readonly scene: Object3D;
  /** All its scenes. */
  readonly scenes: readonly Object3D[];
  /** The loader's record of the file's JSON, and of which object was made from what. */
  readonly parser: {
    readonly json: unknown;
    readonly associations: ReadonlyMap<object, { readonly nodes?: number; readonly materials?: number } | undefined>;
  };
}

interface Named {
  name?: string;
  extras?: { name?: unknown };
}

/** The parts of a file's JSON that say what is where. */
export interface GltfJson {
  readonly scenes?: { nodes?: number[] }[];
  readonly nodes?: (Named & {
    children?: number[];
    mesh?: number;
    skin?: number;
    camera?: number;
    extensions?: { KHR_lights_punctual?: { light: number }; EXT_mesh_gpu_instancing?: object };
  })[];
  readonly meshes?: (Named & { primitives: { material?: number }[] })[];
  readonly skins?: { joints: number[] }[];
  readonly materials?: Named[];
  readonly cameras?: Named[];
  readonly extensions?: { KHR_lights_punctual?: { lights?: Named[] } };
}

/** The object that the loader made for each node, by the node's index. */
export function loadedNodes(gltf: LoadedGltf): Map<number, Object3D> {
  const { scene, scenes } = gltf;
  const json = gltf.parser.json as GltfJson;
  const nodes = associatedNodes(gltf, json);
  // In a file with several scenes the loader forgets its associations.
  if (scenes.length > 1) {
    for (const each of [...scenes, scene]) matchChildren(json, each, json.scenes?.[scenes.indexOf(each)]?.nodes, nodes);
  }
  return nodes;
}

/**
 * Older loaders keep one record for all copies of a mesh, which names only the last node to use it. But they list the
 * copies in depth-first order, so the nth copy belongs to the nth node with that mesh.
 */
function associatedNodes({ scene, scenes, parser }: LoadedGltf, json: GltfJson): Map<number, Object3D> {
  const byRecord = new Map<{ nodes?: number; meshes?: number }, Set<Object3D>>();
  for (const [object, record] of parser.associations) {
    if (record?.nodes !== undefined) addTo(byRecord, record, object as Object3D);
  }
  const usersByMesh = meshUsers(json, json.scenes?.[scenes.indexOf(scene)]?.nodes);
  const nodes = new Map<number, Object3D>();
  for (const [record, objects] of byRecord) {
    const users = usersByMesh.get(record.meshes);
    const indices = users?.size === objects.size ? [...users] : [record.nodes as number];
    [...objects].slice(0, indices.length).forEach((object, at) => {
      // A bone with a mesh has a record of its own, and the mesh is only its child.
      if (record.meshes === undefined || !nodes.has(indices[at])) nodes.set(indices[at], object);
    });
  }
  return nodes;
}

/** For each mesh, the nodes that hold a plain copy of it, in depth-first order. */
function meshUsers(json: GltfJson, roots: number[] = []): Map<number | undefined, Set<number>> {
  const users = new Map<number | undefined, Set<number>>();
  const visit = (index: number) => {
    const { mesh, children, extensions } = json.nodes?.[index] ?? {};
    if (mesh !== undefined && !extensions?.EXT_mesh_gpu_instancing) addTo(users, mesh, index);
    children?.forEach(visit);
  };
  roots.forEach(visit);
  return users;
}

/** The loader adds a node's children last, in file order. Objects may have been added or taken away since. */
function matchChildren(json: GltfJson, parent: Object3D, indices: number[] = [], nodes: Map<number, Object3D>): void {
  let end = parent.children.length;
  for (const index of indices.toReversed()) {
    const { name, extras, children } = json.nodes?.[index] ?? {};
    const names = [extras?.name !== undefined ? extras.name : name || undefined];
    if (names[0] === undefined) names.push(...namesOfParts(json, index));
    let at = end - 1;
    while (at >= 0 && !isLabelled(parent.children[at], names)) at--;
    if (at < 0) continue;
    end = at;
    nodes.set(index, parent.children[at]);
    matchChildren(json, parent.children[at], children, nodes);
  }
}

/** The names in the `extras` of a node's mesh, camera and light. The loader puts them where it keeps a node's name. */
export function namesOfParts(json: GltfJson, index: number): unknown[] {
  const { mesh = -1, camera = -1, extensions } = json.nodes?.[index] ?? {};
  const light = json.extensions?.KHR_lights_punctual?.lights?.[extensions?.KHR_lights_punctual?.light ?? -1];
  const names = [json.meshes?.[mesh], json.cameras?.[camera], light].map((part) => part?.extras?.name);
  return names.filter((name) => name !== undefined);
}

/** Whether an object's `userData.name` is one of `names`. Extras can be any JSON, of which a clone has its own copy. */
export function isLabelled({ userData }: Object3D, names: readonly unknown[]): boolean {
  return names.some((name) => JSON.stringify(name) === JSON.stringify(userData.name));
}
