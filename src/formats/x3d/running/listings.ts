import type { Expansion } from "./expansion.js";
import type { LiveNode } from "./live-node.js";
import type { Port } from "./port.js";
import type { X3dFieldName, X3dRoute, X3dRoutedField, X3dSensor, X3dTimer } from "./scene-types.js";

const SENSOR = /(?<!^Time)Sensor$|^Collision$/;

export function listTimers({ nodes }: Expansion): X3dTimer[] {
  return standardNodes(nodes, /^TimeSensor$/).map((node) => ({
    def: node.path,
    cycleInterval: node.initial("cycleInterval") as number,
    loop: node.initial("loop") as boolean,
    enabled: node.initial("enabled") as boolean,
  }));
}

export function listSensors({ nodes }: Expansion): X3dSensor[] {
  return standardNodes(nodes, SENSOR).map((node) => ({
    def: node.path,
    type: node.template.type.name,
    outputs: [...node.template.fields.values()]
      .filter(
        ({ name, access, type }) =>
          access === "outputOnly" && type.element !== "node" && node.existingPort(name)?.isRouted,
      )
      .map(({ name, type }) => ({ field: name, type: type.name })),
  }));
}

export function listRoutes({ routes }: Expansion): X3dRoute[] {
  return routes.map(([from, to]) => ({ from: nameOf(from), to: nameOf(to), type: to.spec.type.name }));
}

export function listRoutedFields({ routes }: Expansion): X3dRoutedField[] {
  const targets = new Set(routes.map(([, to]) => to).filter(({ spec }) => spec.type.element !== "node"));
  return [...targets].map((port) => ({ ...nameOf(port), type: port.spec.type.name }));
}

function standardNodes(nodes: LiveNode[], pattern: RegExp): LiveNode[] {
  return nodes.filter(({ template: { type } }) => type.origin === "standard" && pattern.test(type.name));
}

function nameOf({ node, spec }: Port): X3dFieldName {
  return { def: node.path, field: spec.name };
}
