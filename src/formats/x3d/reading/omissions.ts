import type { NodeTemplate, RouteTemplate } from "../document.js";
import { quote } from "../quote.js";
import { placeOf } from "./source.js";

// These move or send events by themselves in a browser, and here only hold their fields.
const SELF_MOVING = /^(?:HAnimMotion|ParticleSystem|RigidBodyCollection)$/;
const SENDS_BY_ITSELF = /Chaser|Damper|^Nurbs.*Interpolator|^GeoPositionInterpolator|^AudioClip|^MovieTexture/;

/** Old files are often in a Windows code page. That harms only their accented letters, so they are still read. */
export function encodingWarning(text: string): string | undefined {
  const at = text.indexOf("\ufffd");
  return at < 0 ? undefined : `Characters that are not UTF-8 are lost, the first at ${placeOf(text, at)}.`;
}

/** What a user should know about a node that will not do all that the file asks. */
export function nodeWarning(node: NodeTemplate): string | undefined {
  const { type, values } = node;
  if (type.origin === "unknown")
    return `The node type ${quote(type.name)} is unknown: it only holds what is routed to it.`;
  if (type.origin !== "standard") return undefined;
  if (type.name === "Script") return `${label(node)} is not run.`;
  if (SELF_MOVING.test(type.name)) return `${label(node)} is not played.`;
  if (type.name === "Inline") {
    const [url] = (values.get("url") ?? []) as string[];
    return `${label(node)}${url ? ` (${quote(url)})` : ""} is not loaded.`;
  }
  if (type.name === "TimeSensor" && (values.get("cycleInterval") as number) <= 0) {
    return `${label(node)} does not run, as its cycleInterval is not above 0.`;
  }
  return keyWarning(node);
}

/** The warning for a route whose source sends events by itself in a browser, and is silent here. */
export function routeWarning({ from, output }: RouteTemplate): string | undefined {
  if (from.type.origin !== "standard" || output.access !== "outputOnly") return undefined;
  return SENDS_BY_ITSELF.test(from.type.name) ? `${label(from)} is not run, so its routes carry nothing.` : undefined;
}

function keyWarning(node: NodeTemplate): string | undefined {
  const key = node.values.get("key") as Float64Array | undefined;
  if (!key?.length) return undefined;
  const back = key.findIndex((time, index) => time < key[index - 1]);
  if (back >= 0)
    return `${label(node)}: key goes backwards (${key[back]} after ${key[back - 1]}), which counts as a jump.`;
  const name = node.type.name === "EaseInEaseOut" ? "easeInEaseOut" : "keyValue";
  const given = node.values.get(name) as Float64Array | undefined;
  if (!given) return undefined;
  const count = given.length / (node.fields.get(name)?.type.width ?? 1);
  const fits = node.fields.get("value_changed")?.type.many ? count % key.length === 0 : count === key.length;
  return fits
    ? undefined
    : `${label(node)} has ${key.length} keys, but ${count} values in ${name}. The surplus is ignored.`;
}

function label({ type, name }: NodeTemplate): string {
  return name === undefined ? `A nameless ${type.name}` : `${type.name} ${quote(name)}`;
}
