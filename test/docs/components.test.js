// @vitest-environment jsdom
// Runs the ```jsx blocks of the docs. Those of testing.md are tests themselves, and each of react.md is a component.
import { readFileSync } from "node:fs";
import * as escapement from "escapement";
import * as dom from "escapement/dom";
import * as adapter from "escapement/react";
import * as react from "react";
import * as runtime from "react/jsx-runtime";
import * as reactDom from "react-dom";
import * as client from "react-dom/client";
import ts from "typescript";
import * as vitest from "vitest";

const { describe, expect, onTestFinished, test, vi } = vitest;

const modules = {
  escapement,
  "escapement/dom": dom,
  "escapement/react": adapter,
  react,
  "react/jsx-runtime": runtime,
  "react-dom": reactDom,
  "react-dom/client": client,
  vitest,
};

const blocksOf = (page) =>
  Array.from(readFileSync(page, "utf8").matchAll(/^```jsx\n([\s\S]*?)^```/gm), ([, code]) => code);

function evaluate(code) {
  const compilerOptions = { jsx: "react-jsx", module: "commonjs", target: "es2022" };
  const { outputText } = ts.transpileModule(code, { compilerOptions, fileName: "block.jsx" });
  const exports = {};
  new Function("require", "exports", outputText)((name) => modules[name], exports);
  return exports;
}

const [toast, ...suites] = blocksOf("docs/testing.md");
modules["./toast.jsx"] = evaluate(toast);
describe.each(suites.map((code, index) => [index + 1, code]))(
  "testing.md, example %i",
  (_, code) => void evaluate(code),
);

test("each component of react.md mounts, takes a click, renders again, and unmounts without an error", () => {
  globalThis.IS_REACT_ACT_ENVIRONMENT = true;
  const errors = vi.spyOn(console, "error");
  onTestFinished(() => errors.mockRestore());
  const texts = blocksOf("docs/react.md").map((code) => {
    const page = document.body.appendChild(document.createElement("div"));
    const root = client.createRoot(page);
    const component = evaluate(code).default;
    const render = () => root.render(react.createElement(react.StrictMode, null, react.createElement(component)));
    react.act(render);
    react.act(() => page.firstChild.click());
    react.act(render);
    const { textContent } = page;
    react.act(() => root.unmount());
    return textContent;
  });
  expect(texts).toEqual(["Good morning", "Play", "Saved", "SouthEastNorth", ""]);
  expect(errors).not.toHaveBeenCalled();
});
