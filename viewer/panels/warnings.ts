import { byId, html } from "../page/dom.js";

const MOST_SHOWN = 200;

/** Replaces the warnings, and returns the function that adds one, unless it is there already. */
export function showWarnings(first: readonly string[]): (warning: string) => void {
  const warnings = new Set(first);
  draw([...warnings]);
  return (warning) => warnings.has(warning) || draw([...warnings.add(warning)]);
}

function draw(warnings: readonly string[]): void {
  byId("warnings-panel").hidden = warnings.length === 0;
  byId("warning-count").textContent = `${warnings.length}`;
  byId("warnings").replaceChildren(...warnings.slice(0, MOST_SHOWN).map((warning) => html("li", {}, warning)));
}
