import { byId, html } from "../page/dom.js";
import { formatField } from "../page/text.js";
import type { Fit } from "./retargeting.js";

const AXES = ["x", "y", "z"];
const HELP = {
  stretch: "Drag the ring on the stage. Stretch scales the whole motion.",
  warp: "Drag the ring on the stage. Warp drifts there, and keeps every arc.",
};

/** What the user can ask for in the form. */
export interface FormListener {
  onFit(fit: Fit): void;
  /** `value` is NaN if the field holds no number. */
  onEnd(axis: number, value: number): void;
}

/** The controls for one track's fit and end, and what there is to say about them. */
export class RetargetForm {
  readonly #fields = AXES.map((axis) => html("input", { type: "number", step: "any", ariaLabel: `End ${axis}` }));
  readonly #rows = this.#fields.map((field, axis) => html("label", {}, html("span", {}, `End ${AXES[axis]}`), field));

  constructor(listener: FormListener) {
    byId("retarget-end").replaceChildren(...this.#rows);
    byId("fit").onchange = ({ target }) => listener.onFit((target as HTMLInputElement).value as Fit);
    byId("use-warp").onclick = () => {
      this.#radio("warp").focus();
      listener.onFit("warp");
    };
    for (const [axis, field] of this.#fields.entries()) {
      field.onchange = () => listener.onEnd(axis, field.valueAsNumber);
    }
  }

  /** `stuckAxes` are the components that this fit cannot change. */
  show(fit: Fit, end: readonly number[], stuckAxes: readonly number[]): void {
    this.#radio(fit).checked = true;
    for (const [axis, row] of this.#rows.entries()) row.hidden = axis >= end.length;
    for (const [axis, value] of end.entries()) this.#fields[axis].value = formatField(value);
    const names = new Intl.ListFormat("en-GB").format(stuckAxes.map((axis) => AXES[axis]));
    byId("retarget-warning").hidden = stuckAxes.length === 0;
    byId("retarget-warning-text").textContent =
      `In ${names} this motion ends where it began. Stretch would erase it, so that end stays where it is.`;
    byId("retarget-help").textContent = HELP[fit];
  }

  #radio(fit: Fit): HTMLInputElement {
    return byId("fit").querySelector(`[value=${fit}]`) as HTMLInputElement;
  }
}
