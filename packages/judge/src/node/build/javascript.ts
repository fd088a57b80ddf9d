import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { languageOf } from "../../languages/table";
import { SCRIPT_PARAMETERS, ScriptSyntaxError, toScript } from "../../source/script";
import { linkFolder } from "../files/private-copy";
import blockingOutput from "../hosts/blocking-output.cjs?raw";
import functionHost from "../hosts/function-host.cjs?raw";
import loader from "../hosts/loader.cjs?raw";
import runProgram from "../hosts/run-program.cjs?raw";
import type { SourceFile } from "../sources/source-file";
import { type Build, type Builder, CompileError } from "./builder";

/**
 * A whole JavaScript program is run by Node.js as it is. TypeScript, and a file whose function is called, are converted
 * to scripts that our own loader runs.
 */
export function buildJavaScript(builder: Builder): Build {
  const { project, workspace, functionNames } = builder;
  const { entry, files } = project;
  const isTypeScript = project.language.id === "typescript";
  const entryScript = compile(builder, entry);
  const node = [
    process.execPath,
    "--disable-warning=MODULE_TYPELESS_PACKAGE_JSON",
    "--require",
    workspace.write("blocking-output.cjs", blockingOutput),
  ];
  if (isTypeScript || functionNames.length > 0) {
    const neighbours = files.slice(1).map((file) => [builder.nameOf(file), compileNeighbour(builder, file)]);
    const scripts = [[builder.nameOf(entry), entryScript], ...neighbours];
    workspace.write("program.json", JSON.stringify(scripts));
    workspace.write("loader.cjs", loader);
  }
  // This hides any package.json above the temporary folder, so Node.js tells a module from a script by its syntax.
  workspace.write("../package.json", "{}");
  const packages = findPackages(project.folder);
  if (packages !== undefined) linkFolder(packages, join(workspace.folder, "node_modules"));
  return {
    command: [...node, isTypeScript ? workspace.write("run-program.cjs", runProgram) : builder.argumentFor(entry)],
    host: { command: [...node, workspace.write("function-host.cjs", functionHost)], requestFd: 3 },
    codeFolder: dirname(builder.nameOf(entry)),
    fill: (folder) => builder.writeSources(folder),
  };
}

/** A file as a function expression, with each line where it was. It is async if it is the entry, or uses `await`. */
function compile(builder: Builder, file: SourceFile): string {
  const name = builder.nameOf(file);
  const isEntry = file === builder.project.entry;
  try {
    const body = toScript(file.text, {
      isTypeScript: languageOf(name)?.id === "typescript",
      functionNames: isEntry ? builder.functionNames : [],
    });
    const wrap = (keywords: string): string => {
      const script = `(${keywords} (${SCRIPT_PARAMETERS}) {${body}\n})`;
      new Script(script, { filename: name });
      return script;
    };
    try {
      return wrap(isEntry ? "async function" : "function");
    } catch {
      return wrap("async function");
    }
  } catch (error) {
    const { message, stack = "" } = error as Error;
    const isLocated = error instanceof ScriptSyntaxError;
    const line = isLocated ? error.line : Number(/:(\d+)\n/.exec(stack)?.[1] ?? 1);
    const text = file.text.split("\n")[line - 1]?.trimEnd() ?? "";
    const caret = isLocated && text !== "" ? [`${text.slice(0, error.column - 1).replace(/\S/g, " ")}^`] : [];
    throw new CompileError([`${name}:${line}: SyntaxError: ${message}`, text, ...caret].join("\n"));
  }
}

/** A neighbour that does not compile matters only if it is loaded. */
function compileNeighbour(builder: Builder, file: SourceFile): string {
  const parse = `JSON.parse(${JSON.stringify(file.text)})`;
  if (languageOf(file.path) === undefined) return `((exports, require, module) => { module.exports = ${parse}; })`;
  try {
    return compile(builder, file);
  } catch (error) {
    return `(() => { throw new Error(${JSON.stringify((error as Error).message)}); })`;
  }
}

/** The nearest `node_modules`, which Node.js would search first. */
function findPackages(folder: string): string | undefined {
  const packages = join(folder, "node_modules");
  if (existsSync(packages)) return packages;
  return dirname(folder) === folder ? undefined : findPackages(dirname(folder));
}
