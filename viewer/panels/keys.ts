import { byId } from "../page/dom.js";
import type { Playback } from "../playback/playback.js";
import { goTo, togglePlay } from "./transport.js";

const FRAMES_A_SECOND = 60;
const TAKES_TEXT = "input:not([type=range], [type=radio], [type=checkbox])";
const TAKES_SPACE = "button, select, [type=checkbox]";
const TAKES_UP_AND_DOWN = "select, [type=radio], ul, dl, .log, .dashboard";
const TAKES_LEFT_AND_RIGHT = ".segments input";

/** Whether a click led to the focused control. `:focus-visible` cannot tell: it matches a clicked list of options. */
let cameByPointer = false;

/**
 * Makes Space, the arrows, Home and End steer the playback. A control that has its own use for a key keeps it if the
 * keyboard led there. After a click the user means the playback, unless the control is for typing.
 */
export function listenToKeys(playback: Playback, signal: AbortSignal): void {
  const onPointer = () => {
    cameByPointer = true;
  };

  const onKey = (event: KeyboardEvent) => {
    const focused = (selector: string) => (event.target as Element).matches(selector);
    const keeps = (selector: string) => !cameByPointer && focused(selector);
    if (event.key === "Tab") cameByPointer = false;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (byId("viewer").hidden || focused(TAKES_TEXT)) return;
    if (event.key === " ") {
      if (keeps(TAKES_SPACE)) return;
      event.preventDefault();
      if (!event.repeat) togglePlay(playback);
      return;
    }
    if (keeps(/Left|Right/.test(event.key) ? TAKES_LEFT_AND_RIGHT : TAKES_UP_AND_DOWN)) return;
    const time = destinationOf(event, playback);
    if (time === undefined) return;
    event.preventDefault();
    goTo(playback, time);
  };

  document.addEventListener("pointerdown", onPointer, { signal });
  document.addEventListener("keydown", onKey, { signal });
}

function destinationOf({ key, shiftKey }: KeyboardEvent, { time, duration, markers }: Playback): number | undefined {
  const frame = Math.round(time * FRAMES_A_SECOND);
  const frames = shiftKey ? 10 : 1;
  const starts = markers.map(({ start }) => start).sort((a, b) => a - b);
  const destinations: Partial<Record<string, number>> = {
    ArrowLeft: (frame - frames) / FRAMES_A_SECOND,
    ArrowRight: (frame + frames) / FRAMES_A_SECOND,
    ArrowUp: starts.findLast((start) => start < time) ?? 0,
    ArrowDown: starts.find((start) => start > time) ?? duration,
    Home: 0,
    End: duration,
  };
  return destinations[key];
}
