// The last steps of opening a save: its playheads have their fields, and now come onto their clocks.
import { MediaCore } from "../media/media-core.js";
import { ClockCore } from "../time/clock-core.js";
import type { SavedValue } from "../time/host.js";
import type { Playhead } from "../time/playhead.js";
import { World } from "../time/world.js";
import { Transport } from "../transport/transport.js";
import { poseHolding } from "./kinds/poses.js";
import { assign } from "./schema.js";
import type { Input } from "./stream.js";

/** How deeply clocks and playables may be nested in a save. */
const MAX_DEPTH = 2000;

const above = (playhead: Playhead) => (playhead instanceof Transport && playhead.parent?.transport) || playhead.host;

/** Gives each playhead the world of what it follows, and a start order by its place in `ordered`. */
export function enterWorlds(playheads: readonly Playhead[], ordered: readonly Playhead[], input: Input): void {
  for (const playhead of playheads) {
    let top = playhead;
    let next = above(top);
    for (let depth = 0; next && !(next instanceof World); depth++) {
      if (depth === MAX_DEPTH) input.fail(`clocks or playables are in a circle, or more than ${MAX_DEPTH} deep`);
      top = next as Playhead;
      next = above(top);
    }
    playhead.world = next ?? top.world;
  }
  for (const playhead of ordered) assign(playhead, { order: ++playhead.world.lastOrder });
}

/** Works out what is derived, such as agendas and claims. Media timers wait, since they call their clients. */
export function goLive(playheads: readonly Playhead[]): void {
  inWorlds(playheads, (playhead) => playhead.beforeRestore());
  inWorlds(playheads, (playhead) => playhead instanceof MediaCore || playhead.afterLoad());
}

/**
 * Runs `commit`, and then writes what is moving. An object that came by value has its values already, with whatever the
 * user did to them. If a setter of the user's throws, the properties get back the values that they had.
 */
export function writeValues(
  playheads: readonly Playhead[],
  objects: readonly unknown[],
  named: readonly object[],
  commit: () => void,
): void {
  // Even a `tweenValue` setter has a name, so with no names there is nothing to write.
  const copies = new Set(named.length > 0 ? objects : []);
  for (const object of named) copies.delete(object);
  const cameByValue = (object: object) => copies.has(poseHolding(object) ?? object);
  const outward = named.length > 0 ? writingToNamed(playheads, cameByValue) : [];
  const before: SavedValue[] = [];
  for (const playhead of outward) playhead.saveValues(before, true);
  for (const [object, key] of before) {
    if (isReadOnly(object, key)) throw new TypeError(`the animated property ${String(key)} is read-only.`);
  }
  // Media clients write last, as in a frame.
  const rank = (playhead: Playhead) => +(playhead instanceof MediaCore);
  const moving = outward.filter((playhead) => playhead.isMoving());
  try {
    commit();
    inWorlds(playheads, (playhead) => playhead instanceof MediaCore && playhead.afterLoad());
    inWorlds(
      moving.sort((a, b) => rank(a) - rank(b) || a.order - b.order),
      (playhead) => playhead.write(false),
    );
  } catch (error) {
    putBack(before);
    throw error;
  }
  // One playable may write to objects of both sorts.
  putBack(before.filter(([object]) => cameByValue(object)));
}

function putBack(values: readonly SavedValue[]): void {
  for (const [object, key, value] of values) {
    if (!Object.is(Reflect.get(object, key), value)) Reflect.set(object, key, value);
  }
}

/** The live playables and media timers that write to something which did not come by value. */
function writingToNamed(playheads: readonly Playhead[], cameByValue: (object: object) => boolean): Playhead[] {
  const targets = new Set<object>();
  return playheads.filter((playhead) => {
    if (!playhead.host || playhead instanceof ClockCore || !playhead.isLive()) return false;
    targets.clear();
    playhead.listTargets(targets);
    for (const target of targets) if (!cameByValue(target) || target instanceof World) return true;
    return false;
  });
}

function isReadOnly(object: object, key: PropertyKey): boolean {
  for (let each: object | null = object; each; each = Object.getPrototypeOf(each)) {
    const found = Object.getOwnPropertyDescriptor(each, key);
    if (found) return !found.writable && !found.set;
  }
  return !Object.isExtensible(object);
}

function inWorlds(playheads: readonly Playhead[], visit: (playhead: Playhead) => unknown): void {
  for (let at = 0; at < playheads.length; ) {
    const { world } = playheads[at];
    world.run(() => {
      while (playheads[at]?.world === world) visit(playheads[at++]);
    });
  }
}
