// The objects that programs animate.

export const makeObject = () => ({
  x: 1,
  y: 2,
  position: { x: 3, y: 4, z: 5 },
  orientation: [0, 0, 0, 1],
  tint: 0x204060,
  visible: true,
  label: "none",
});

export function readObject({ x, y, position, orientation, tint, visible, label }) {
  return { x, y, position: { ...position }, orientation: [...orientation], tint, visible, label };
}

/** Writes in place, since playables hold on to the inner objects. */
export function writeObject(object, { position, orientation, ...rest }) {
  Object.assign(object, rest);
  Object.assign(object.position, position);
  Object.assign(object.orientation, orientation);
}

/** A unit quaternion for each number. A circle's rational form needs no sine, so every engine gives the same one. */
export function turnOf(number) {
  const slope = (number % 3) / 1.3;
  const sine = (2 * slope) / (1 + slope * slope);
  return [0.6 * sine, 0, 0.8 * sine, (1 - slope * slope) / (1 + slope * slope)];
}
