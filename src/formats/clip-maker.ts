import { FormatError } from "../checks/format-error.js";
import { Clip, type ClipInit } from "../clips/clip.js";
import { checkLimit, MAX_ITEMS, MAX_NAME_CHARACTERS, MAX_NAME_LENGTH } from "./limits.js";

/**
 * Makes the clips of one file, within the limits that all formats share. A file can use one long name many times at
 * almost no cost, but whatever lists or writes the tracks pays for each use.
 */
export class ClipMaker {
  #characters = 0;
  #markers = 0;

  /** What `Clip` refuses is reported as a fault of the file, at the path `where`. */
  make(init: ClipInit, where: string): Clip {
    try {
      this.#count(init);
      const clip = new Clip(init);
      for (const { id, width } of clip.tracks) checkTrackWidth(`tracks[${id}]`, width);
      return clip;
    } catch (cause) {
      if (!(cause instanceof RangeError || cause instanceof TypeError || cause instanceof FormatError)) throw cause;
      throw new FormatError(where ? `${where}: ${cause.message}` : cause.message, { cause });
    }
  }

  #count({ name = "", tracks, markers = [] }: ClipInit): void {
    this.#markers += markers.length;
    checkLimit("the file has", this.#markers, MAX_ITEMS, "markers");
    this.#countName(name);
    for (const marker of markers) this.#countName(marker.name);
    for (const track of tracks) {
      this.#countName(track.name);
      this.#countName(track.property);
      this.#countName(track.nodeId ?? "");
    }
  }

  #countName({ length }: string): void {
    this.#characters += length;
    checkLimit("a name has", length, MAX_NAME_LENGTH, "characters");
    checkLimit("the names and ids come to", this.#characters, MAX_NAME_CHARACTERS, "characters");
  }
}

/**
 * Refuses a track whose value has too many numbers, as each is an item of an array when the track is played.
 * `where` is its path.
 */
export function checkTrackWidth(where: string, width: number): void {
  checkLimit(`${where}: one value has`, width, MAX_ITEMS, "numbers");
}
