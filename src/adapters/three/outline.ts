import type { Material, Mesh, Object3D, SkinnedMesh } from "three";

/** All that an index of some trees is made from, as a flat list. Comparing two is far quicker than indexing again. */
export type Outline = readonly unknown[];

export function outlineOf(roots: readonly Object3D[]): Outline {
  const outline: unknown[] = [];
  const note = (object: Object3D) => {
    outline.push(object, object.parent, object.name, object.uuid, object.userData.name);
    for (const material of materialsOf(object)) outline.push(material, material?.name);
  };
  for (const root of roots) visitNodes(root, note);
  return outline;
}

export function isSameOutline(a: Outline, b: Outline): boolean {
  return a.length === b.length && a.every((item, at) => item === b[at]);
}

/** Visits a tree, and if its root is a skinned mesh, that mesh's bones too, wherever they hang. */
export function visitNodes(root: Object3D, visit: (object: Object3D) => void): void {
  root.traverse(visit);
  (root as Partial<SkinnedMesh>).skeleton?.bones.forEach(visit);
}

const NONE: readonly never[] = [];

export function materialsOf(object: Object3D): readonly (Material | undefined)[] {
  const { material } = object as Partial<Mesh>;
  return Array.isArray(material) ? material : material ? [material] : NONE;
}
