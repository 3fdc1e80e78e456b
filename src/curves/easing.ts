import { checkFinite, refuse } from "../checks/arguments.js";

/** Maps progress from 0 to 1 onto eased progress, which may overshoot. It must give the same answer every time. */
export type Easing = (progress: number) => number;

/** The named easings: "linear", and ten families, each with "In", "Out" or "InOut". */
export type EaseName =
  | "linear"
  | `${"quad" | "cubic" | "quart" | "quint" | "sine" | "expo" | "circ" | "back" | "elastic" | "bounce"}${"In" | "Out" | "InOut"}`;

/** An easing by name, or a function such as `cubicBezier(…)`, `steps(…)` or `cssEasing(…)`. */
export type Ease = EaseName | Easing;

/** A checked ease: a named one's number, or a function. */
export type ReadyEase = number | Easing;

export const LINEAR = 0;

const FAMILIES = ["quad", "cubic", "quart", "quint", "sine", "expo", "circ", "back", "elastic", "bounce"];

/** Every name, at the index of its number: four times its family's, plus 1 for In, 2 for Out or 3 for InOut. */
export const EASE_NAMES = FAMILIES.flatMap((name) => ["linear", `${name}In`, `${name}Out`, `${name}InOut`]);

const EASE_NUMBERS = /* @__PURE__ */ new Map(EASE_NAMES.map((name) => [name, EASE_NAMES.indexOf(name)]));

export function readyEase(name: string, ease: Ease): ReadyEase {
  if (typeof ease === "function") return ease;
  const number = EASE_NUMBERS.get(ease);
  if (number !== undefined) return number;
  return refuse(name, `a function, "linear", or one of ${FAMILIES.join(", ")} followed by In, Out or InOut`, ease);
}

/**
 * Eases `numbers[at]` in place. The number travels in a typed array, because a call that the compiler does not inline
 * allocates for every fraction that it takes or returns.
 */
export function applyEase(ease: ReadyEase, numbers: Float64Array, at: number): void {
  if (typeof ease === "function") {
    const eased = ease(numbers[at]);
    numbers[at] = Number.isFinite(eased) ? eased : checkFinite("an easing's result", eased);
  } else if (ease !== LINEAR) applyNamedEase(ease, numbers, at, at + 1);
}

/** Eases the numbers from the index `first` up to `end` in place. Those that are not between 0 and 1 stay as they are. */
export function applyNamedEase(ease: number, numbers: Float64Array, first: number, end: number): void {
  const family = ease >> 2;
  const inOut = (ease & 3) === 3;
  // Out and InOut are the In curve mirrored and halved.
  const mirroredFrom = inOut ? 0.5 : (ease & 3) === 2 ? 0 : 1;
  const squeeze = inOut ? 2 : 1;
  const height = 1 / squeeze;
  for (let at = first; at < end; at++) {
    const progress = numbers[at];
    if (!(progress > 0 && progress < 1)) continue;
    const t = (progress >= mirroredFrom ? 1 - progress : progress) * squeeze;
    let eased = t * t;
    switch (family) {
      case 0:
        break;
      case 1:
        eased *= t;
        break;
      case 2:
        eased *= eased;
        break;
      case 3:
        eased = t * eased * eased;
        break;
      case 6:
        eased = 1 - Math.sqrt(1 - eased);
        break;
      case 7:
        eased *= t + (t - 1) * 1.70158 * (inOut ? 1.525 : 1);
        break;
      case 9: {
        // Four parabolas, each half as wide as the one before.
        const x = (1 - t) * 2.75;
        const halfWidth = x < 1 ? 1 : x < 2 ? 0.5 : x < 2.5 ? 0.25 : 0.125;
        const offset = x - (3 - 3 * halfWidth);
        eased = halfWidth * halfWidth - offset * offset;
        break;
      }
      default:
        numbers[at] = t;
        easeInByPolynomial(ease, numbers, at);
        eased = numbers[at];
    }
    numbers[at] = progress >= mirroredFrom ? 1 - eased * height : eased * height;
  }
}

/**
 * The In curves of sine, expo and elastic. Their arguments are small, so two polynomials from scripts/coefficients.js
 * give them to 15 digits, in less time and fewer bytes than the general `cos` and `exp`.
 */
function easeInByPolynomial(ease: number, numbers: Float64Array, at: number): void {
  const family = ease >> 2;
  const t = numbers[at];
  let eased = 1;
  if (family !== 5) {
    // A cosine: whole half turns give its sign, and `fall` is 1 less the cosine of the rest.
    const quarters = family === 4 ? t : (1 - t) * ((ease & 3) === 3 ? 4 / 0.45 : 4 / 0.3);
    const halves = family === 4 ? 0 : (quarters + 1) >> 1;
    const z = (quarters - 2 * halves) * (quarters - 2 * halves);
    const high = 0.00002520204104089 + z * (-4.7108463195e-7 + z * (6.38323143e-9 + z * -6.357421e-11));
    const low = 1.2337005501361697 + z * (-0.253669507901046 + z * (0.02086348076331063 + z * -0.00091926027450062));
    const fall = z * (low + z * z * (z * z) * high);
    eased = family === 4 ? fall : (1 - fall) * (1 - 2 * (halves & 1));
  }
  if (family !== 4) {
    // 2 to the power 10 (t - 1): whole halvings, and 2 to the rest.
    const halvings = (10.5 - 10 * t) | 0;
    const x = halvings + (t - 1) * 10;
    const z = x * x;
    const odd =
      0.6931471805599462 +
      z * (0.05550410866465167 + z * (0.00133335582007946 + z * (0.00001525267292485 + z * 1.0205905414e-7)));
    const even =
      0.24022650695910075 +
      z * (0.00961812910761867 + z * (0.00015403530424777 + z * (0.00000132154516332 + z * 7.07097787e-9)));
    eased *= (1 + (x * odd + z * even)) / (1 << halvings);
  }
  numbers[at] = eased;
}
