import { checkArray, checkObject, checkOneOf, checkType, isObject, refuseType } from "../checks/arguments.js";
import { lengthToUnits } from "../time/grid.js";

/** One way from some states to another. */
export interface Transition<Name extends string = string> {
  /** A state's name, a list of names, or "*" for every state but `to`. */
  readonly from: Name | readonly Name[] | "*";
  /** The state that it leads to. */
  readonly to: Name;
  /** An event for `send`; "completed" for the end of the present state's playable; or one of that playable's markers. */
  readonly on: string | { readonly marker: string };
  /** Asked when the event comes. While it gives false, the transition does not match. */
  readonly when?: () => unknown;
  /** Seconds of crossfade, if `to` is a layer or a blend. 0 by default. */
  readonly fade?: number;
}

/** What sets a transition off: an event that was sent, or the present playable's completion or marker. */
export type Trigger = "sent" | "completed" | "marker";

/** A transition that has been checked. States are known by index. */
export interface Rule {
  readonly from: readonly number[];
  readonly to: number;
  readonly trigger: Trigger;
  /** The name of the event or the marker. */
  readonly name: string;
  readonly when: (() => unknown) | undefined;
  /** In units. */
  readonly fade: number;
}

const FIELDS = ["from", "to", "on", "when", "fade"];

export function indexOfState(argument: string, name: unknown, names: readonly string[]): number {
  return names.indexOf(checkOneOf(argument, name as string, names));
}

export function readRules(transitions: readonly Transition[], names: readonly string[]): Rule[] {
  return Array.from(checkArray("transitions", transitions), (transition, index) => {
    const where = `transitions[${index}]`;
    for (const field in checkObject(where, transition)) checkOneOf(`a field's name in ${where}`, field, FIELDS);
    const { from, on, when, fade = 0 } = transition;
    const to = indexOfState(`${where}.to`, transition.to, names);
    return {
      from: readOrigins(`${where}.from`, from, to, names),
      to,
      ...readTrigger(`${where}.on`, on),
      when: when === undefined ? when : checkType(`${where}.when`, when, "function"),
      fade: lengthToUnits(`${where}.fade`, fade),
    };
  });
}

function readOrigins(argument: string, from: Transition["from"], to: number, names: readonly string[]): number[] {
  if (from === "*") return [...names.keys()].filter((index) => index !== to);
  if (!Array.isArray(from)) return [indexOfState(argument, from, names)];
  return Array.from(from, (name, index) => indexOfState(`${argument}[${index}]`, name, names));
}

function readTrigger(argument: string, on: Transition["on"]): Pick<Rule, "trigger" | "name"> {
  if (typeof on === "string") return { trigger: on === "completed" ? on : "sent", name: on };
  if (!isObject(on)) refuseType(argument, 'an event\'s name, "completed" or { marker }', on);
  for (const field in on) checkOneOf(`a field's name in ${argument}`, field, ["marker"]);
  return { trigger: "marker", name: checkType(`${argument}.marker`, on.marker, "string") };
}
