import { describeType, type FieldType, fitsCount, type Value } from "../field-types.js";
import { quote } from "../quote.js";
import { type Fail, Scanner } from "./scanner.js";

/** Reads the value of a field that holds no nodes. */
export function readValue(scanner: Scanner, type: FieldType, name: string): Value {
  const start = scanner.at;
  const bracketed = scanner.take("[");
  const elements = readElements(scanner, type);
  if (bracketed ? !scanner.take("]") : elements.length === 0) {
    scanner.unexpected(`${describeType(type)} for ${quote(name)}${bracketed ? ', and then "]"' : ""}`);
  }
  if (!fitsCount(type, elements.length)) {
    scanner.fail(`${quote(name)} (${type.name}) takes ${describeType(type)}, but has ${elements.length}.`, start);
  }
  if (type.element === "integer" && !(elements as Float64Array).every(Number.isInteger)) {
    scanner.fail(`${quote(name)} (${type.name}) takes ${describeType(type)}, but has a fraction.`, start);
  }
  return type.many || type.width > 1 ? elements.slice() : elements[0];
}

/** Reads a value that is the whole of `text`, as in an XML attribute. */
export function readAttribute(text: string, type: FieldType, name: string, fail: Fail): Value {
  if (type.name === "SFString") return text;
  if (text.trim() === "") return type.empty;
  if (type.name === "MFString" && !isQuotedList(text)) return [text];
  const scanner = new Scanner(text, fail);
  const value = readValue(scanner, type, name);
  if (!scanner.atEnd) scanner.unexpected(`${describeType(type)} for ${quote(name)}`);
  return value;
}

// Authors often leave out the inner quotes, or leave one unescaped. The text is then one string, as it stands.
function isQuotedList(text: string): boolean {
  const pieces = text.replace(/\\./g, "__").split('"');
  return pieces.length % 2 === 1 && pieces.every((piece, index) => index % 2 === 1 || !/[^\s,]/.test(piece));
}

function readElements(scanner: Scanner, { element }: FieldType): Float64Array | boolean[] | string[] {
  if (element === "string") {
    const strings: string[] = [];
    while (scanner.sees('"')) strings.push(scanner.string());
    return strings;
  }
  if (element !== "boolean") return scanner.numbers();
  const booleans: boolean[] = [];
  while (seesBoolean(scanner)) booleans.push(scanner.word("a boolean").length === "TRUE".length);
  return booleans;
}

export function seesBoolean(scanner: Scanner): boolean {
  return /^(?:true|false)$/i.test(scanner.peekWord());
}
