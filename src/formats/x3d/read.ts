import { type Clock, checkClock } from "../../time/clock.js";
import { checkUsable } from "../../time/host.js";
import { type Input, openInput } from "../input.js";
import { parseDocument } from "./reading/parse.js";
import { X3dScene } from "./running/scene.js";

/**
 * Runs the behaviour of an X3D or VRML97 file on `clock`, with no rendering. It reads XML, Classic and VRML97, gzipped
 * or not. Nothing is fetched, and no script is run. A broken file is refused with a `FormatError`.
 */
export async function readX3d(bytes: Uint8Array | ArrayBuffer, clock: Clock): Promise<X3dScene> {
  return runX3d(openInput(bytes), clock);
}

/** `readX3d`, for a file that is open already. */
export function runX3d(input: Input, clock: Clock): X3dScene {
  checkUsable(checkClock(clock));
  return new X3dScene(parseDocument(input), clock, input.budget);
}
