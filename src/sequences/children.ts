// What happens to a child when a sequence's playhead enters or leaves it. A child is "idle" before its beginning,
// "playing" while the playhead is in it, and "completed" after its end. `claiming` says that the outermost sequence is
// moving, and so holds claims.
import { claimsOf, Driver } from "../properties/driver.js";
import { CLAIMS, type Effects, EVENTS } from "../transport/content.js";
import { totalLength } from "../transport/course.js";
import { emitUpdated, signal } from "../transport/signals.js";
import { completeRun } from "../transport/status.js";
import type { Transport } from "../transport/transport.js";
import { writeAtEnd } from "../tweens/tween-content.js";
import { giveBackChannels, takeChannels } from "./channels.js";
import type { ChildItem } from "./layout.js";

/** Comes before the sequence counts it among its active children. */
export function prepareChild(child: Transport, backward: boolean): void {
  child.edit().backward = backward;
  if (child.cursor.quietAt !== undefined) child.editCursor().quietAt = undefined;
  if (child.content instanceof Driver) child.content.prepare();
}

export function enterChild({ child, begin }: ChildItem, effects: Effects, claiming: boolean): void {
  const { content, timing } = child;
  child.edit().status = "playing";
  child.setAnchor(0, timing.rate, begin);
  if (content instanceof Driver) {
    takeChannels(content);
    if (claiming) content.claim((effects & CLAIMS) !== 0);
    // A silent step's values are written when it leaves, or else at the end of the seek.
    if (effects & EVENTS) content.write(false);
  }
  if (timing.disablesInput) child.updateBlocking();
  if (effects & EVENTS) signal(child, "started");
}

export function leaveChild(child: Transport, backward: boolean, effects: Effects, claiming: boolean): void {
  standOutside(child, backward);
  if (child.content instanceof Driver) letGo(child.content, backward, claiming);
  if (child.timing.disablesInput) child.updateBlocking();
  if (!(effects & EVENTS)) return;
  emitUpdated(child);
  completeRun(child, effects);
}

/** Silently enters and leaves a driver that has its start values and no steps. */
export function passOverChild(driver: Driver, backward: boolean, claiming: boolean): void {
  standOutside(driver.transport, backward);
  if (!backward) takeChannels(driver);
  // Claiming for this instant only finds out what others hold.
  if (claiming && mayHaveRivals(driver)) driver.claim(false);
  letGo(driver, backward, claiming);
}

function mayHaveRivals(driver: Driver): boolean {
  const sole = driver.soleHolder();
  return !sole || claimsOf(driver.transport.world).has(sole);
}

function standOutside(child: Transport, backward: boolean): void {
  const transport = child.edit();
  transport.backward = backward;
  transport.status = backward ? "idle" : "completed";
  transport.anchor = backward ? 0 : totalLength(child);
  transport.speed = 0;
}

function letGo(driver: Driver, backward: boolean, claiming: boolean): void {
  if (backward) giveBackChannels(driver, claiming);
  else {
    writeAtEnd(driver);
    if (claiming) driver.release();
  }
}
