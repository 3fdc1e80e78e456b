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
 */
export interface StyleValues extends Record<StyleName, number | string> {
  /** The shift to the right: pixels, or a length such as "50%" (of its own width). */
  x: number | string;
  /** The shift downwards: pixels, or a length such as "50%" (of its own height). */
  y: number | string;
  /** The shift towards the viewer: pixels, or a length. */
  z: number | string;
  /** The scale on both axes, which multiplies `scaleX` and `scaleY`. 1 is unscaled. */
  scale: number;
  /** The horizontal scale. 1 is unscaled. */
  scaleX: number;
  /** The vertical scale. 1 is unscaled. */
  scaleY: number;
  /** Degrees, clockwise. */
  angle: number;
  /** Degrees around the horizontal axis. */
  angleX: number;
  /** Degrees around the vertical axis. */
  angleY: number;
  /** Degrees of horizontal slant. */
  skewX: number;
  /** The point, in pixels from the left, that lies at `x`. Writing it moves `transform-origin` to the top left. */
  pivotX: number;
  /** The point, in pixels from the top, that lies at `y`. Writing it moves `transform-origin` to the top left. */
  pivotY: number;
  /** 0 to 1. */
  opacity: number;
  /** A custom property. */
  [custom: `--${string}`]: number | string;
  /** An attribute. */
  [attribute: `@${string}`]: number | string;
}

/** What `tween` and `spring` take for an element: an end value, or a `Motion` such as `by(10)`, for each property. */
export type StyleProps = { readonly [Name in keyof StyleValues]?: StyleValues[Name] | Motion };

/** An element's style as something to animate. Its properties can also be read and assigned. */
export interface Style extends StyleValues, CustomTarget<StyleProps> {
  /** False hides it by `visibility`, so that it keeps its place in the layout. */
  visible: boolean;
}
