import { byId } from "./dom.js";
import { messageOf } from "./text.js";

/** Shows what went wrong, above a page that goes on working. */
export function showProblem(error: unknown): void {
  show("problem", messageOf(error));
}

/** Tells of something that is no fault, after any notice that is still on show. */
export function showNotice(text: string): void {
  show("notice", byId("notice").hidden ? text : `${byId("notice-text").textContent} ${text}`);
}

export function hideMessages(): void {
  byId("problem").hidden = byId("notice").hidden = true;
}

function show(kind: "problem" | "notice", text: string): void {
  byId(kind).hidden = false;
  byId(`${kind}-text`).textContent = text;
  byId(`${kind}-dismiss`).onclick = () => {
    byId(kind).hidden = true;
  };
}
