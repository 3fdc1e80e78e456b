import type { Camera, Material, Object3D, PerspectiveCamera, SpotLight, Texture } from "three";
import { cos, sin } from "../../math/index.js";

/** One for each object, since playables tell by an object's identity that they animate the same thing. */
const standIns = new WeakMap<object, object>();

function standIn(object: object, make: () => object): object {
  if (!standIns.has(object)) standIns.set(object, make());
  return standIns.get(object) as object;
}

/** An object whose `keys` are those of `source`, and which calls `refresh` after each write. */
function watch(source: object, keys: string[], refresh: () => void): object {
  const watched = {};
  for (const key of keys) {
    Object.defineProperty(watched, key, {
      get: () => Reflect.get(source, key),
      set(value) {
        Reflect.set(source, key, value);
        refresh();
      },
    });
  }
  return watched;
}

/** A camera's settings, which show only once its projection is worked out again. */
export function lensOf(camera: Camera): object {
  const keys = ["fov", "aspect", "near", "far", "left", "right", "top", "bottom"];
  return standIn(camera, () => watch(camera, keys, () => (camera as PerspectiveCamera).updateProjectionMatrix()));
}

/** One of a material's settings that three compiles into its shader, which it does again only when told. */
export function shaderSettingOf(material: Material, owner: object, key: string): object {
  const settings = standIn(owner, () => ({}));
  if (Object.hasOwn(settings, key)) return settings;
  return Object.defineProperty(settings, key, {
    get: () => Reflect.get(owner, key),
    set(value) {
      // A timeline writes in every frame, and looking for a shader that often would be slow.
      if (value === Reflect.get(owner, key)) return;
      Reflect.set(owner, key, value);
      material.needsUpdate = true;
    },
  });
}

/** The elements of an object's own matrix. With `matrixAutoUpdate` off, three must be told that they have changed. */
export function matrixOf(object: Object3D): object {
  const { elements } = object.matrix;
  return standIn(elements, () =>
    watch(elements, Object.keys(elements), () => {
      object.matrixWorldNeedsUpdate = true;
    }),
  );
}

/** A spot light's `inner` and `outer` angles. three keeps the outer one, and the share that lies between the two. */
export function coneOf(light: SpotLight): object {
  return standIn(light, () => {
    const cone = { inner: light.angle * (1 - light.penumbra), outer: light.angle };
    return watch(cone, ["inner", "outer"], () => {
      light.angle = cone.outer;
      light.penumbra = cone.outer > 0 ? 1 - cone.inner / cone.outer : 0;
    });
  });
}

/** The `offset`, `rotation` and `scale` of a material's texture. */
export function placementOf(material: Record<string, Texture>, slot: string): object {
  // In glTF the transform belongs to one use of a texture, and the loader shares textures. A clone shares the image.
  if (!standIns.has(material[slot])) material[slot] = material[slot].clone();
  const texture = material[slot];
  const refresh = () => {
    // glTF scales and then rotates, and three's own matrix does the reverse.
    const { offset, repeat, rotation } = texture;
    const c = cos(rotation);
    const s = sin(rotation);
    texture.matrix.set(repeat.x * c, repeat.y * s, offset.x, -repeat.x * s, repeat.y * c, offset.y, 0, 0, 1);
    texture.matrixAutoUpdate = false;
  };
  return standIn(texture, () =>
    Object.assign(watch(texture, ["rotation"], refresh), {
      offset: watch(texture.offset, ["x", "y"], refresh),
      scale: watch(texture.repeat, ["x", "y"], refresh),
    }),
  );
}
