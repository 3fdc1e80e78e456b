import { Clip, Clock, Timeline } from "escapement";
import { threeBinding } from "escapement/three";
import { BoxGeometry, Group, Matrix4, Mesh, MeshBasicMaterial, Object3D, REVISION } from "three";
import { describe, expect, test, vi } from "vitest";
import { Model } from "../../formats/gltf/model.js";
import { describeCorpus } from "../../support/corpus.js";
import { loadBoth, loadCorpus, showAt } from "./loading.js";

const named = (name, object = new Object3D()) => Object.assign(object, { name });
const constant = (name, property, value, nodeId) =>
  new Clip({ duration: 1, tracks: [{ name, property, nodeId, keys: [{ time: 0, value }] }] });

/** A file of `nodes`, with `pointer` held at `value`. Each mesh lists its primitives. */
function fileWith({ nodes, scenes = [{ nodes: [0] }], meshes = [], meshExtras, ...json }, pointer, value) {
  const model = new Model();
  const POSITION = model.accessor([0, 0, 0, 1, 0, 0, 0, 1, 0], "VEC3", { min: [0, 0, 0], max: [1, 1, 0] });
  const primitive = (fields) => ({ attributes: { POSITION }, targets: [{ POSITION }, { POSITION }], ...fields });
  Object.assign(model.json, json, {
    nodes,
    scenes,
    meshes: meshes.map((each) => ({ primitives: each.map(primitive), extras: meshExtras })),
  });
  const type = value.length === 1 || pointer.endsWith("weights") ? "SCALAR" : `VEC${value.length}`;
  model.animate(pointer, model.accessor([0]), model.accessor(value, type));
  return loadBoth(model.gltf());
}

async function show(json, pointer, value) {
  const { gltf, clips } = await fileWith(json, pointer, value);
  showAt(clips[0], threeBinding(gltf), 0);
  return gltf;
}

function collect(root, read) {
  const values = [];
  root.traverse((object) => values.push(read(object)));
  return values.filter((value) => value !== undefined);
}

describe("finding nodes", () => {
  const twins = [{ name: "arm.L", children: [1, 2] }, { name: "hand" }, { name: "hand" }];

  test("of two nodes with one name, the id picks the second", async () => {
    const { scene } = await show({ nodes: twins }, "/nodes/2/translation", [1, 2, 3]);
    expect(collect(scene, ({ position }) => position.x)).toEqual([0, 0, 0, 1]);
  });

  test("ids hold in a file with several scenes, whose associations the loader drops", async () => {
    const json = { nodes: [...twins, {}], scenes: [{ nodes: [0] }, { nodes: [3] }] };
    const first = await show(json, "/nodes/2/translation", [1, 2, 3]);
    expect(collect(first.scene, ({ position }) => position.x)).toEqual([0, 0, 0, 1]);
    const second = await show(json, "/nodes/3/translation", [1, 2, 3]);
    expect(second.scenes[1].children[0].position.x).toBe(1);
  });

  test("setting root moves a timeline to a clone, also for nodes without names", async () => {
    const { gltf, clips } = await fileWith({ nodes: [{ children: [1, 2] }, {}, {}] }, "/nodes/2/scale", [2, 2, 2]);
    const copy = gltf.scene.clone();
    const timeline = new Timeline(clips[0], threeBinding(gltf));
    timeline.root = copy;
    new Clock().play(timeline);
    expect(collect(copy, ({ scale }) => scale.x)).toEqual([1, 1, 1, 2]);
    expect(collect(gltf.scene, ({ scale }) => scale.x)).toEqual([1, 1, 1, 1]);
  });

  test("a clip from another file goes by its names, not by its ids", async () => {
    const { gltf } = await fileWith({ nodes: twins }, "/nodes/0/scale", [1, 1, 1]);
    showAt(constant("arm.L", "position", [5, 0, 0], "nodes/1"), threeBinding(gltf), 0);
    expect(collect(gltf.scene, ({ position }) => position.x)).toEqual([0, 5, 0, 0]);
  });

  test("by name, a node wins over a scene that took its name", async () => {
    const json = { nodes: [{ name: "Cube" }], scenes: [{ name: "Cube", nodes: [0] }] };
    const { gltf, clips } = await fileWith(json, "/nodes/0/translation", [1, 0, 0]);
    showAt(clips[0], threeBinding(gltf.scene), 0);
    expect(collect(gltf.scene, ({ position }) => position.x)).toEqual([0, 1]);
  });

  test("a name is also tried as three sanitises it, and a nameless node of a file is not the root", () => {
    const root = new Group().add(named("mixamorigLeft_Arm"));
    showAt(constant("mixamorig:Left Arm", "position", [1, 0, 0]), threeBinding(root), 0);
    showAt(constant("", "position", [7, 0, 0], "nodes/4"), threeBinding(root), 0);
    expect(collect(root, ({ position }) => position.x)).toEqual([0, 1]);
  });

  test("each of several nodes that share a mesh is found, also beside a bone with that mesh", async () => {
    const nodes = [{ mesh: 0, children: [3, 1] }, { mesh: 0 }, { mesh: 0 }, { mesh: 0 }, { mesh: 0 }];
    for (const primitives of [[{}], [{}, {}]]) {
      const json = { nodes, meshes: [primitives], skins: [{ joints: [3] }], scenes: [{ nodes: [2, 0] }] };
      const { gltf } = await fileWith(json, "/nodes/4/scale", [1, 1, 1]);
      const [second, first] = gltf.scene.children;
      const [bone, last] = first.children.slice(-2);
      gltf.scene.add(last, second);
      const nodeOf = (index) =>
        new Timeline(constant("", "scale", 1, `nodes/${index}`), threeBinding(gltf)).tracks[0].node;
      expect([0, 1, 2, 3, 4].map((index) => nodeOf(index)?.id)).toEqual([
        first.id,
        last.id,
        second.id,
        bone.id,
        undefined,
      ]);
    }
  });

  test("with several scenes, ids hold whatever names the extras have, and whatever was added", async () => {
    const nodes = [{ name: "a", extras: { name: "b" }, children: [1, 2] }, { mesh: 0 }, { name: "c" }, {}];
    const json = { nodes, meshes: [[{}]], meshExtras: { name: "d" }, scenes: [{ nodes: [0] }, { nodes: [3] }] };
    const { gltf, clips } = await fileWith(json, "/nodes/1/translation", [1, 2, 3]);
    gltf.scene.children[0].add(named("sword"));
    showAt(clips[0], threeBinding(gltf), 0);
    expect(collect(gltf.scene, ({ position }) => position.x)).toEqual([0, 0, 1, 0, 0]);
  });

  describe.each([
    { where: "beside", nodes: [{ name: "Wheel", mesh: 0 }, { name: "Wheel_1" }], scenes: [{ nodes: [0, 1] }] },
    {
      where: "below",
      nodes: [
        { name: "Wheel", mesh: 0, children: [1] },
        { name: "Wheel_1", mesh: 1 },
      ],
    },
  ])("a node $where a primitive that the loader gave the same name", ({ nodes, scenes }) => {
    const moved = (root) =>
      collect(root, (object) => (object.position.x === 1 ? `${object.userData.name}` : undefined));
    const load = async () => {
      const file = await fileWith({ nodes, scenes, meshes: [[{}, {}], [{}]] }, "/nodes/1/translation", [1, 0, 0]);
      file.gltf.scene.children[0].children[0].name = "Wheel_1";
      return file;
    };

    test.each([
      { copy: "a clone", change: (copy) => copy },
      { copy: "a clone in a group", change: (copy) => new Group().add(named("shadow"), copy) },
      {
        copy: "a clone where it has another parent",
        change: (copy) => copy.add(new Group().add(collect(copy, (each) => each).at(-1))),
      },
    ])("is found in $copy", async ({ change }) => {
      const { gltf, clips } = await load();
      const root = change(gltf.scene.clone());
      showAt(clips[0], { ...threeBinding(gltf), root }, 0);
      expect(moved(root)).toEqual(["Wheel_1"]);
    });

    test("is found by its name alone", async () => {
      const { gltf } = await load();
      showAt(constant("Wheel_1", "position", [1, 0, 0]), threeBinding(gltf.scene), 0);
      expect(moved(gltf.scene)).toEqual(["Wheel_1"]);
    });
  });

  test("a binding that is kept finds what is added later", () => {
    const root = new Group();
    const binding = threeBinding(root);
    const clip = constant("sword", "position", [1, 0, 0]);
    expect(new Timeline(clip, binding).tracks[0].node).toBeUndefined();
    root.add(named("sword"));
    expect(new Timeline(clip, binding).tracks[0].node).toBe(root.children[0]);
  });

  test("a binding that is kept follows a node that is renamed, replaced or moved ahead of its namesake", () => {
    const root = new Group().add(named("sword"), named("shield"));
    const [sword, shield] = root.children;
    const binding = threeBinding(root);
    const found = () => new Timeline(constant("sword", "position", [1, 0, 0]), binding).tracks[0].node;
    expect(found()).toBe(sword);
    [sword.name, shield.name] = ["shield", "sword"];
    expect(found()).toBe(shield);
    const other = named("sword");
    root.remove(shield).add(other);
    expect(found()).toBe(other);
    root.add(shield);
    expect(found()).toBe(other);
    root.add(other);
    expect(found()).toBe(shield);
  });

  test("a model is indexed again only when it has changed, as by a new material", async () => {
    const json = { nodes: [{ mesh: 0 }], meshes: [[{ material: 0 }]], materials: [{}] };
    const { gltf, clips } = await fileWith(json, "/materials/0/pbrMetallicRoughness/roughnessFactor", [0.25]);
    const binding = threeBinding(gltf);
    showAt(clips[0], binding, 0);
    const lookUp = vi.spyOn(gltf.parser.associations, "get");
    showAt(clips[0], binding, 0);
    expect(lookUp).not.toHaveBeenCalled();

    const [mesh] = gltf.scene.children;
    mesh.material = Object.assign(mesh.material.clone(), { roughness: 1 });
    showAt(clips[0], binding, 0);
    expect(mesh.material.roughness).toBe(0.25);
  });

  test("anything but an Object3D or the loader's result is refused", () => {
    expect(() => threeBinding(undefined)).toThrow("source must be an Object3D, or GLTFLoader's result");
    expect(() => threeBinding(Promise.resolve())).toThrow("source must be an Object3D");
    expect(() => new Timeline(constant("a", "x", 1), { ...threeBinding(new Group()), root: {} })).toThrow(
      "root must be an Object3D",
    );
  });
});

describe("the clip vocabulary", () => {
  test("an orientation is written with one set", () => {
    const bone = named("bone");
    const clip = constant("bone", "orientation", [0, 0.6, 0, 0.8]);
    const clock = new Clock();
    clock.play(new Timeline(clip, threeBinding(bone)));
    const update = vi.spyOn(bone.rotation, "setFromQuaternion");
    clock.advance(0.1);
    expect(update).toHaveBeenCalledOnce();
    expect(bone.quaternion.toArray()).toEqual([0, 0.6, 0, 0.8]);
  });

  test("angles become radians, and opacity goes to the material", () => {
    const card = named("card", new Mesh(new BoxGeometry(), new MeshBasicMaterial()));
    const values = { angle: 180, angleX: 90, angleY: -45, opacity: 0.25, visible: false, pivot: [1, 1, 1] };
    for (const [property, value] of Object.entries(values))
      showAt(constant("card", property, value), threeBinding(card), 0);
    expect(card.rotation.toArray()).toEqual([Math.PI / 2, -Math.PI / 4, Math.PI, "XYZ"]);
    expect([card.material.opacity, card.visible, card.pivot]).toEqual([0.25, false, new Mesh().pivot]);
  });

  test.each([
    { way: "the loader's result", bind: (gltf) => threeBinding(gltf) },
    { way: "a clone", bind: (gltf) => ({ ...threeBinding(gltf), root: gltf.scene.clone() }) },
    { way: "names alone", bind: (gltf) => threeBinding(gltf.scene) },
  ])("with $way, a name in a mesh's extras does not hide its primitives", async ({ bind }) => {
    for (const name of ["Face", { en: "face" }]) {
      const nodes = [
        { name: "Face", mesh: 0, children: [1] },
        { name: "Eye", mesh: 1 },
      ];
      const { gltf, clips } = await fileWith(
        { nodes, meshes: [[{}, {}], [{}]], meshExtras: { name } },
        "/nodes/0/weights",
        [0.5, 0],
      );
      const binding = bind(gltf);
      showAt(clips[0], binding, 0);
      expect(collect(binding.root, (mesh) => mesh.morphTargetInfluences?.[0])).toEqual([0.5, 0.5, 0]);
    }
  });

  test("a name in the extras hides neither a bone's mesh nor its camera", async () => {
    const camera = { type: "perspective", perspective: { yfov: 1, znear: 1 }, extras: { name: "lens" } };
    const json = {
      nodes: [{ mesh: 0, camera: 0 }],
      meshes: [[{}]],
      meshExtras: { name: "face" },
      cameras: [camera],
      skins: [{ joints: [0] }],
    };
    const [weighted, zoomed] = [
      await show(json, "/nodes/0/weights", [0.5, 0]),
      await show(json, "/cameras/0/perspective/znear", [2]),
    ];
    expect(collect(weighted.scene, (mesh) => mesh.morphTargetInfluences?.[0])).toEqual([0.5]);
    expect(collect(zoomed.scene, ({ near }) => near)).toEqual([2]);
  });

  test.each([
    ["material/transparent", true, (material) => material.transparent],
    ["material/side", 2, (material) => material.side],
    ["material/defines/STEPS", 3, (material) => material.defines.STEPS],
  ])("%s has the material's shader made again, once for each change", (property, value, read) => {
    const mesh = named(
      "card",
      new Mesh(new BoxGeometry(), Object.assign(new MeshBasicMaterial(), { defines: { STEPS: 1 } })),
    );
    showAt(constant("card", property, value), threeBinding(mesh), 0).seek(0.5);
    showAt(constant("card", "material/opacity", 0.5), threeBinding(mesh), 0);
    expect([read(mesh.material), mesh.material.version]).toEqual([value, 1]);
  });

  test("a matrix reaches the world matrix of an object that does not update itself", () => {
    const card = Object.assign(named("card"), { matrixAutoUpdate: false });
    showAt(constant("card", "matrix", new Matrix4().makeTranslation(3, 0, 0).elements), threeBinding(card), 0);
    card.updateMatrixWorld();
    expect(card.matrixWorld.elements[12]).toBe(3);
  });

  test("weights reach every primitive of a node, but not a child node", async () => {
    const json = { nodes: [{ mesh: 0, children: [1] }, { mesh: 1 }], meshes: [[{}, {}], [{}]] };
    const weights = async (...args) => collect((await show(json, ...args)).scene, (mesh) => mesh.morphTargetInfluences);
    expect(await weights("/nodes/0/weights", [0.25, 0.5])).toEqual([
      [0.25, 0.5],
      [0.25, 0.5],
      [0, 0],
    ]);
    expect(await weights("/nodes/0/weights/1", [0.5])).toEqual([
      [0, 0.5],
      [0, 0.5],
      [0, 0],
    ]);
  });

  test.each(["__proto__/x", "constructor/prototype/x", "children/length", "userData/added", "position/set"])(
    "the path %s changes nothing",
    (path) => {
      const root = named("root").add(new Object3D());
      const before = JSON.stringify(root);
      showAt(constant("root", path, 0), threeBinding(root), 0);
      expect(JSON.stringify(root)).toBe(before);
      expect([root.x, typeof root.position.set]).toEqual([undefined, "function"]);
    },
  );
});

describe("KHR_animation_pointer", () => {
  const texture = { index: 0 };
  const transformed = () => ({ index: 0, extensions: { KHR_texture_transform: { rotation: 0.25, scale: [2, 3] } } });
  const extensions = {
    anisotropy: { anisotropyStrength: 0.5, anisotropyRotation: 0.5 },
    clearcoat: {
      clearcoatFactor: 0.5,
      clearcoatRoughnessFactor: 0.5,
      clearcoatNormalTexture: { index: 0, scale: 0.5 },
    },
    dispersion: { dispersion: 0.5 },
    emissive_strength: { emissiveStrength: 0.5 },
    ior: { ior: 0.5 },
    iridescence: {
      iridescenceFactor: 0.5,
      iridescenceIor: 0.5,
      iridescenceThicknessMinimum: 0.5,
      iridescenceThicknessMaximum: 0.5,
    },
    sheen: { sheenColorFactor: [1, 1, 1], sheenRoughnessFactor: 0.5, sheenColorTexture: transformed() },
    specular: { specularFactor: 0.5, specularColorFactor: [1, 1, 1], specularTexture: transformed() },
    transmission: { transmissionFactor: 0.5 },
    volume: { thicknessFactor: 0.5, attenuationDistance: 0.5, attenuationColor: [1, 1, 1] },
  };
  const material = {
    pbrMetallicRoughness: {
      baseColorFactor: [1, 1, 1, 1],
      metallicFactor: 0.5,
      roughnessFactor: 0.5,
      baseColorTexture: { index: 0, extensions: { KHR_texture_transform: { rotation: 0, offset: [0, 0] } } },
      metallicRoughnessTexture: transformed(),
    },
    alphaMode: "MASK",
    alphaCutoff: 0.5,
    emissiveFactor: [1, 1, 1],
    emissiveTexture: texture,
    normalTexture: { index: 0, scale: 0 },
    occlusionTexture: { index: 0, strength: 0.5 },
    extensions: Object.fromEntries(Object.entries(extensions).map(([name, each]) => [`KHR_materials_${name}`, each])),
  };
  const light = {
    type: "spot",
    color: [1, 1, 1],
    intensity: 2,
    range: 9,
    spot: { innerConeAngle: 0.0625, outerConeAngle: 0.5 },
  };
  const lit = { KHR_lights_punctual: { light: 0 } };
  const file = {
    extensionsUsed: ["KHR_texture_transform", "KHR_lights_punctual"],
    extensions: { KHR_lights_punctual: { lights: [light] } },
    textures: [{}],
    materials: [material],
    cameras: [
      { type: "perspective", perspective: { yfov: 1, aspectRatio: 2, znear: 1, zfar: 9 } },
      { type: "orthographic", orthographic: { xmag: 1, ymag: 2, znear: 1, zfar: 9 } },
    ],
    // The loader copies the material for the primitive with colours, and the camera and the light for each node.
    meshes: [[{ material: 0 }, { material: 0, attributes: { POSITION: 0, COLOR_0: 0 } }, {}]],
    nodes: [
      { mesh: 0, camera: 0, extensions: lit, children: [1, 2, 3] },
      { camera: 0 },
      { camera: 1 },
      { extensions: lit },
    ],
  };

  const pointersIn = (value, path) =>
    Object.entries(value).flatMap(([key, inner]) => {
      if (typeof inner === "string" || key === "index") return [];
      return typeof inner === "number" || Array.isArray(inner) ? `${path}/${key}` : pointersIn(inner, `${path}/${key}`);
    });

  /** What the renderer would use of each material, light and camera, to nine digits. */
  function settingsOf(scene) {
    const describeValue = (key, value) => {
      if (value?.isTexture && value.matrixAutoUpdate) value.updateMatrix();
      if (value?.isTexture) return value.matrix;
      if (key === "uuid" || key === "version") return undefined;
      return typeof value === "number" ? Number(value.toFixed(9)) + 0 : value;
    };
    const plain = (object) =>
      Object.entries(object).map(([key, value]) => [key, describeValue(key, value?.isColor ? [...value] : value)]);
    const settings = collect(
      scene,
      ({ material, projectionMatrix, isLight, color, intensity, distance, angle, penumbra }) =>
        isLight
          ? [[...color], intensity, distance, angle, penumbra]
          : (projectionMatrix ?? (material && plain(material))),
    );
    return JSON.parse(JSON.stringify(settings, describeValue));
  }

  // This version's loader has no dispersion, and it rotates a texture before it scales it, against glTF's rule.
  const isBeyondLoader = (pointer) =>
    REVISION === "160" && /dispersion$|(Roughness|sheenColor|specular)Texture\/.*(rotation|scale)$/.test(pointer);

  test.each([
    ...pointersIn(material, "/materials/0").filter((pointer) => !isBeyondLoader(pointer)),
    ...pointersIn(file.cameras, "/cameras"),
    ...pointersIn(light, "/extensions/KHR_lights_punctual/lights/0"),
  ])("%s does what the same value does in the file", async (pointer) => {
    const edited = structuredClone(file);
    const path = pointer.split("/").slice(1);
    const key = path.pop();
    const owner = path.reduce((at, name) => at[name], edited);
    const value = [0.125, 0.25, 0.375, 0.75].slice(0, owner[key].length ?? 1);
    owner[key] = value.length > 1 ? value : value[0];
    const wanted = settingsOf((await fileWith(edited, pointer, value)).gltf.scene);
    const { gltf, clips } = await fileWith(file, pointer, value);
    expect(settingsOf(gltf.scene)).not.toEqual(wanted);
    showAt(clips[0], threeBinding(gltf), 0);
    expect(settingsOf(gltf.scene)).toEqual(wanted);
  });

  test("a texture that two slots share moves in one alone", async () => {
    const shared = { textures: [{}], materials: [{ emissiveTexture: texture, normalTexture: texture }] };
    const json = { ...shared, nodes: [{ mesh: 0 }], meshes: [[{ material: 0 }]] };
    const { scene } = await show(
      json,
      "/materials/0/emissiveTexture/extensions/KHR_texture_transform/offset",
      [0.5, 0],
    );
    const { emissiveMap, normalMap } = scene.children[0].material;
    expect([emissiveMap.offset.x, normalMap.offset.x]).toEqual([0.5, 0]);
    expect(emissiveMap.source).toBe(normalMap.source);
  });

  test("the material of lines is found, which the loader does not associate", async () => {
    const json = { materials: [{}], nodes: [{ mesh: 0 }], meshes: [[{ material: 0, mode: 1 }]] };
    const { scene } = await show(json, "/materials/0/pbrMetallicRoughness/baseColorFactor", [0, 0.5, 1, 1]);
    expect([...scene.children[0].material.color]).toEqual([0, 0.5, 1]);
  });
});

describeCorpus("pointers in real files", () => {
  test.each(["gltf", "scene"])("AnimatedColorsCube changes colour, bound by its %s", async (way) => {
    const { gltf, clips } = await loadCorpus("AnimatedColorsCube.glb");
    const track = clips[0].tracks.find(({ property }) => property.endsWith("baseColorFactor"));
    showAt(clips[0], threeBinding(way === "gltf" ? gltf : gltf.scene), 0.7);
    const [material] = collect(gltf.scene, (mesh) => (mesh.material?.name === track.name ? mesh.material : undefined));
    expect([...material.color, material.opacity]).toEqual(track.sample(0.7));
    expect(track.sample(0.7)).not.toEqual(track.sample(0));
  });

  test("CubeVisibility blinks", async () => {
    const { gltf, clips } = await loadCorpus("CubeVisibility.glb");
    const timeline = showAt(clips[0], threeBinding(gltf), 0);
    const times = [0.1, 0.3, 0.6, 0.9].map((share) => share * clips[0].duration);
    const shown = times.map((time) => timeline.seek(time).tracks[0].node.visible);
    expect(shown).toEqual(times.map((time) => clips[0].tracks[0].sample(time)[0] === 1));
    expect(new Set(shown).size).toBe(2);
  });
});
