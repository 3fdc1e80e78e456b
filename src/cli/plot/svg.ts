import { printable, xmlText } from "../text.js";

type Attributes = Record<string, string | number>;

/** An element around `children`, which are markup. */
export function element(tag: string, attributes: Attributes, ...children: string[]): string {
  const pairs = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${typeof value === "number" ? pixels(value) : xmlText(value)}"`,
  );
  return `<${tag}${pairs.join("")}${children.length === 0 ? "/>" : `>${children.join("")}</${tag}>`}`;
}

export function text(content: string, attributes: Attributes): string {
  return element("text", attributes, xmlText(content));
}

/** What a browser shows under the pointer, and a screen reader says. */
export function tooltip(content: string): string {
  return element("title", {}, xmlText(content));
}

export function pixels(number: number): number {
  return Math.round(number * 10) / 10;
}

/** Estimates the width of text in pixels. It errs on the wide side, since the font depends on who opens the SVG. */
export function textWidth(content: string, fontSize: number): number {
  let ems = 0;
  for (const character of printable(content)) ems += character >= "\u2e80" ? 1.1 : /[A-Z]/.test(character) ? 0.75 : 0.6;
  return ems * fontSize;
}

/** Cuts the middle out of text that is wider than `room`. Names in a rig tend to differ only at their ends. */
export function shorten(content: string, room: number, fontSize: number): string {
  if (textWidth(content, fontSize) <= room) return content;
  const characters = [...content];
  for (let kept = Math.min(characters.length >> 1, Math.ceil(room / fontSize)); kept > 0; kept--) {
    const short = `${characters.slice(0, kept).join("")}…${characters.slice(-kept).join("")}`;
    if (textWidth(short, fontSize) <= room) return short;
  }
  return "…";
}
