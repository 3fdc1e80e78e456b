import { join } from "node:path";
import ts from "typescript";
import { proofOf } from "./proof.js";

const OPTIONS = { strict: true, skipLibCheck: true, target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.NodeNext };

/** A line for each way in which the package in `folder` breaks a program that was written against `reports`. */
export function typeBreaks(reports, folder) {
  const parts = proofOf(reports);
  const path = join(folder, "proof.ts");
  const text = parts.map(({ code }) => `${code}\n`).join("");
  const host = ts.createCompilerHost(OPTIONS);
  host.readFile = (name) => (join(name) === path ? text : ts.sys.readFile(name));
  const program = ts.createProgram([path], OPTIONS, host);
  const file = program.getSourceFile(path);

  const subjects = parts.flatMap(({ code, subject }) => code.split("\n").map(() => subject));
  const breaks = new Map();
  const note = (position, message) => {
    const subject = subjects[file.getLineAndCharacterOfPosition(position).line];
    if (!breaks.has(subject)) breaks.set(subject, `${subject}: ${message}`);
  };
  for (const { start, messageText } of ts.getPreEmitDiagnostics(program, file)) {
    note(start, ts.flattenDiagnosticMessageText(messageText, "\n"));
  }

  // An object with a property too many is assignable, so the compiler does not miss an option that was removed.
  // Names are compared here: those of each argument with its parameter's, and those of each `Pair` of types.
  const checker = program.getTypeChecker();
  const compare = (node, present) => {
    const lost = lostNames(checker, checker.getTypeAtLocation(node), present);
    if (lost.length > 0) note(node.getStart(), `It no longer has ${lost.join(", ")}.`);
  };
  const visit = (node) => {
    for (const argument of node.arguments ?? []) compare(argument, checker.getContextualType(argument));
    if (ts.isTupleTypeNode(node) && node.parent.name?.text === "Pair") {
      compare(node.elements[0], checker.getTypeAtLocation(node.elements[1]));
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return [...breaks.values()];
}

/** The paths of the properties that the type `released` has at any depth, and `present` lacks. */
function lostNames(checker, released, present, outer = []) {
  if (released === present || !present || outer.includes(released)) return [];
  const objectsOf = (type) =>
    (type.isUnion() ? type.types : [type]).filter(({ flags }) => flags & ts.TypeFlags.StructuredType);
  const deeper = (...pair) => lostNames(checker, ...pair, [...outer, released]);
  const lostFrom = (old, now) => {
    if (checker.isArrayLikeType(old)) return deeper(old.getNumberIndexType(), now.getNumberIndexType());
    return old.getProperties().flatMap((property) => {
      const kept = now.getProperties().find(({ name }) => name === property.name);
      if (!kept) return now.getStringIndexType() ? [] : [property.name];
      const lost = deeper(checker.getTypeOfSymbol(property), checker.getTypeOfSymbol(kept));
      return lost.map((path) => `${property.name}.${path}`);
    });
  };
  // Each member of a union is compared with the present member that suits it best.
  return objectsOf(released).flatMap((old) => {
    const candidates = objectsOf(present).map((now) => (old === now ? [] : lostFrom(old, now)));
    return candidates.sort((a, b) => a.length - b.length)[0] ?? [];
  });
}
