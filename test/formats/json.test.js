import * as v from "valibot";
import { expect, test } from "vitest";
import { FormatError } from "../../src/checks/format-error.js";
import { checkShape, parseJson } from "../../src/formats/json.js";

const parse = (text) => parseJson(Buffer.from(text));
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

test("nesting is allowed 256 deep, and no deeper", () => {
  expect(JSON.stringify(parse(nested(256)))).toBe(nested(256));
  expect(() => parse(nested(257))).toThrow("line 1, column 257: the nesting is deeper than the limit of 256.");
});

test("brackets in strings are not nesting, whatever is escaped before them", () => {
  const strings = ["\\", "[".repeat(300), `"${"{".repeat(300)}`];
  expect(parse(JSON.stringify(strings))).toEqual(strings);
  expect(() => parse(`["\\\\",${nested(256)}]`)).toThrow("nesting");
});

test.each([
  [" \n", /^the file is empty\.$/],
  ['{\r\n  "a": 1,\r\n}', /^line 3, column 1: invalid JSON: /],
  ['{\n"a": [1, 2', /^line 2, column 11: the JSON ends too soon/],
  ['{\n"a long name": 1,\n"b": NaN}', /^line 3, column 6: invalid JSON: Unexpected token 'N'/],
  ['{"a": "te', /the JSON ends too soon/],
  ['{\n"a":\nNaN}', /^[^\n]*invalid JSON: [^\n]*NaN[^\n]*$/],
  [Buffer.from('"caf\xe9"', "latin1"), /not valid UTF-8/],
])("%j is refused with its place and cause", (text, message) => {
  expect(() => parse(text)).toThrow(FormatError);
  expect(() => parse(text)).toThrow(message);
});

test.each([
  [{ list: [{ x: 1 }, { x: "1" }] }, "top", 'top.list[1].x must be number, but is "1".'],
  [{ list: [{}] }, undefined, "list[0].x is missing."],
  [{ list: [{ x: 1, y: 2 }] }, undefined, "list[0].y is not a known field."],
  [null, undefined, "the file must be Object, but is null."],
])("the shape of %j is faulted by its path", (value, where, message) => {
  const schema = v.object({ list: v.array(v.strictObject({ x: v.number() })) });
  expect(() => checkShape(schema, value, where)).toThrow(new FormatError(message));
});
