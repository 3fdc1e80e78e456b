import { checkType } from "../checks/arguments.js";

/** A function, with the values that go before its caller's arguments. */
export interface Call {
  fn: (...values: unknown[]) => unknown;
  values: unknown[];
}

const calls = new WeakMap<object, Call>();

/**
 * A closure that can be saved: it calls `fn` with `values`, followed by its own arguments. To save it, give `fn` a name.
 * The values travel like any others.
 */
export function bound<First extends unknown[], Rest extends unknown[], Result>(
  fn: (...values: [...First, ...Rest]) => Result,
  ...values: First
): (...rest: Rest) => Result {
  const call = { fn: checkType("fn", fn, "function") as Call["fn"], values };
  const closure = (...rest: Rest) => Reflect.apply(call.fn, undefined, [...call.values, ...rest]) as Result;
  calls.set(closure, call);
  return closure;
}

export function callOf(closure: object): Call | undefined {
  return calls.get(closure);
}
