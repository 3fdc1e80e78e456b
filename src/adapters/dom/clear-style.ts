import { checkType } from "../../checks/arguments.js";
import { PARTS } from "./pose.js";
import { bufferOf, style } from "./style.js";
import type { StyleValues } from "./style-types.js";

/**
 * Hands properties of an element back to the style sheets, as assigning "" to them does. "transform" stands for all its
 * parts. With no names, it clears every CSS property and the transform where `style(element)` has written them, and
 * leaves attributes. It stops no playable: one that is still playing writes its values again.
 */
export function clearStyle(element: Element, ...names: (keyof StyleValues | "visible" | "transform")[]): void {
  const target = style(element);
  const buffer = bufferOf(target);
  for (const name of names) if (!/^(visible|transform)$/.test(checkType("name", name, "string"))) buffer.slot(name);
  buffer.writeChanged();
  const written = [...buffer.slots].filter(([, { output }]) => output.written).map(([name]) => name);
  const all = written.map((name) => (PARTS.includes(name) ? "transform" : name));
  for (const name of names.length > 0 ? names : all) {
    if (name === "transform") (element as HTMLElement).style.removeProperty("transform");
    else Reflect.set(target, name, "");
  }
}
