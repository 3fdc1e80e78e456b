import { round, type Way } from "./slot.js";

/** The commonest names, which so need no browser. "" is the colour of what has none. */
const NAMED: Record<string, string> = {
  "": "#0000",
  transparent: "#0000",
  black: "#000",
  white: "#fff",
  red: "#f00",
  green: "#008000",
  blue: "#00f",
};

/** Three channels and perhaps alpha. */
function readChannels(text: string): number[] | undefined {
  const hex = /^#([\da-f]{3,8})$/i.exec(NAMED[text] ?? text)?.[1];
  if (hex) {
    return hex.match(hex[5] ? /../g : /./g)?.map((digits, at) => +`0x${digits.padEnd(2, digits)}` / (at < 3 ? 1 : 255));
  }
  const numbers = /^(rgba?\(|oklab\(|color\(srgb )([-\d.e,/ ]+)\)$/.exec(text)?.[2].match(/[^,/ ]+/g);
  return numbers?.map((number, at) => Math.min(+number, at < 3 ? 255 : 1));
}

/**
 * The way between two colours in the browser's words, or in hex. Any other syntax is left to the browser. Channels are
 * weighted by alpha, as in CSS, so that a fade from "transparent" does not pass through grey.
 */
export function blendColors(from: string, to: string): Way<string> | undefined {
  const [space, other] = [from, to].map((text) => /^(oklab\(|color\(srgb )/.exec(text)?.[0]);
  const [start, end] = [from, to].map(readChannels);
  if (!start || !end || space !== other) return undefined;
  return (progress) => {
    const early = (start[3] ?? 1) * (1 - progress);
    const late = (end[3] ?? 1) * progress;
    const alpha = Math.min(early + late, 1);
    const channels = [0, 1, 2].map((at) => (alpha > 0 ? (start[at] * early + end[at] * late) / alpha : 0));
    return space
      ? `${space}${channels.map(round).join(" ")} / ${round(alpha)})`
      : `rgba(${channels.map(Math.round).join(", ")}, ${round(alpha)})`;
  };
}
