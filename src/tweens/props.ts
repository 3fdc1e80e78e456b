import type { Motion } from "./motion.js";
import type { QuaternionLike } from "./slerp-to.js";

/** A target that says for itself which properties can be tweened and to what, as `style(element)` does. */
export interface CustomTarget<Props> {
  /** For the type checker only: it has no value. */
  readonly "~tweenProps": Props;
}

/** What `along` gives. `Heading` names the property that gets the direction, if there is one. */
export interface PathMotion<Heading extends PropertyKey = never> extends Motion<"path"> {
  /** For the type checker only: it has no value. */
  readonly "~heading": Heading;
}

/** What `along` must give to move `Target`: nothing fits unless that has an `x` and a `y`. */
export type PathOf<Target> = Target extends { x: number | string; y: number | string }
  ? PathMotion<{ [Name in keyof Target]-?: number extends Target[Name] ? Name : never }[keyof Target]>
  : never;

/**
 * The numeric properties of `Target`, at any depth, each with a `Value`. Unless `Turn` is `never`, a quaternion may have
 * that, and a point a path.
 */
export type NumericPaths<Target, Value, Turn> = Target extends number
  ? Value
  : Target extends string | boolean | null | undefined | ((...values: never[]) => unknown)
    ? never
    : Target extends ArrayLike<infer Item>
      ?
          | { readonly [index: number]: NumericPaths<Item, Value, Turn> }
          | (Item extends number ? Turn | ([Turn] extends [never] ? never : PathMotion) : never)
      : Target extends object
        ?
            | {
                readonly [Name in keyof Target as Target[Name] extends object | number | null | undefined
                  ? Target[Name] extends (...values: never[]) => unknown
                    ? never
                    : Name
                  : never]?: NumericPaths<Target[Name], Value, Turn>;
              }
            | (Target extends QuaternionLike ? Turn : never)
            | ([Turn] extends [never] ? never : PathOf<Target>)
        : never;

/** What `tween` takes: for each numeric property of `Target`, at any depth, an end value or a `Motion`. */
export type TweenProps<Target> =
  Target extends CustomTarget<infer Props>
    ? Props | PathOf<Target>
    : NumericPaths<Target, number | Motion, Motion<"quaternion">>;

/** For each numeric property of `Target`, at any depth, a plain value. */
export type NumberProps<Target> =
  Target extends CustomTarget<infer Props> ? Props : NumericPaths<Target, number, never>;

/** For each numeric property of `Target`, at any depth, a `Value`, also where its own values may be text. */
export type PropsOf<Target, Value> =
  Target extends CustomTarget<infer Props>
    ? { readonly [Name in keyof Props]?: Value }
    : NumericPaths<Target, Value, never>;

/** End values by name, at any depth. They serve where the target's type is not known in full, as with `this`. */
export interface EndValues {
  /** An end value, a `Motion`, or the end values of an inner object. */
  readonly [name: string]: number | Motion | EndValues;
}

/** An object that has a number for each of those end values. */
export type Holding<Props> = {
  [Name in keyof Props]: Props[Name] extends number | Motion ? number : Holding<Props[Name]>;
};

/** Lets the compiler work out `Shape`: the properties that a generic target, such as `this`, is known to have. */
export type Shaped<Shape> = object & { [Name in keyof Shape]: Shape[Name] };
