import { type Animated, LAYER_TYPES, type LayerJson, type LottieJson, type ShapeJson } from "./lottie-json.js";

/**
 * About how many things lottie-web would build for an animation. Precomps and repeaters multiply, so a small file can
 * ask for more than a page survives. The reader has already refused precomps that contain themselves.
 */
export function countShapes({ layers, assets }: LottieJson): number {
  const precomps = new Map(
    (assets ?? []).flatMap(({ id, layers }) => (layers ? [[id, layers] as const] : [])).reverse(),
  );
  const counts = new Map<LayerJson[], number>();
  const inLayers = (list: LayerJson[] = []): number => {
    const count =
      counts.get(list) ??
      list.reduce(
        (sum, { ty, refId, shapes }) =>
          sum + 1 + (ty === LAYER_TYPES.precomp ? inLayers(precomps.get(refId)) : inShapes(shapes)),
        0,
      );
    counts.set(list, count);
    return count;
  };
  return inLayers(layers);
}

/** A repeater and a zigzag work on all that comes before them in their group. */
function inShapes(shapes: ShapeJson[] = []): number {
  return shapes.reduce((sum, { ty, it, c, pt, r }) => {
    if (ty === "rp" || ty === "zz") return sum * largest(ty === "rp" ? c : r) + 1;
    return sum + (ty === "sr" ? largest(pt) : 1 + inShapes(it));
  }, 0);
}

function largest({ k = 1 }: Animated = {}): number {
  const values = [k].flat().flatMap((key) => (typeof key === "object" ? [key.s, key.e].flat() : key));
  return values.reduce<number>((most, value) => Math.max(most, Number(value) || 0), 1);
}
