/** Hue in turns, saturation and value. A grey has no hue, which is NaN. */
export function toHsv([red, green, blue]: Float64Array): [number, number, number] {
  const value = Math.max(red, green, blue);
  const chroma = value - Math.min(red, green, blue);
  if (chroma === 0 || value <= 0) return [NaN, 0, value];
  const sixths =
    value === red ? (green - blue) / chroma : value === green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma;
  return [sixths / 6, chroma / value, value];
}

/** Takes a hue of any number of turns. */
export function toRgb([hue, saturation, value]: Float64Array): Float64Array {
  const sixths = (hue - Math.floor(hue)) * 6;
  return Float64Array.of(5, 3, 1).map((offset) => {
    const sector = (offset + sixths) % 6;
    return value * (1 - saturation * Math.max(0, Math.min(sector, 4 - sector, 1)));
  });
}
