import type { PlanContext } from "../properties/adapter.js";
import type { Claim } from "../properties/claims.js";
import type { Driver } from "../properties/driver.js";
import { UNITS_PER_SECOND } from "../time/grid.js";
import type { Host } from "../time/host.js";
import { isMirrored } from "../transport/course.js";
import type { Transport } from "../transport/transport.js";
import { ShapedSpring, SpringCurve } from "./spring-curve.js";
import { TweenContent } from "./tween-content.js";

/** A few microseconds: short enough for any curve to be straight, and long enough to keep the digits. */
const PROBE = 2048;

/** The velocity with which a driver takes a property, for each unit of its time: the one `given` a second, or its rival's. */
export function startVelocity(driver: Driver, index: number, given: number | undefined): number {
  if (given !== undefined) return given / UNITS_PER_SECOND;
  const rival = driver.rivalOf(index);
  const velocity = rival ? velocityOf(rival, driver.transport) : 0;
  return Number.isFinite(velocity) ? velocity : 0;
}

/** How much a driver changes a property for each unit of the time of `observer`. It may be NaN or infinite. */
export function velocityOf({ driver, index }: Claim<Driver>, observer: Transport): number {
  const { transport } = driver;
  const time = transport.contentTime();
  if (transport.cursor.inGap || transport.length < 2) return 0;
  // The last unit is left out, since a spring snaps to its end there.
  const late = Math.min(time + PROBE, transport.length - 1);
  const early = Math.max(late - 2 * PROBE, 0);
  const slope = (numberAt(driver, index, late) - numberAt(driver, index, early)) / (late - early);
  return (isMirrored(transport) ? -slope : slope) * relativeSpeed(transport, observer);
}

const cell = new Float64Array(1);

function numberAt(driver: Driver, index: number, time: number): number {
  if (driver.valueAt) return driver.valueAt(index, time);
  if (!(driver instanceof TweenContent)) return 0;
  driver.easeAt(time, cell);
  const blend = driver.recipe.blends?.[index];
  const ends = !(blend instanceof SpringCurve) && endsAsNumbers(driver, index);
  if (!ends) return driver.evaluate(index, cell) === undefined ? cell[0] : 0;
  if (blend instanceof ShapedSpring) {
    blend.curve.at(cell);
    if (!blend.movesProgress) return cell[0];
  }
  return ends[0] + (ends[1] - ends[0]) * cell[0];
}

/** The ends of a blend from one text to another, such as "0px" and "50%", if each comes to one number. */
export function endsAsNumbers(tween: TweenContent, index: number, context?: PlanContext): [number, number] | undefined {
  const { keys, adapter, motions, froms, blends } = tween.recipe;
  if (!adapter || !blends?.[index] || typeof motions?.[index] === "object") return undefined;
  const from = adapter.toNumber(keys[index] as string, froms?.[index] ?? tween.foundAt(index));
  const to = adapter.toNumber(keys[index] as string, motions?.[index], context);
  return from === undefined || to === undefined ? undefined : [from, to];
}

/** How many units `transport` moves for each of `other`'s, leaving out the sequences and clocks that they share. */
function relativeSpeed(transport: Transport, other: Transport): number {
  const own = speedsOf(transport);
  const others = speedsOf(other);
  let ratio = 1;
  for (const [link, speed] of own) if (!others.has(link)) ratio *= speed;
  for (const [link, speed] of others) if (!own.has(link)) ratio /= speed;
  return ratio;
}

function speedsOf(transport: Transport): Map<object, number> {
  const speeds = new Map<object, number>();
  for (let link: Transport | undefined = transport; link; link = link.parent?.transport) {
    const turned = (link !== transport && isMirrored(link)) !== (!link.parent && link.backward);
    speeds.set(link, turned ? -link.timing.rate : link.timing.rate);
  }
  for (let clock: Host | undefined = transport.clock(); clock?.host; clock = clock.host) speeds.set(clock, clock.speed);
  return speeds;
}
