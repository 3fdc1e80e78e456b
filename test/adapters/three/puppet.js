import { BoxGeometry, Matrix4 } from "three";
import { Model } from "../../formats/gltf/model.js";
import { turn } from "../../rigs/support.js";

/**
 * A .glb with all that a character has: a turned and scaled armature, two skins that share a joint under different
 * inverse binds, a morph target, a rigid part that rides on a bone and moves by itself, and a tail that carries nothing.
 */
export function puppet() {
  const model = new Model();
  const mesh = (geometry, color, skinned) => {
    const positions = [...geometry.attributes.position.array];
    const heights = positions.filter((_, at) => at % 3 === 1).map((y) => Math.min(1, Math.max(0, y / 2)));
    const POSITION = model.accessor(positions, "VEC3", { min: [-1, -1, -1], max: [1, 2, 1] });
    const attributes = { POSITION, NORMAL: model.accessor([...geometry.attributes.normal.array], "VEC3") };
    if (skinned) {
      attributes.JOINTS_0 = model.accessor(Uint8Array.from(heights.flatMap(() => [0, 1, 0, 0])), "VEC4");
      attributes.WEIGHTS_0 = model.accessor(
        heights.flatMap((height) => [1 - height, height, 0, 0]),
        "VEC4",
      );
    }
    const wider = positions.map((part, at) => (at % 3 === 1 ? 0 : part));
    const targets = [{ POSITION: model.accessor(wider, "VEC3", { min: [-1, 0, -1], max: [1, 0, 1] }) }];
    const material =
      model.json.materials.push({ pbrMetallicRoughness: { baseColorFactor: [...color, 1], metallicFactor: 0 } }) - 1;
    return { primitives: [{ attributes, targets, material }] };
  };
  const column = (width) => new BoxGeometry(width, 2, width, 1, 6).translate(0, 1, 0).toNonIndexed();
  const binds = (...heights) =>
    model.accessor(
      heights.flatMap((y) => new Matrix4().makeTranslation(0, -y, 0).elements),
      "MAT4",
    );
  model.json.materials = [];
  Object.assign(model.json, {
    scenes: [{ nodes: [0, 5, 6] }],
    nodes: [
      { name: "armature", children: [1], rotation: turn(0, 0.5, 0.1), scale: [0.8, 0.8, 0.8] },
      { name: "hips", children: [2, 3] },
      { name: "arm.R", children: [4], translation: [0, 1, 0] },
      { name: "tail", translation: [0, 0.2, 0], rotation: turn(0, 0, 1.5) },
      { name: "hat", mesh: 2, translation: [0, 1.2, 0] },
      { name: "body", mesh: 0, skin: 0 },
      { name: "brush", mesh: 1, skin: 1 },
    ],
    meshes: [
      mesh(column(0.4), [1, 0.3, 0.1], true),
      mesh(column(0.2), [0.1, 0.4, 1], true),
      mesh(new BoxGeometry(0.7, 0.2, 0.4).toNonIndexed(), [0.1, 1, 0.3]),
    ],
    skins: [
      { joints: [1, 2], inverseBindMatrices: binds(0, 1) },
      { joints: [1, 3], inverseBindMatrices: binds(0.3, 0.5) },
    ],
  });
  const channels = [
    [1, "translation", "VEC3", [0, 0, 0, 0.6, 0.2, 0]],
    [2, "rotation", "VEC4", [...turn(0, 0, 0), ...turn(0.3, 0, -1.4)]],
    [2, "scale", "VEC3", [1, 1, 1, 1, 1.3, 1]],
    [3, "rotation", "VEC4", [...turn(0, 0, 1.5), ...turn(0.5, 0, 2.2)]],
    [4, "rotation", "VEC4", [...turn(0, 0, 0), ...turn(0, 1, 1)]],
    [4, "weights", "SCALAR", [0, 0.5]],
    [5, "weights", "SCALAR", [0, 1]],
  ];
  const input = model.accessor([0, 1]);
  model.json.animations.push({
    name: "bow",
    samplers: channels.map(([, , type, values]) => ({ input, output: model.accessor(values, type) })),
    channels: channels.map(([node, path], sampler) => ({ sampler, target: { node, path } })),
  });
  return model.glb();
}
