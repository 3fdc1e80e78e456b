import { html, setText, styled } from "../page/dom.js";
import { formatNumber } from "../page/text.js";
import type { Channel } from "../playback/playback.js";

const HUES = 6;
/** A unit quaternion in single precision says nothing below this, where exporters leave numbers such as 9e-37. */
const QUATERNION_NOISE = 1e-6;
/** Up to this many components are a vector or a colour. More are a list, such as morph weights. */
export const VECTOR_WIDTH = 4;

/** The custom property that holds the colour of each of `count` curves. */
export const huesFor = (count: number): string[] =>
  Array.from({ length: count }, (_, place) => (count === 1 ? "--accent" : `--hue-${place % HUES}`));

/** A channel's name, and the present values of some of its components. */
export class Legend {
  readonly element: HTMLElement;
  readonly #channel: Channel;
  readonly #list = html("dl");
  readonly #note = html("p", { className: "note" });
  #readouts: { component: number; text: HTMLElement }[] = [];

  constructor(channel: Channel) {
    const { node, property } = channel;
    const title = html("p", { className: "name", title: `${node} ${property}` }, html("b", {}, node), ` ${property}`);
    this.#channel = channel;
    this.element = html("div", { className: "legend" }, title, this.#list, this.#note);
  }

  /** Lists these `components`, out of `width` in all, with a `note` on how they were chosen. */
  list(components: readonly number[], width: number, note: string): void {
    const hues = huesFor(components.length);
    this.#readouts = components.map((component) => ({ component, text: html("dd") }));
    const entries = this.#readouts.map(({ component, text }, place) => {
      const name = html("dt", {}, componentName(this.#channel.property, component, width));
      return styled(html("div", {}, name, text), { hue: `var(${hues[place]})` });
    });
    this.#list.replaceChildren(...entries);
    this.#note.textContent = note;
    this.showValues();
  }

  showValues(): void {
    const isRotation = this.#channel.property === "orientation";
    const value = this.#channel.value().map((each) => (isRotation && Math.abs(each) < QUATERNION_NOISE ? 0 : each));
    for (const { component, text } of this.#readouts) {
      setText(text, component < value.length ? formatNumber(value[component]) : "");
    }
  }
}

function componentName(property: string, component: number, width: number): string {
  if (width === 1) return "value";
  if (width > VECTOR_WIDTH || property === "weights") return `${component}`;
  return (/color/i.test(property) ? "rgba" : "xyzw")[component];
}
