import { byId, setText } from "../page/dom.js";
import { formatTime } from "../page/text.js";
import type { Playback } from "../playback/playback.js";

export function togglePlay(playback: Playback): void {
  if (playback.playing) playback.pause();
  else playback.play();
}

export function goTo(playback: Playback, time: number): void {
  playback.pause();
  playback.seek(time);
}

/** Connects the transport's controls. They keep their settings from one clip or file to the next. */
export function showTransport(playback: Playback): void {
  const play = byId("play");
  const reverse = byId("reverse");
  const loop = byId<HTMLButtonElement>("loop");
  const rate = byId<HTMLSelectElement>("rate");
  const isOn = (button: HTMLElement) => button.ariaPressed === "true";
  const configure = () => playback.configure({ reversed: isOn(reverse), loop: isOn(loop), rate: Number(rate.value) });

  for (const button of [reverse, loop]) {
    button.onclick = () => {
      button.ariaPressed = `${!isOn(button)}`;
      configure();
    };
  }
  rate.onchange = configure;
  play.onclick = () => togglePlay(playback);
  loop.disabled = !playback.canLoop;
  configure();

  playback.reshaped.watch(() => setText(byId("duration"), formatTime(playback.duration)));
  playback.moved.watch(() => {
    const label = playback.playing ? "Pause" : "Play";
    if (play.ariaLabel !== label) play.ariaLabel = label;
  });
  showTime(playback);
}

/** The time, in a field that takes another. The field stands still while it has the focus, so that one can type. */
function showTime(playback: Playback): void {
  const field = byId<HTMLInputElement>("time-field");
  playback.moved.watch(() => {
    setText(byId("time"), formatTime(playback.time));
    if (document.activeElement !== field) field.value = formatTime(playback.time);
  });
  field.onfocus = () => field.select();
  field.onblur = playback.moved.notify;
  field.onchange = () => Number.isFinite(field.valueAsNumber) && goTo(playback, field.valueAsNumber);
  field.onkeydown = ({ key }) => {
    if (key === "Escape") field.value = "";
    if (key === "Escape" || key === "Enter") field.blur();
  };
}
