import type { Motion } from "../../tweens/motion.js";
import type { CustomTarget } from "../../tweens/props.js";

/** The CSS properties in camel case, and SVG's geometry attributes, that take a number or text. */
export type StyleName =
  | Exclude<
      {
        [Name in keyof CSSStyleDeclaration]: CSSStyleDeclaration[Name] extends string ? Name : never;
      }[keyof CSSStyleDeclaration],
      number | symbol | "cssText" | "cssFloat" | "transform" | "x" | "y" | "scale" | "opacity"
    >
  | "cx"
  | "cy"
  | "r"
  | "rx"
  | "ry"
  | "fx"
  | "fy"
  | "x1"
  | "y1"
  | "x2"
  | "y2"
  | "dx"
  | "dy"
  | "width"
  | "height"
  | "d"
  | "points"
  | "viewBox"
  | "offset"
  | "startOffset"
  | "stdDeviation";

/**
 * What can be animated on an element: the parts of its transform, CSS properties in camel case, custom properties
 * (`--name`), SVG's geometry attributes, and any attribute as `@name`. A bare number for a length is in pixels.
 * Assigning "" hands any of them back to the style sheets.
 */
export interface StyleValues extends Record<StyleName, number | string> {
  /** The shift to the right: pixels, or a length such as "50%" (of its own width). */
  x: number | string;
  /** The shift downwards: pixels, or a length such as "50%" (of its own height). */
  y: number | string;
  /** The shift towards the viewer: pixels, or a length. */
  z: number | string;
  /** The scale on both axes, which multiplies `scaleX` and `scaleY`. 1 is unscaled. */
  get scale(): number;
  set scale(value: number | "");
  /** The horizontal scale. 1 is unscaled. */
  get scaleX(): number;
  set scaleX(value: number | "");
  /** The vertical scale. 1 is unscaled. */
  get scaleY(): number;
  set scaleY(value: number | "");
  /** Degrees, clockwise. */
  get angle(): number;
  set angle(value: number | "");
  /** Degrees around the horizontal axis. */
  get angleX(): number;
  set angleX(value: number | "");
  /** Degrees around the vertical axis. */
  get angleY(): number;
  set angleY(value: number | "");
  /** Degrees of horizontal slant. */
  get skewX(): number;
  set skewX(value: number | "");
  /** The point, in pixels from the left, that lies at `x`. Writing it moves `transform-origin` to the top left. */
  get pivotX(): number;
  set pivotX(value: number | "");
  /** The point, in pixels from the top, that lies at `y`. Writing it moves `transform-origin` to the top left. */
  get pivotY(): number;
  set pivotY(value: number | "");
  /** 0 to 1. It also takes text, such as "var(--dim)". */
  get opacity(): number;
  set opacity(value: number | string);
  /** The share of an SVG shape's stroke that shows, from 0 to 1. It takes over the shape's dashes. */
  get drawn(): number;
  set drawn(value: number | "");
  /** A custom property. */
  [custom: `--${string}`]: number | string;
  /** An attribute. */
  [attribute: `@${string}`]: number | string;
}

/** What `tween` and `spring` take for an element: an end value, or a `Motion` such as `by(10)`, for each property. */
export type StyleProps = {
  readonly [Name in keyof StyleValues]?: string extends StyleValues[Name] | (Name extends "opacity" ? string : never)
    ? number | string | Motion | Motion<"text">
    : number | Motion;
};

/** An element's style as something to animate. Its properties can also be read and assigned. */
export interface Style extends StyleValues, CustomTarget<StyleProps> {
  /** False hides it by `visibility`, so that it keeps its place in the layout. */
  get visible(): boolean;
  set visible(value: boolean | "");
  /** What `set` takes. For the type checker only: it has no value. */
  readonly "~setProps": {
    readonly [Name in keyof StyleValues]?: StyleValues[Name] | (Name extends "opacity" ? string : "");
  } & { readonly visible?: boolean | "" };
}
