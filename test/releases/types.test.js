import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { typeBreaks } from "../../scripts/releases/types.js";

// Each case has a released and a present declaration. `$` stands for a name of its own, so one compilation serves all.
const withOptions = (members) => `function $(options: $Options): void; export interface $Options { ${members} }`;
const withResult = (members) => `function $(): $Result; export interface $Result { ${members} }`;
const withProps = (value) =>
  `function $<T extends object>(target: T, props: NoInfer<$Props<T>>): void;
   export type $Props<T> = { [Name in keyof T]?: T[Name] extends number ? ${value} : never };`;

const BREAKS = [
  ["a removed function", "function $(): void;", "function $Other(): void;"],
  ["a removed type", "type $ = 1;", "type $Other = 1;"],
  ["a removed class", "class $ {}", "class $Other {}"],
  ["a class that is left as a type", "class $ {}", "interface $ {}"],
  ["a removed method", "class $ { go(): void; }", "class $ {}"],
  ["a removed static method", "class $ { static go(): void; }", "class $ { go(): void; }"],
  ["a removed setter", "class $ { get x(): number; set x(x: number); }", "class $ { get x(): number; }"],
  ["a removed base class", "class $ extends Error {}", "class $ {}"],
  ["a removed overload", "function $(a: 1): void; export function $(a: 2): void;", "function $(a: 1): void;"],
  ["a removed argument", "function $(a: 1, b?: 2): void;", "function $(a: 1): void;"],
  ["a removed option", withOptions("a?: 1; b?: 2;"), withOptions("a?: 1;")],
  ["a removed inner option", withOptions("list: { a?: 1; b?: 2 }[];"), withOptions("list: { a?: 1 }[];")],
  ["a removed unnamed option", "function $(o?: { a?: 1; b?: 2 }): void;", "function $(o?: { a?: 1 }): void;"],
  ["a removed part of a result", withResult("readonly a: 1; readonly b?: 2;"), withResult("readonly a: 1;")],
  ["a removed choice", 'type $ = "a" | "b";', 'type $ = "a";'],
  ["a narrowed argument", "function $(a: number | string): void;", "function $(a: number): void;"],
  ["a narrowed argument of a method", "class $ { go(a: 1 | 2): this; }", "class $ { go(a: 1): this; }"],
  ["a narrowed argument of a constructor", "class $ { constructor(a: 1 | 2); }", "class $ { constructor(a: 1); }"],
  ["a narrowed option", withOptions("readonly a?: 1 | 2;"), withOptions("readonly a?: 1;")],
  ["a narrowed computed type", withProps("number | string"), withProps("number")],
  ["a new required argument", "class $ {}", "class $ { constructor(a: 1); }"],
  ["an argument that became required", "function $(a?: 1): void;", "function $(a: 1 | undefined): void;"],
  ["a list that may no longer be empty", "function $(...a: 1[]): void;", "function $(b: 1, ...a: 1[]): void;"],
  ["a new required option", withOptions("a?: 1;"), withOptions("a?: 1; b: 2;")],
  ["a result that may be missing", withResult("readonly a: 1;"), withResult("readonly a?: 1;")],
  ["a handler that is told less", "function $(f: (a: 1) => void): void;", "function $(f: () => void): void;"],
];

const OVERLOADED = "function $(...a: 1[]): 1; export function $(...a: 2[]): 2;";

const ADDITIONS = [
  ["no change", withProps("number"), withProps("number")],
  ["no change to overloaded lists", OVERLOADED, OVERLOADED],
  ["a new optional argument", "function $(a: 1): void;", "function $(a: 1, b?: 2): void;"],
  ["a renamed, wider argument", "function $(a: 1): void;", "function $(b: 1 | 2): void;"],
  ["a new option, and a wider one", withOptions("a?: 1;"), withOptions("a?: 1 | 2; b?: 2;")],
  ["a wider computed type", withProps("number"), withProps("number | string")],
  ["a new part of a result", withResult("a: 1;"), withResult("a: 1; b: 2;")],
  ["a handler that is told more", "function $(f: (a: 1) => void): void;", "function $(f: (a: 1, b: 2) => void): void;"],
  [
    "a method that moved to a base",
    "class $ { go(): this; }",
    "class $Base { go(): this; } export class $ extends $Base {}",
  ],
];

const CASES = [...BREAKS, ...ADDITIONS];
const nameOf = (title) => `Case${CASES.findIndex(([each]) => each === title)}_`;
const declarations = (side) => CASES.map((each) => `export ${each[side].replaceAll("$", nameOf(each[0]))}\n`).join("");

let breaks;
beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), "escapement-"));
  writeFileSync(join(folder, "package.json"), '{ "name": "sample", "type": "module", "exports": "./index.js" }');
  writeFileSync(join(folder, "index.d.ts"), declarations(2));
  const values = CASES.filter(([, released]) => !released.startsWith("type")).map(([title]) => `- ${nameOf(title)}\n`);
  const report = (code) => `\`\`\`ts\n${code}\`\`\`\n`;
  breaks = typeBreaks({ sample: report(declarations(1)) + values.join(""), "sample/gone": report("") }, folder);
  return () => rmSync(folder, { recursive: true });
});

const breaksOf = (title) => breaks.filter((line) => line.match(/^sample: (?:new )?(Case\d+_)/)?.[1] === nameOf(title));

test.each(BREAKS)("%s breaks a release", (title) => {
  expect(breaksOf(title)).not.toEqual([]);
});

test.each(ADDITIONS)("%s does not", (title) => {
  expect(breaksOf(title)).toEqual([]);
});

test("a removed entry point breaks a release, and nothing else is blamed", () => {
  expect(breaks.filter((line) => !line.includes("Case"))).toEqual([
    expect.stringMatching(/^sample\/gone: Cannot find/),
  ]);
});

test("a break names the entry point, the item and what was lost", () => {
  const title = "a removed inner option";
  expect(breaksOf(title)).toContain(`sample: ${nameOf(title)}: It no longer has list.b.`);
});
