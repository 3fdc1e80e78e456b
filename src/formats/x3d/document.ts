import type { Value } from "./field-types.js";
import type { FieldSpec, Fields } from "./fields.js";

/** What a file says about behaviour, whatever its encoding. All names are resolved, and nothing is expanded yet. */
export interface Document {
  readonly root: Scope;
  /** Radians in the file's unit of angle. */
  readonly angleUnit: number;
  readonly warnings: readonly string[];
}

/** The file's outermost scope, or the body of a prototype. */
export interface Scope {
  /** The nodes that events can reach. Where they hang in the scene's tree does not matter to behaviour. */
  readonly nodes: NodeTemplate[];
  /** Its nodes by label. */
  readonly names: Map<string, NodeTemplate>;
  readonly routes: RouteTemplate[];
}

export interface NodeType {
  readonly name: string;
  readonly origin: "standard" | "prototype" | "external" | "unknown";
  readonly fields: Fields;
  readonly body?: Scope;
}

export interface NodeTemplate {
  readonly type: NodeType;
  readonly name: string | undefined;
  /** Its place in its scope's nodes. */
  index: number;
  /** Its name. A node without one, or whose name a later node takes, is numbered: "Door#2". */
  label: string;
  /** Its type's fields, and those that it declares for itself. */
  fields: Fields;
  /** The values that the file gives, by field name. */
  readonly values: Map<string, Value>;
  readonly ties: Tie[];
}

/** An IS: a field of a node in a prototype's body, and the field of the interface that it stands for. */
export interface Tie {
  readonly inner: FieldSpec;
  readonly outer: FieldSpec;
  /** Whether the initial value goes in, whether events go in, and whether they come out. */
  readonly initializes: boolean;
  readonly inward: boolean;
  readonly outward: boolean;
}

export interface RouteTemplate {
  readonly from: NodeTemplate;
  readonly output: FieldSpec;
  readonly to: NodeTemplate;
  readonly input: FieldSpec;
}
