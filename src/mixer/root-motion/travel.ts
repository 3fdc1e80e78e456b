import { cos, sin } from "../../math/index.js";

/** How far a character has gone, and how far it has turned. */
export interface Travel {
  /** The distance along x, in the clip's unit. */
  x: number;
  /** The same along y. */
  y: number;
  /** The same along z. */
  z: number;
  /** Degrees about y, never wrapped. A positive turn takes z towards x. */
  angleY: number;
}

export const noTravel = (): Travel => ({ x: 0, y: 0, z: 0, angleY: 0 });

export const RADIANS_PER_DEGREE = Math.PI / 180;

export function copyTravel(to: Travel, from: Readonly<Travel>): Travel {
  to.x = from.x;
  to.y = from.y;
  to.z = from.z;
  to.angleY = from.angleY;
  return to;
}

export function clearTravel(travel: Travel): void {
  travel.x = travel.y = travel.z = travel.angleY = 0;
}

/** Turns the distances about y, and leaves `angleY` alone. */
export function rotate(travel: Travel, degrees: number): void {
  if (degrees === 0) return;
  const { x, z } = travel;
  const sine = sin(degrees * RADIANS_PER_DEGREE);
  const cosine = cos(degrees * RADIANS_PER_DEGREE);
  // Adding 0 keeps -0 from users.
  travel.x = x * cosine + z * sine + 0;
  travel.z = z * cosine - x * sine + 0;
}

export function addTravel(sum: Travel, part: Readonly<Travel>): void {
  sum.x += part.x;
  sum.y += part.y;
  sum.z += part.z;
  sum.angleY += part.angleY;
}

export function subtractTravel(sum: Travel, part: Readonly<Travel>): void {
  sum.x -= part.x;
  sum.y -= part.y;
  sum.z -= part.z;
  sum.angleY -= part.angleY;
}
