// Writes a TypeScript program that uses all of a released API, as its reports declare it, on the present package.
// Interfaces and type aliases keep their released text, and stand for what a user wrote. Classes are the present ones,
// since only the package makes their instances.
import ts from "typescript";

const { Abstract, NonPublicAccessibilityModifier, Readonly, Static } = ts.ModifierFlags;
const is = (node, flags) => (ts.getCombinedModifierFlags(node) & flags) !== 0;
const isExported = (node) => node.getText().startsWith("export ");

const PRELUDE = `
type Sample = { x: number; name: string; list: number[]; turn: { x: number; y: number; z: number; w: number } };
declare function some<Value>(): Value;`;

/**
 * `reports` maps each entry point to its API report. The result is the program's parts in order, each with its `code`
 * and the `subject` that is broken if that code does not compile.
 */
export function proofOf(reports) {
  const declarations = new Map();
  const uses = [{ subject: "the proof", code: PRELUDE }];
  for (const [index, [entry, report]] of Object.entries(reports).entries()) {
    const present = `entry${index}`;
    const use = (name, code) => uses.push({ subject: `${entry}: ${name}`, code });
    declarations.set(entry, { subject: entry, code: `import * as ${present} from "${entry}";` });
    const values = Array.from(report.matchAll(/^- (\S+)$/gm), ([, name]) => name);
    for (const name of values) use(name, `${present}.${name};`);

    const [, code] = report.match(/```ts([\s\S]*)```/);
    for (const node of ts.createSourceFile("report.ts", code, ts.ScriptTarget.Latest, true).statements) {
      // Several entry points may export one item, and it is declared once.
      const subject = `${entry}: ${node.name?.text ?? "an import"}`;
      declarations.set(node.getText(), { subject, code: declarationOf(node, entry) });
      if (isExported(node)) for (const [name, code] of usesOf(node, present, values)) use(name, code);
    }
  }
  return [...declarations.values(), ...uses];
}

/** What lets the released signatures mention `node`. */
function declarationOf(node, entry) {
  if (ts.isFunctionDeclaration(node) || ts.isVariableStatement(node)) return "";
  // A marker such as "~tweenProps" looks like a result, but says what `tween` takes, which may widen.
  if (!ts.isClassDeclaration(node)) return node.getText().replace(/"~\w+Props":/g, "$& any |");
  return isExported(node) ? `import type { ${node.name.text} } from "${entry}";` : `declare ${node.getText()}`;
}

function* usesOf(node, present, values) {
  if (ts.isVariableStatement(node)) {
    const [{ name, type }] = node.declarationList.declarations;
    yield [name.text, `${present}.${name.text} satisfies ${type.getText()};`];
    return;
  }
  const name = node.name.text;
  const value = `${present}.${name}`;
  if (ts.isFunctionDeclaration(node)) {
    yield [name, calls(value, node)];
    return;
  }
  const typeArguments = node.typeParameters ? `<${node.typeParameters.map(({ name }) => name.text)}>` : "";
  const within = (code) => scope(node, `type Self = ${value}${typeArguments}; ${code}`);
  const released = name + typeArguments;
  if (ts.isTypeAliasDeclaration(node)) yield [name, within(`some<${released}>() satisfies Self;`)];
  if (ts.isClassDeclaration(node)) {
    for (const { types } of node.heritageClauses ?? []) {
      yield [name, within(`some<Self>() satisfies ${types[0].getText()};`)];
    }
    const isMade = !is(node, Abstract) && !node.heritageClauses && !node.members.some(ts.isConstructorDeclaration);
    if (isMade && values.includes(name)) yield [name, `new ${value}();`];
  } else yield [name, within(`type Pair = [${released}, Self];`)];

  for (const member of node.members ?? []) {
    if (is(member, NonPublicAccessibilityModifier)) continue;
    if (ts.isConstructorDeclaration(member)) yield [`new ${name}`, within(calls(`new ${value}`, member))];
    if (!member.name) continue;
    const access = `${is(member, Static) ? value : "some<Self>()"}[${JSON.stringify(member.name.text)}]`;
    yield [`${name}.${member.name.text}`, within(memberUses(access, member))];
  }
}

function memberUses(access, member) {
  if (ts.isMethodDeclaration(member) || ts.isMethodSignature(member)) return calls(`${access}!`, member);
  if (ts.isSetAccessor(member)) return `${access} = some<${member.parameters[0].type.getText()}>();`;
  const written = member.type?.getText() ?? member.initializer.getText();
  const type = member.questionToken ? `(${written}) | undefined` : written;
  // An interface may be a set of options, which can widen. If it is a result, the call that gives it checks the reading.
  const read = ts.isClassDeclaration(member.parent) ? `${access} satisfies ${type};` : "";
  return ts.isGetAccessor(member) || is(member, Readonly) ? read : `${read} ${access} = some<${type}>();`;
}

/** A call for each number of arguments that `signature` took. */
function calls(callee, signature) {
  const { parameters, type } = signature;
  const values = parameters.map(
    ({ dotDotDotToken, type }) => `${dotDotDotToken ? "..." : ""}some<${type.getText()}>()`,
  );
  const required = parameters.filter(({ questionToken, dotDotDotToken }) => !questionToken && !dotDotDotToken).length;
  const result = type?.getText().replace(/^this$/, "Self") ?? "void";
  const check = result === "void" ? "" : ` satisfies ${result}`;
  const lines = [];
  for (let count = required; count <= values.length; count++) {
    // A spread list may be empty already. Leaving it out could pick another overload, or go against a generic list.
    if (!parameters[count]?.dotDotDotToken) lines.push(`${callee}(${values.slice(0, count)})${check};`);
  }
  return scope(signature, lines.join(" "));
}

/**
 * Puts `code` where the type parameters of `node` are known. They are given a plain type where that is possible, because
 * TypeScript can compare two computed types, such as the old and the new `TweenProps`, only for a given argument.
 */
function scope({ typeParameters = [], type: result }, code) {
  const aliases = [];
  const generic = [];
  for (const { name, constraint } of typeParameters) {
    const limit = constraint?.getText() ?? "object";
    if (limit === "object") aliases.push(`type ${name.text} = Sample;`);
    else if (/^[A-Z]\w+$/.test(limit) && result?.getText() !== name.text) aliases.push(`type ${name.text} = ${limit};`);
    else generic.push(`${name.text} extends ${limit}`);
  }
  return `{ ${aliases.join(" ")} ${generic.length > 0 ? `<${generic}>` : ""}() => { ${code} }; }`;
}
