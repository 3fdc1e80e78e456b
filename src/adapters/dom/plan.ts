import { type Declarations, type Slot, toValue, type Value, type Way } from "./slot.js";

/** A property's slot, or a motion that blends in its place. */
type Blender = Pick<Slot, "blend"> & { readonly unit?: string };

/**
 * The way through two or more values of a property, evenly spaced. Each is written as it was given. Between two that do
 * not blend it switches halfway, as CSS does.
 */
export function planWay(name: string, slot: Blender, given: Value[], settle: () => Declarations): Way {
  // A custom property has no unit of its own, and "0" in place of "0px" would break a calc() that uses it.
  const unit = name[0] === "-" && given.map((value) => /^[-.\d]+([a-z%]+)$/.exec(`${value}`)?.[1]).find(Boolean);
  const values = given.map((value) => (unit && typeof value === "number" ? value + unit : value));
  const legs = values.slice(1).map((to, leg) => slot.blend(values[leg], to, settle));
  return (progress) => {
    const place = progress * legs.length;
    const leg = Math.min(Math.max(Math.floor(place), 0), legs.length - 1);
    const way = legs[leg];
    return (
      values[place] ?? (way ? toValue(way(place - leg), slot.unit ?? "") : values[place - leg < 0.5 ? leg : leg + 1])
    );
  };
}
