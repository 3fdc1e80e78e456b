import type { Material, Mesh, Object3D } from "three";
import { isObject } from "../../checks/arguments.js";
import { locateByName, type PropertyTarget } from "../../clips/binding.js";
import type { Track } from "../../clips/track.js";
import { matrixOf, shaderSettingOf } from "./stand-ins.js";

type IsNode = (object: Object3D) => boolean;

const AXES = new Map([
  ["angleX", "x"],
  ["angleY", "y"],
  ["angle", "z"],
]);

/** Where a track of the clip vocabulary, or one with a path such as "material/color", goes on an object. */
export function targetsOf(node: object, track: Track, isNode: IsNode): PropertyTarget[] {
  const object = node as Object3D;
  const { property } = track;
  if (!object.isObject3D) return targetsAt(node, property, track);
  if (property === "orientation") {
    return [{ object: object.quaternion, keys: ["x", "y", "z", "w"], together: true, follower: object.rotation }];
  }
  if (AXES.has(property)) return [{ object: object.rotation, keys: [AXES.get(property)], factor: Math.PI / 180 }];
  if (property === "opacity") {
    const materials = new Set(ownParts<Mesh>(object, "material", isNode).flatMap((mesh) => mesh.material));
    return Array.from(materials, (material) => ({ object: material, keys: ["opacity"] }));
  }
  if (property === "matrix") return [{ object: matrixOf(object), keys: [...object.matrix.elements.keys()] }];
  const [first, morph] = property.split(/\/(.*)/s);
  if (first !== "weights") return targetsAt(node, property, track);
  return ownParts<Mesh>(object, "morphTargetInfluences", isNode).flatMap((mesh) => {
    const index = morph === undefined ? "" : `/${mesh.morphTargetDictionary?.[morph] ?? morph}`;
    return targetsAt(mesh, `morphTargetInfluences${index}`, track);
  });
}

/**
 * The objects with a certain property that make up one node. The loader turns a node into a group when it has several
 * primitives, or more than one of a mesh, a camera and a light.
 */
export function ownParts<Part = Object3D>(object: Object3D, property: string, isNode: IsNode): Part[] {
  if (Reflect.get(object, property)) return [object as Part];
  return object.children.flatMap((child) => (isNode(child) ? [] : ownParts<Part>(child, property, isNode)));
}

/** Paths come from files, so none may lead out of the scene and into a prototype. */
const UNSAFE = ["__proto__", "constructor", "prototype"];

/** The target at a path of property names, with "/" between them. There is none unless it exists already. */
export function targetsAt(root: object, path: string, track: Track): PropertyTarget[] {
  const names = path.split("/").filter((name) => name !== ".");
  const property = names.pop() ?? "";
  const way: unknown[] = [root];
  for (const name of names) way.push(isObject(way.at(-1)) ? Reflect.get(way.at(-1) as object, name) : undefined);
  const owner = way.at(-1);
  if (!isObject(owner) || [...names, property].some((name) => UNSAFE.includes(name))) return [];
  const value = owner[property];
  if (value === null || value === undefined) return [];
  if (Array.isArray(owner)) return Number(property) >= 0 ? [{ object: owner, keys: [Number(property)] }] : [];
  if (isObject(value) && Array.isArray(value.elements)) return targetsAt(value, "elements", track);
  const material = way.findLast((object) => isObject(object) && object.isMaterial) as Material | undefined;
  if (material && (owner === material.defines || (way.at(-1) === material && isShaderSetting(property, value)))) {
    return [{ object: shaderSettingOf(material, owner, property), keys: [property] }];
  }
  return locateByName(owner, { ...track, property });
}

const SHADER_MODES = ["side", "blending", "combine", "normalMapType", "depthPacking"];

/** A material's switches and modes choose its shader. Its other numbers are uniforms, which show by themselves. */
function isShaderSetting(property: string, value: unknown): boolean {
  return typeof value === "boolean" ? property !== "visible" : SHADER_MODES.includes(property);
}
