import type { Clip } from "escapement";
import { writeClips } from "escapement/clip-json";
import { html } from "../page/dom.js";
import type { OpenedClips } from "./opened.js";

/** Downloads a clip as clip JSON. The browser makes the name safe for its file system. */
export function saveClip(clip: Clip, download: string): void {
  const href = URL.createObjectURL(new Blob([writeClips([clip])], { type: "application/json" }));
  html("a", { href, download }).click();
  URL.revokeObjectURL(href);
}

/** "fox.clip.json" for the only clip of fox.glb, and "fox-Walk.clip.json" for one of several. */
export function savedName({ name, clips }: OpenedClips, clip: Clip): string {
  const stem = name.replace(/(\.clip)?\.\w+(\.gz)?$/i, "") || "clip";
  const isUnique = clip.name !== "" && clips.every((other) => other === clip || other.name !== clip.name);
  const part = isUnique ? clip.name : `${clip.name}${clips.indexOf(clip)}`;
  return `${clips.length === 1 || part === stem ? stem : `${stem}-${part}`}.clip.json`;
}
