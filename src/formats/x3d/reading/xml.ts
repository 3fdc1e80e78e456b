import { XmlElement } from "@rgrove/parse-xml";
import type { MemoryBudget } from "../../memory-budget.js";
import type { Document, NodeTemplate, NodeType } from "../document.js";
import type { FieldType, Value } from "../field-types.js";
import { ACCESSES } from "../fields.js";
import { quote } from "../quote.js";
import { DocumentBuilder } from "./document-builder.js";
import { readAttribute } from "./read-value.js";
import { parseXmlTree } from "./xml-tree.js";

const NOT_A_FIELD = /^(?:DEF|USE|containerField|class|id|style|xmlns|.*:.*)$/;

/** Parses the XML encoding of X3D. A fault is placed at the start of its element. */
export function parseXmlScene(text: string, budget: MemoryBudget): Document {
  return new XmlParser(text, budget).file(parseXmlTree(text, budget));
}

class XmlParser {
  readonly #builder: DocumentBuilder;

  constructor(text: string, budget: MemoryBudget) {
    this.#builder = new DocumentBuilder(text, budget);
  }

  file(root: XmlElement): Document {
    if (root.name !== "X3D") this.#fail(root, `the root element must be X3D, but is ${quote(root.name)}.`);
    for (const { attributes, start } of childrenOf(root, "head").flatMap((head) => childrenOf(head, "unit"))) {
      this.#builder.unit(attributes.category, Number(attributes.conversionFactor), start);
    }
    const scenes = childrenOf(root, "Scene");
    if (scenes.length === 0) this.#fail(root, "the X3D element has no Scene in it.");
    for (const scene of scenes) this.#statements(scene);
    return this.#builder.finish();
  }

  #statements(parent: XmlElement): void {
    for (const element of childrenOf(parent)) this.#statement(element);
  }

  #statement(element: XmlElement): void {
    const builder = this.#builder;
    const { name, attributes, start } = element;
    if (name === "ROUTE") this.#route(element);
    else if (name === "ProtoDeclare") this.#prototype(element);
    else if (name === "ExternProtoDeclare") this.#externalPrototype(element);
    else if (name === "IMPORT") builder.import(this.#importedName(element), start);
    else if (attributes.USE) builder.use(attributes.USE);
    else if (name === "ProtoInstance")
      this.#node(element, builder.nodeType(this.#required(element, "name"), start, true));
    else if (name !== "EXPORT") this.#node(element, builder.nodeType(name, start));
  }

  // Older files, and some exporters today, write exportedDEF for importedDEF.
  #importedName(element: XmlElement): string {
    const { AS, importedDEF, exportedDEF } = element.attributes;
    return AS || importedDEF || exportedDEF || this.#required(element, "importedDEF");
  }

  #route(element: XmlElement): void {
    const [fromNode, fromField, toNode, toField] = ["fromNode", "fromField", "toNode", "toField"].map((name) =>
      this.#required(element, name),
    );
    this.#builder.route({ fromNode, fromField, toNode, toField }, element.start);
  }

  #prototype(element: XmlElement): void {
    this.#builder.beginPrototype(this.#required(element, "name"), element.start);
    for (const list of childrenOf(element, "ProtoInterface")) {
      for (const field of childrenOf(list, "field")) this.#declaration(field);
    }
    for (const body of childrenOf(element, "ProtoBody")) this.#statements(body);
    this.#builder.endPrototype("prototype");
  }

  #externalPrototype(element: XmlElement): void {
    this.#builder.beginPrototype(this.#required(element, "name"), element.start);
    for (const field of childrenOf(element, "field")) this.#declaration(field);
    this.#builder.endPrototype("external");
  }

  #declaration(element: XmlElement, node?: NodeTemplate): void {
    const name = this.#required(element, "name");
    const type = this.#builder.fieldType(this.#required(element, "type"), element.start);
    const word = this.#required(element, "accessType");
    const access = ACCESSES.get(word) ?? this.#fail(element, `${quote(word)} is not an access type.`);
    const initial = this.#value(element, element.attributes.value ?? "", type, name);
    this.#builder.declare({ name, access, type, initial }, node, element.start);
    this.#statements(element);
  }

  #node(element: XmlElement, type: NodeType): void {
    const { attributes } = element;
    const node = this.#builder.beginNode(type, attributes.DEF || undefined, element.start);
    for (const name in attributes) {
      const namesType = name === "name" && element.name === "ProtoInstance";
      if (!namesType && !NOT_A_FIELD.test(name)) this.#setField(node, name, attributes[name], element);
    }
    for (const child of childrenOf(element)) {
      if (child.name === "field") this.#declaration(child, node);
      else if (child.name === "fieldValue") this.#fieldValue(child, node);
      else if (child.name !== "IS") this.#statement(child);
    }
    // An IS may stand above the declaration of the field that it ties.
    for (const tie of childrenOf(element, "IS").flatMap((ties) => childrenOf(ties, "connect"))) {
      this.#builder.tie(node, this.#required(tie, "nodeField"), this.#required(tie, "protoField"), tie.start);
    }
    this.#builder.endNode(node, element.start);
  }

  #fieldValue(element: XmlElement, node: NodeTemplate): void {
    const { value } = element.attributes;
    if (value !== undefined) this.#setField(node, this.#required(element, "name"), value, element);
    this.#statements(element);
  }

  #setField(node: NodeTemplate, name: string, text: string, element: XmlElement): void {
    const field = this.#builder.fieldOf(node, name);
    if (!field) return;
    const { type } = field;
    const saysNothing = !type.many && type.element !== "string" && text.trim() === "";
    if (!saysNothing) node.values.set(field.name, this.#value(element, text, type, name));
  }

  #value(element: XmlElement, text: string, type: FieldType, name: string): Value {
    return type.element === "node"
      ? type.empty
      : readAttribute(text, type, name, (reason) => this.#fail(element, reason));
  }

  #required(element: XmlElement, attribute: string): string {
    return element.attributes[attribute] || this.#fail(element, `${element.name} needs the attribute ${attribute}.`);
  }

  #fail(element: XmlElement, reason: string): never {
    return this.#builder.fail(reason, element.start);
  }
}

function childrenOf(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || child.name === name),
  );
}
