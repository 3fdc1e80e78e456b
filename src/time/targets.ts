import { isObject } from "../checks/arguments.js";

/** For an object that is animated through another, that other one: for an element, its `style(element)`. */
export const standIns = new WeakMap<object, object>();

/**
 * For a typed array that is a view of part of another, as a joint's `position` is of its pose: that other one, and the
 * index at which the view begins. Playables animate the whole array, so that two of them on one number meet.
 */
export const views = new WeakMap<object, { readonly array: object; readonly offset: number }>();

export function withStandIn(object: object): object[] {
  const standIn = standIns.get(object);
  return standIn ? [object, standIn] : [object];
}

/** An object, and the objects that it holds directly: in its properties, or as the items of an array, Map or Set. */
export function withContents(object: object): object[] {
  const isCollection = object instanceof Map || object instanceof Set;
  const contents = ArrayBuffer.isView(object) ? [] : isCollection ? [...object.values()] : Object.values(object);
  return [object, ...contents.filter(isObject)].flatMap((each) => withStandIn(views.get(each)?.array ?? each));
}
