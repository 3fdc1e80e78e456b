import type { X3dRoute, X3dRoutedField, X3dScene, X3dSensor, X3dTimer } from "escapement/x3d";
import { html, setText, styled } from "../page/dom.js";
import { resultsFirst } from "./scene-channels.js";
import type { ScenePlayback } from "./scene-playback.js";
import { sensorControls } from "./sensor-controls.js";
import { componentsOf, formatValue } from "./values.js";

const MOST_ROWS = 200;

/** A scene's sensors, timers, routed values and routes, kept up to date. */
export function dashboard(scene: X3dScene, playback: ScenePlayback): HTMLElement {
  const sensorRow = (sensor: X3dSensor) => {
    const controls = sensorControls(scene, playback, sensor);
    return [
      nameCell(sensor.def, sensor.type),
      html("div", { className: "outputs" }, ...(controls.length ? controls : ["not routed"])),
    ];
  };

  const timerRow = ({ def, cycleInterval, loop }: X3dTimer) => {
    const bar = html("progress", { ariaLabel: `Fraction of ${def}` });
    const state = html("span", { className: "state" });
    const start = html("button", { ariaLabel: `Start ${def}` }, "Start");
    start.onclick = () => playback.send({ def, field: "startTime" }, playback.time);
    playback.moved.watch(() => {
      const is = (field: string) => scene.get(def, field) === true;
      bar.value = Number(scene.get(def, "fraction_changed"));
      bar.classList.toggle("running", is("isActive"));
      start.ariaDisabled = `${is("isActive") || !is("enabled")}`;
      setText(state, is("isActive") ? (is("isPaused") ? "paused" : "running") : is("enabled") ? "idle" : "disabled");
    });
    return [nameCell(def, `${cycleInterval} s${loop ? ", loops" : ""}`), bar, state, start];
  };

  const valueRow = ({ def, field, type }: X3dRoutedField) => {
    const text = html("span", { className: "value" });
    const swatch = html("span", { className: "swatch", hidden: !type.startsWith("SFColor") });
    playback.moved.watch(() => {
      const value = scene.get(def, field);
      setText(text, formatValue(value, type));
      if (!swatch.hidden) styled(swatch, { swatch: `color(srgb ${componentsOf(value).slice(0, 3).join(" ")})` });
    });
    return [nameCell(def, field), swatch, text];
  };

  const routeRow = ({ from, to }: X3dRoute) => [
    nameCell(from.def, from.field),
    html("span", { className: "state" }, "to"),
    nameCell(to.def, to.field),
  ];

  return html(
    "div",
    { className: "dashboard" },
    ...card("Sensors", scene.sensors, sensorRow),
    ...card("Timers", scene.timers, timerRow),
    ...card("Routed values", resultsFirst(scene), valueRow),
    ...card("Routes", scene.routes, routeRow),
  );
}

function card<Item>(title: string, items: readonly Item[], cellsOf: (item: Item) => Node[]): HTMLElement[] {
  if (items.length === 0) return [];
  const rows = items.slice(0, MOST_ROWS).map((item) => html("li", {}, ...cellsOf(item)));
  const count = items.length > MOST_ROWS ? `the first ${MOST_ROWS} of ${items.length}` : `${items.length}`;
  const heading = html("h3", {}, `${title} `, html("span", { className: "count" }, count));
  return [html("section", { ariaLabel: title }, heading, html("ul", {}, ...rows))];
}

function nameCell(name: string, detail: string): HTMLElement {
  return html("span", { className: "name", title: `${name} ${detail}` }, html("b", {}, name), ` ${detail}`);
}
