import type { MemoryBudget } from "../../memory-budget.js";
import type { Document, NodeTemplate } from "../document.js";
import type { FieldType, Value } from "../field-types.js";
import { ACCESSES } from "../fields.js";
import { holdsValue } from "./connections.js";
import { DocumentBuilder } from "./document-builder.js";
import { readValue, seesBoolean } from "./read-value.js";
import { Scanner } from "./scanner.js";

/** Parses the Classic encoding of X3D, of which VRML97 is a dialect. */
export function parseClassic(text: string, budget: MemoryBudget): Document {
  return new ClassicParser(text, budget).file();
}

class ClassicParser {
  readonly #builder: DocumentBuilder;
  readonly #scanner: Scanner;

  constructor(text: string, budget: MemoryBudget) {
    this.#builder = new DocumentBuilder(text, budget);
    this.#scanner = new Scanner(text, (reason, at) => this.#builder.fail(reason, at));
    if (/^\s*#VRML\s+V1/.test(text)) {
      this.#builder.fail("this is VRML 1.0, which has no behaviour. Only VRML97 and X3D are read.", 0);
    }
    if (!/[\r\n]|utf8/i.test(text)) this.#builder.fail("the file ends inside its header. Is it cut off?", 0);
  }

  file(): Document {
    while (!this.#scanner.atEnd) if (!this.#heading() && !this.#statement()) this.#node();
    return this.#builder.finish();
  }

  #heading(): boolean {
    const scanner = this.#scanner;
    if (scanner.takeWord("PROFILE")) scanner.word("a profile");
    else if (scanner.takeWord("COMPONENT")) this.#component();
    else if (scanner.takeWord("UNIT")) this.#unit();
    else if (scanner.takeWord("META")) {
      scanner.string();
      scanner.string();
    } else return false;
    return true;
  }

  // The colon before the level may have space on either side.
  #component(): void {
    const scanner = this.#scanner;
    scanner.word("a component");
    scanner.take(":");
    scanner.numbers();
  }

  #unit(): void {
    const scanner = this.#scanner;
    const { at } = scanner;
    const category = scanner.word("a kind of unit");
    scanner.word("a unit's name");
    this.#builder.unit(category, scanner.numbers()[0], at);
  }

  /** Reads a statement other than a node, if one comes next. */
  #statement(): boolean {
    const scanner = this.#scanner;
    const { at } = scanner;
    if (scanner.takeWord("ROUTE")) this.#route(at);
    else if (scanner.takeWord("PROTO")) this.#prototype(at);
    else if (scanner.takeWord("EXTERNPROTO")) this.#externalPrototype(at);
    else if (scanner.takeWord("IMPORT")) this.#builder.import(this.#renamed(this.#dotted("a node's name")[1]), at);
    else if (scanner.takeWord("EXPORT")) this.#renamed(scanner.word("a node's name"));
    else return false;
    return true;
  }

  #route(at: number): void {
    const [fromNode, fromField] = this.#dotted("a field's name");
    if (!this.#scanner.takeWord("TO")) this.#scanner.unexpected("TO");
    const [toNode, toField] = this.#dotted("a field's name");
    this.#builder.route({ fromNode, fromField, toNode, toField }, at);
  }

  #dotted(expected: string): [string, string] {
    const node = this.#scanner.word("a node's name");
    this.#scanner.expect(".");
    return [node, this.#scanner.word(expected)];
  }

  #renamed(name: string): string {
    const scanner = this.#scanner;
    const newName = scanner.takeWord("AS") ? scanner.word("a name") : name;
    if (scanner.takeWord("DESCRIPTION")) scanner.string();
    return newName;
  }

  #prototype(at: number): void {
    const scanner = this.#scanner;
    this.#interface(at, true);
    scanner.expect("{");
    while (!scanner.take("}")) if (!this.#statement()) this.#node('a node or "}"');
    this.#builder.endPrototype("prototype");
  }

  #externalPrototype(at: number): void {
    this.#interface(at, false);
    this.#value(this.#builder.fieldType("MFString", at), "url");
    this.#builder.endPrototype("external");
  }

  #interface(at: number, hasValues: boolean): void {
    const scanner = this.#scanner;
    this.#builder.beginPrototype(scanner.word("a prototype's name"), at);
    scanner.expect("[");
    while (!scanner.take("]")) {
      if (!this.#declaration(hasValues)) scanner.unexpected(`a field's declaration or "]"`);
    }
  }

  /** Reads a field's declaration, if one comes next. It belongs to `node`, or else to the open prototype. */
  #declaration(hasValues: boolean, node?: NodeTemplate): boolean {
    const scanner = this.#scanner;
    const word = scanner.peekWord();
    const access = ACCESSES.get(word);
    if (!access) return false;
    scanner.takeWord(word);
    const { at } = scanner;
    const type = this.#builder.fieldType(scanner.word("a field type"), at);
    const name = scanner.word("a field's name");
    const tied = node && scanner.takeWord("IS");
    const initial = hasValues && !tied && holdsValue({ access }) ? this.#value(type, name) : type.empty;
    this.#builder.declare({ name, access, type, initial }, node, at);
    if (tied) this.#builder.tie(node, name, scanner.word("a field's name"), at);
    return true;
  }

  #node(expected = "a node"): void {
    const scanner = this.#scanner;
    const builder = this.#builder;
    const { at } = scanner;
    if (scanner.takeWord("NULL")) return;
    if (scanner.takeWord("USE")) {
      builder.use(this.#nodeName());
      return;
    }
    const name = scanner.takeWord("DEF") ? this.#nodeName() : undefined;
    if (scanner.atNumber) scanner.unexpected(expected);
    const typeName = scanner.word(expected);
    scanner.expect("{");
    const node = builder.beginNode(builder.nodeType(typeName, at), name, at);
    while (!scanner.take("}")) if (!this.#statement() && !this.#declaration(true, node)) this.#field(node);
    builder.endNode(node, at);
  }

  // Exporters write names such as Cube.001. The grammar forbids the dot, and no ROUTE can name such a node,
  // but the file is still read.
  #nodeName(): string {
    const scanner = this.#scanner;
    let name = scanner.word("a node's name");
    while (scanner.take(".")) {
      name += `.${scanner.word("a node's name")}`;
      this.#builder.checkName(name, scanner.at);
    }
    return name;
  }

  #field(node: NodeTemplate): void {
    const scanner = this.#scanner;
    const { at } = scanner;
    const name = scanner.word(`a field's name or "}"`);
    const field = this.#builder.fieldOf(node, name);
    if (scanner.takeWord("IS")) this.#builder.tie(node, name, scanner.word("a field's name"), at);
    else if (!field) this.#untypedValue();
    else if (field.type.element === "node") this.#nodes();
    else node.values.set(field.name, readValue(scanner, field.type, name));
  }

  #value(type: FieldType, name: string): Value {
    if (type.element !== "node") return readValue(this.#scanner, type, name);
    this.#nodes();
    return type.empty;
  }

  #nodes(): void {
    const scanner = this.#scanner;
    if (!scanner.take("[")) this.#node();
    else while (!scanner.take("]")) if (!this.#statement()) this.#node('a node or "]"');
  }

  /** Passes over the value of an unknown field, but keeps the nodes in it. */
  #untypedValue(): void {
    const scanner = this.#scanner;
    if (scanner.take("[")) {
      while (!scanner.take("]")) if (!this.#literals() && !this.#statement()) this.#node('a value or "]"');
    } else if (!this.#literals()) this.#node("a value");
  }

  #literals(): boolean {
    const scanner = this.#scanner;
    const start = scanner.at;
    scanner.numbers();
    while (scanner.sees('"')) scanner.string();
    while (seesBoolean(scanner)) scanner.word("a boolean");
    return scanner.at > start;
  }
}
