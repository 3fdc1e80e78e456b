import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");
const gc = runInNewContext("gc");

/** How many of these `WeakRef`s still have their object after a garbage collection. */
export async function countAlive(references) {
  const count = () => references.filter((reference) => reference.deref() !== undefined).length;
  // A weak reference holds on until the present task is over, and V8's compiler holds objects while it works.
  for (let tries = 0; tries < 10 && count() > 0; tries++) {
    await setTimeout(20 * tries);
    gc();
  }
  return count();
}
