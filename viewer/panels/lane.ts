import Plot from "uplot";
import { html, onResize } from "../page/dom.js";
import { showProblem } from "../page/messages.js";
import type { Channel } from "../playback/playback.js";
import { huesFor, Legend, VECTOR_WIDTH } from "./legend.js";
import { AXIS_PIXELS, plotOptions } from "./plot-options.js";

const MOST_CURVES = 64;

/** One channel's curves, beside its name and its value at the playhead. */
export class Lane {
  readonly #channel: Channel;
  readonly #legend: Legend;
  readonly #element: HTMLElement;
  readonly #area = html("div", { className: "along", ariaHidden: "true" });
  readonly #shown = new AbortController();
  #plot: Plot | undefined;

  constructor(channel: Channel, parent: HTMLElement) {
    const ariaLabel = `Curve of ${channel.node} ${channel.property}`;
    this.#channel = channel;
    this.#legend = new Legend(channel);
    this.#element = html(
      "div",
      { className: "lane", role: "group", ariaLabel, tabIndex: 0 },
      this.#legend.element,
      this.#area,
    );
    parent.append(this.#element);
    onResize(this.#area, this.#shown.signal, () => this.#plot?.setSize(this.#size()));
  }

  plot(duration: number): void {
    try {
      const { times, values } = this.#channel.trace(duration);
      const { width, moving, listed, note } = chooseComponents(values);
      // Beside components that move, one that stands still would only squeeze the scale.
      const isDrawn = (component: number) => moving.length === 0 || moving.includes(component);
      const curves = listed.map((component) => values.map((value) => (isDrawn(component) ? value[component] : null)));
      this.#legend.list(listed, width, note);
      this.#plotFor(curves.length).setData([times, ...curves]);
    } catch (error) {
      showProblem(error);
    }
  }

  showValue(): void {
    this.#legend.showValues();
  }

  remove(): void {
    this.#shown.abort();
    this.#plot?.destroy();
    this.#element.remove();
  }

  #plotFor(curveCount: number): Plot {
    if (this.#plot?.series.length === curveCount + 1) return this.#plot;
    this.#plot?.destroy();
    this.#plot = new Plot({ ...this.#size(), ...plotOptions(huesFor(curveCount)) }, undefined, this.#area);
    return this.#plot;
  }

  #size(): { width: number; height: number } {
    return { width: this.#area.clientWidth + AXIS_PIXELS, height: this.#area.clientHeight };
  }
}

/** A vector is listed whole. Of a longer value, those components are listed that move. */
function chooseComponents(values: readonly number[][]) {
  // A list in a scene may be empty until its first event.
  const width = values.reduce((most, value) => Math.max(most, value.length), 0);
  const all = Array.from({ length: width }, (_, component) => component);
  const moving = all.filter((component) => values.some((value) => value[component] !== values[0][component]));
  if (width <= VECTOR_WIDTH) return { width, moving, listed: all, note: "" };

  const listed = (moving.length > 0 ? moving : all).slice(0, MOST_CURVES);
  const cut = listed.length < (moving.length || width) ? `, ${listed.length} shown` : "";
  return { width, moving, listed, note: `${moving.length} of ${width} moving${cut}` };
}
