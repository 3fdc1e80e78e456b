/**
 * A field's value, in the file's own terms. Vectors, colours and lists are flat arrays, a rotation is an axis and an
 * angle, and a time is in seconds on the scene's clock.
 */
export type X3dValue = boolean | number | string | boolean[] | number[] | string[];

/** A field of a node, as `get`, `send` and `on` take it. */
export interface X3dFieldName {
  /** The node's DEF name. Inside a prototype's instance it is a path, such as "Door/Touch". */
  readonly def: string;
  /** The field's plain name: "translation", not "set_translation". */
  readonly field: string;
}

/** A field that a route leads to. */
export interface X3dRoutedField extends X3dFieldName {
  /** Its type, such as "SFVec3f". */
  readonly type: string;
}

/** A ROUTE. */
export interface X3dRoute {
  /** The output that it listens to. */
  readonly from: X3dFieldName;
  /** The input that it writes. */
  readonly to: X3dFieldName;
  /** The type of both, such as "SFFloat". */
  readonly type: string;
}

/** A TimeSensor, as the file sets it up. */
export interface X3dTimer {
  /** Its DEF name or path. */
  readonly def: string;
  /** Seconds in one cycle. */
  readonly cycleInterval: number;
  /** Whether it repeats. */
  readonly loop: boolean;
  /** Whether it may run. */
  readonly enabled: boolean;
}

/** A node that a browser would drive from the user's input, and that `send` drives here. */
export interface X3dSensor {
  /** Its DEF name or path. */
  readonly def: string;
  /** Its node type, such as "TouchSensor". */
  readonly type: string;
  /** Those of its outputs that lead somewhere, each with its type, such as "SFTime". */
  readonly outputs: readonly { readonly field: string; readonly type: string }[];
}
