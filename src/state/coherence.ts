// Each field of a save is checked as it is read. These checks are of fields that must agree with each other: where they
// do not, the engine would loop for ever or look for something that is not there.
import { MediaCore } from "../media/media-core.js";
import { LayerContent } from "../mixer/layer-content.js";
import { SequenceContent } from "../sequences/sequence-content.js";
import { ClockCore } from "../time/clock-core.js";
import { UNITS_PER_SECOND } from "../time/grid.js";
import type { Playhead } from "../time/playhead.js";
import { TimerCore } from "../time/timer-core.js";
import { nextStep, runsBeforeZero } from "../transport/course.js";
import { Transport } from "../transport/transport.js";
import type { Input } from "./stream.js";

/** From about twice this, adding 1 to a count of cycles would no longer change it. */
const MAX_CYCLES = 4e15;

/** About 45,000 years. Much later, adding a frame to a time would no longer change it. */
const MAX_UNITS = 1e21;

/** Comes before anything walks along a playable's course. */
export function checkCoherence(playheads: readonly Playhead[], input: Input): void {
  for (const playhead of playheads) {
    if (playhead instanceof Transport) checkPlayable(playhead, input);
    else if (playhead instanceof ClockCore) checkClock(playhead, input);
    else if (playhead instanceof TimerCore) checkTimer(playhead, input);
    else if (playhead instanceof MediaCore) checkMediaTimer(playhead, input);
  }
}

function checkClock(clock: ClockCore, input: Input): void {
  if (clock.speed !== (clock.paused || clock.disposed ? 0 : clock.rate)) input.fail("a clock does not run at its rate");
  if (!(Math.abs(clock.units()) < MAX_UNITS)) input.fail("a clock has no time");
}

function checkTimer({ speed, status, repeating, interval }: TimerCore, input: Input): void {
  if (speed !== +(status === "playing") || (repeating && interval === 0)) input.fail("a timer cannot run as it says");
}

function checkMediaTimer(timer: MediaCore, input: Input): void {
  const { active, low, high, length, speed } = timer;
  if (speed !== (active ? timer.rate : 0)) input.fail("a media timer does not run at its rate");
  const position = timer.position();
  const isInRange = position >= low - (high - low) && position <= high + (high - low) && low < high;
  const hasCycles = Math.abs(timer.wrapped) < MAX_CYCLES * (high - low);
  if (high > length || (length > 0 && low >= high) || (active && !(isInRange && hasCycles))) {
    input.fail("a media timer is outside its range");
  }
}

function checkPlayable(transport: Transport, input: Input): void {
  const { cursor, timing, content, parent } = transport;
  // During a delay the cursor is still that of the run before, which may have had another `repeat`.
  const isWaiting = cursor.waitingAt !== undefined;
  const firstCycle = isWaiting || runsBeforeZero(transport) ? -MAX_CYCLES : 0;
  if (cursor.cycle < firstCycle || cursor.cycle > Math.min(isWaiting ? Infinity : timing.repeat, MAX_CYCLES)) {
    input.fail("a playable is in a cycle that it does not have");
  }
  // A layer that has completed keeps its speed, for when its mixer goes back.
  const hasOwnSpeed = !parent || (!parent.steersChildren && transport.status === "playing");
  if (hasOwnSpeed && transport.speed !== transport.wantedSpeed()) input.fail("a playable does not run at its rate");
  if (content instanceof SequenceContent) checkSequence(content, input);
  if (content instanceof LayerContent && transport.isMoving() && content.lock?.curve.backward === !transport.backward) {
    input.fail("a layer runs against its sync group");
  }
  if (!parent && transport.isLive() && cursor.waitingAt === undefined) checkPosition(transport, input);
}

/** Catching up with a playhead that is far from its cursor could take any time. A second is left for rounding. */
function checkPosition(transport: Transport, input: Input): void {
  const position = transport.position();
  const slack = UNITS_PER_SECOND + Math.abs(transport.speed);
  const isNear = position >= nextStep(transport, true) - slack && position <= nextStep(transport, false) + slack;
  if (!isNear || !(Math.abs(position) < MAX_UNITS)) input.fail("a playable's time is far from its place");
}

/** The marks that the cursor has passed say which children have been entered, and which left. */
function checkSequence({ layout, transport }: SequenceContent, input: Input): void {
  if (layout.items.some(({ begin, end }) => begin > end || end > transport.length)) {
    input.fail("a sequence's child lies outside it");
  }
  const entered = new Set<Transport>();
  layout.marks?.items.slice(0, transport.cursor.mark).forEach(({ child }, mark) => {
    if (child && layout.marks?.areEnds[mark]) entered.delete(child);
    else if (child) entered.add(child);
  });
  for (const { child, begin } of layout.items) {
    if (!child) continue;
    const isPlaying = child.status === "playing";
    const runsInStep = !isPlaying || (child.speed === child.timing.rate && child.since === begin && child.anchor === 0);
    if (isPlaying !== entered.has(child) || !runsInStep) input.fail("a sequence's child is not where the sequence is");
  }
}
