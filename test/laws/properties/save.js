import { readObject, writeObject } from "../stage/objects.js";
import { assertSame } from "./compare.js";

/** An actor whose object only it animates, and that is under way. `restore` has to write that object itself. */
function drivesItsObject({ parts }, actor) {
  const part = parts.find(({ name }) => name === actor.name);
  if (!actor.alone || !["tween", "spring", "shake", "glide", "timeline", "sequence"].includes(part?.kind)) return false;
  const { status, time, duration, totalDuration } = part.subject;
  // At these times it may still be in its delay.
  return status === "playing" && ![0, duration, totalDuration].includes(time);
}

/** Each node's place among its parent's children, or -1. */
const shapeOf = ({ nodes }) => nodes.map(({ node, parent }) => parent.children.indexOf(node));

const hasShape = (stage, shape) => shapeOf(stage).join() === shape.join();

function reshape(stage, shape) {
  if (hasShape(stage, shape)) return;
  for (const { node, parent } of stage.nodes) if (node.parent) stage.guard(() => parent.remove(node));
  for (let place = 0; place < shape.length; place++) {
    for (const [index, { node, parent }] of stage.nodes.entries())
      if (shape[index] === place) stage.guard(() => parent.add(node));
  }
}

/** The law's own conditions: a generator cannot be copied, and a snapshot covers only the root that took it. */
export const canSave = ({ liveScripts, second, program }) =>
  liveScripts === 0 && (!second?.visited || program.secondRoot.restores.includes("second"));

/** Takes a snapshot, and saves what the law leaves to the user. Returns a function that tells whether it went back. */
export function save(stage) {
  const snapshot = stage.root.snapshot();
  const { restores = ["first"] } = stage.program.secondRoot ?? {};
  const roots = restores.map((name) =>
    name === "first" ? [stage.root, snapshot] : [stage.second.clock, stage.second.clock.snapshot()],
  );
  const visited = stage.second?.visited;
  const lists = ["actors", "parts", "extras", "heard", "ramped"].map((name) => [name, [...stage[name]]]);
  const objects = [
    ...stage.shared,
    ...stage.actors.filter((actor) => !drivesItsObject(stage, actor)).map(({ object }) => object),
  ];
  const values = objects.map(readObject);
  const driven = stage.actors.map((actor) => [actor, actor.alone]);
  const extras = stage.extras.map((object) => ({ ...object }));
  const fields = stage.fields.map(({ value }) => value);
  const told = new Map(stage.told);
  const shape = shapeOf(stage);
  return () => {
    // A write to a field emits, and the restore then undoes what that has done.
    stage.passive = true;
    // A route may carry one write on to a field that was put back already, so there is a pass for each field.
    for (const _ of fields) {
      for (const [index, field] of stage.fields.entries()) {
        if (!Object.is(field.value, fields[index])) stage.guard(() => Object.assign(field, { value: fields[index] }));
      }
    }
    stage.passive = false;
    // A node cannot be added under a disposed clock, so the clocks come back before the tree as well as after.
    if (!hasShape(stage, shape)) {
      stage.passive = true;
      reshape(stage, shape);
      stage.guard(() => stage.root.restore(snapshot));
      reshape(stage, shape);
      stage.passive = false;
    }
    stage.restoring = true;
    if (stage.second) stage.second.visited = visited;
    for (const [name, items] of lists) stage[name] = [...items];
    for (const [index, object] of objects.entries()) writeObject(object, values[index]);
    for (const [index, object] of stage.extras.entries()) Object.assign(object, extras[index]);
    for (const [actor, alone] of driven) actor.alone = alone;
    stage.told = new Map(told);
    const heard = stage.trace.length;
    for (const [root, taken] of roots) root.restore(taken);
    stage.restoring = false;
    stage.liveScripts = 0;
    assertSame("What restore emitted", stage.trace.slice(heard), []);
    return hasShape(stage, shape);
  };
}
