import type { X3dFieldName, X3dScene, X3dSensor, X3dValue } from "escapement/x3d";
import { html } from "../page/dom.js";
import type { ScenePlayback } from "./scene-playback.js";
import { componentsOf } from "./values.js";

/** What stands in for each routed output of a sensor. They are greyed while the sensor is switched off. */
export function sensorControls(scene: X3dScene, playback: ScenePlayback, sensor: X3dSensor): HTMLElement[] {
  const { def, type, outputs } = sensor;
  // VRML97 calls the switch of a Collision node "collide".
  const switches = type === "Collision" ? ["enabled", "collide"] : ["enabled"];
  return outputs.map(({ field, type }) => {
    const button = html("button", { ariaLabel: `${def}.${field}` }, field);
    playback.moved.watch(() => {
      button.ariaDisabled = `${switches.some((name) => !scene.get(def, name))}`;
    });
    return controlWith(button, { def, field }, type, () => scene.get(def, field), playback);
  });
}

/** A time needs only the button, a boolean makes it a switch, and any other value gets a field in front of it. */
function controlWith(
  button: HTMLButtonElement,
  name: X3dFieldName,
  type: string,
  read: () => X3dValue,
  playback: ScenePlayback,
): HTMLElement {
  if (type === "SFTime") button.onclick = () => playback.send(name, playback.time);
  else if (type === "SFBool") {
    button.onclick = () => playback.send(name, !read());
    playback.moved.watch(() => button.setAttribute("aria-pressed", `${read()}`));
  } else {
    const isText = type === "SFString";
    const value = isText ? `${read()}` : componentsOf(read()).join(" ");
    const field = html("input", { value, ariaLabel: `Value of ${button.ariaLabel}`, size: 10 });
    const form = html("form", {}, field, button);
    form.onsubmit = (event) => {
      event.preventDefault();
      playback.send(name, isText ? field.value : numbersIn(field.value, Array.isArray(read())));
    };
    return form;
  }
  return button;
}

/** Text that is not the numbers that are wanted is passed on as it is, so that the scene's message quotes it. */
function numbersIn(text: string, isList: boolean): X3dValue {
  const numbers = (text.match(/[^\s,]+/g) ?? []).map(Number);
  if (numbers.some(Number.isNaN)) return text;
  return isList ? numbers : numbers.length === 1 ? numbers[0] : text;
}
