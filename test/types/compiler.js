import { fileURLToPath } from "node:url";
import ts from "typescript";

const OPTIONS = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  lib: ["lib.es2023.d.ts", "lib.dom.d.ts"],
  types: ["node"],
};

/**
 * Checks TypeScript modules strictly against the built package's declarations, which is what users get. It gives a
 * function from a module's index to its error messages.
 */
export function typeChecker(sources, extraOptions) {
  const options = { ...OPTIONS, ...extraOptions };
  const paths = sources.map((_, index) =>
    fileURLToPath(new URL(`module-${index}.ts`, import.meta.url)).replaceAll("\\", "/"),
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => sources[paths.indexOf(path)] ?? ts.sys.readFile(path);
  const program = ts.createProgram(paths, options, host);
  return (index) => {
    const file = program.getSourceFile(paths[index]);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ start, messageText }) =>
        `line ${file.getLineAndCharacterOfPosition(start).line + 1}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`,
    );
  };
}

export function withoutTypes(source) {
  return ts.transpile(source, { target: OPTIONS.target, module: ts.ModuleKind.ESNext });
}
