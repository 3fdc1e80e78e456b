import { type Box2, Vector2 } from "three";
import type { Retargeting } from "../../retarget/retargeting.js";
import type { Tiles } from "./tiles.js";

/** Where each retargeted layer is at `time`, and where its ring is, whether or not the layer is visible then. */
export function retargetedPoints(tiles: Tiles, retargeting: Retargeting, time: number): Vector2[] {
  return retargeting.tracks.flatMap((track) =>
    tiles.locate(track, [retargeting.sample(track, time), retargeting.endOf(track)]),
  );
}

/** The view that shows `bounds` as large as fits `room`, around the pixel `middle`. `down` is -1 if y points up. */
export function viewOf(bounds: Box2, room: Vector2, middle: Vector2, down: number): DOMMatrix {
  const size = bounds.getSize(new Vector2());
  const centre = bounds.getCenter(new Vector2());
  const fitting = Math.min(room.x / size.x, room.y / size.y);
  const scale = Number.isFinite(fitting) ? fitting : 1;
  return new DOMMatrix()
    .translate(middle.x, middle.y)
    .scale(scale, scale * down)
    .translate(-centre.x, -centre.y);
}
