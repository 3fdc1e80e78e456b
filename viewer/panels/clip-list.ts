import type { Clip } from "escapement";
import { byId, html } from "../page/dom.js";

const MOST_SHOWN = 1000;

/** Lists the clips, with the first one chosen. */
export function showClipList(clips: readonly Clip[], choose: (index: number) => void): void {
  const rows = clips.slice(0, MOST_SHOWN).map((clip, index) => {
    const name = clip.name || `Clip ${index}`;
    return html(
      "label",
      { title: name },
      html("input", { type: "radio", name: "clip", checked: index === 0, onchange: () => choose(index) }),
      html("span", { className: "name" }, name),
      html("span", { className: "length" }, `${clip.duration.toFixed(2)} s`),
    );
  });
  if (rows.length > 0) byId("clips").replaceChildren(...rows);
  else byId("clips").replaceChildren(html("p", { className: "note" }, "This file has no animations."));
}

/** Shows whether the clip at `index` has been retargeted. */
export function markEdited(index: number, edited: boolean): void {
  byId("clips").children[index]?.classList.toggle("edited", edited);
}
