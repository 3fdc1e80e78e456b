import { KINDS } from "../../src/state/kinds/index.js";
import { definitions } from "../../src/state/types.js";

/** The schema as docs/saved-state.md gives it. */
export function schemaText() {
  const kinds = KINDS.flatMap(({ name, head, body }, id) => [
    `kind ${id}: ${name}`,
    ...(head.text ? [`  head: ${head.text}`] : []),
    ...(body ? [`  body: ${body.text}`] : []),
  ]);
  const types = [...definitions].map(([name, text]) => `${name} = ${text}`).sort();
  return [...kinds, "", ...types].flatMap(wrap).join("\n");
}

function wrap(line) {
  const at = line.length > 120 ? line.lastIndexOf(" ", 120) : -1;
  return at < 0 ? [line] : [line.slice(0, at), ...wrap(`    ${line.slice(at + 1)}`)];
}
