import { builtInScene } from "./builtin/index.js";
import { acceptFiles } from "./files/intake.js";
import { openSource } from "./files/open.js";
import type { OpenedFile } from "./files/opened.js";
import { servedSource } from "./files/served.js";
import type { Source } from "./files/source.js";
import { byId, ignoreGreyedButtons } from "./page/dom.js";
import { loadFont } from "./page/font.js";
import { hideMessages, showNotice, showProblem } from "./page/messages.js";
import { Slot } from "./page/slot.js";
import { showRace } from "./race/race.js";
import { showClips } from "./show-clips.js";
import { showScene } from "./show-scene.js";

const loading = new Slot();
const shownFile = new Slot();
const shownPage = new Slot();
let hasFile = false;

/** Shows a file, or without one the built-in scene. A broken file leaves on show what was there. */
async function open(pending: Promise<Source | undefined>): Promise<void> {
  const signal = loading.next();
  byId("viewer").ariaBusy = "true";
  try {
    const source = await pending;
    const file = source ? await openSource(source) : builtInScene();
    if (signal.aborted) return;
    hideMessages();
    showFile(file);
    if (source?.notice) showNotice(source.notice);
  } catch (error) {
    if (signal.aborted) return;
    showProblem(error);
    if (!hasFile) showFile(builtInScene());
  }
  byId("viewer").ariaBusy = "false";
}

function showFile(file: OpenedFile): void {
  hasFile = true;
  document.title = `${file.name} – Escapement`;
  byId("file-name").textContent = file.name;
  byId("viewer").classList.toggle("scene", "scene" in file);
  byId<HTMLButtonElement>("save").disabled = "scene" in file || file.clips.length === 0;
  if ("scene" in file) showScene(file, shownFile.next());
  else showClips(file, shownFile.next());
}

function showPage(): void {
  const page = location.hash === "#frame-rates" ? "race" : "viewer";
  const signal = shownPage.next();
  for (const id of ["viewer", "race"]) {
    byId(id).hidden = id !== page;
    byId(`${id}-link`).ariaCurrent = id === page ? "page" : null;
  }
  byId("save").hidden = page !== "viewer";
  if (page === "race") showRace(signal);
}

loadFont();
ignoreGreyedButtons();
window.addEventListener("error", ({ error }) => error && showProblem(error));
window.onhashchange = showPage;
showPage();
acceptFiles((source) => {
  if (byId("viewer").hidden) byId("viewer-link").click();
  open(source);
});
open(servedSource());
