import { randomUUID } from "node:crypto";
import { sep } from "node:path";
import { type Build, type Builder, CompileError } from "../builder";
import type { SourceFile } from "../source-file";
import { compile, compileNeighbour } from "./compile";
import { JAVASCRIPT_EVALUATOR } from "./environment";
import errors from "./errors.cjs?raw";
import functionHost from "./function-host.cjs?raw";
import preload from "./preload.cjs?raw";
import runProgram from "./run-program.cjs?raw";
import { isTypeScript, type SourceText } from "./script";

/**
 * A whole JavaScript program is run by Node.js as it is. TypeScript, and a file whose function is called, are compiled
 * to scripts for our own evaluator.
 */
export async function buildJavaScript(builder: Builder): Promise<Build> {
  const { workspace, functionNames } = builder.context;
  const textOf = (file: SourceFile): SourceText => ({ name: builder.nameOf(file), text: file.text });
  const script = await compile(textOf(builder.entry), functionNames);
  if ("syntaxError" in script) throw new CompileError(script.syntaxError.text, script.syntaxError.line);
  const isCompiled = isTypeScript(script.name);
  const neighbours = isCompiled || functionNames.length > 0 ? builder.files.slice(1).map(textOf) : [];
  const scripts = [script, ...(await Promise.all(neighbours.map(compileNeighbour)))];
  const program = workspace.write(`${randomUUID()}.json`, JSON.stringify({ scripts, functionNames }));

  // This hides any package.json above the temporary folder, so Node.js tells a module from a script by its syntax.
  workspace.write("../package.json", "{}");
  workspace.write("evaluator.cjs", JAVASCRIPT_EVALUATOR);
  workspace.write("errors.cjs", errors);
  const node = [process.execPath, "--disable-warning=MODULE_TYPELESS_PACKAGE_JSON"];
  const target = isCompiled ? [workspace.write("run-program.cjs", runProgram), program] : [`.${sep}${script.name}`];
  return {
    command: [...node, "--require", workspace.write("preload.cjs", preload), ...target],
    host: [...node, workspace.write("function-host.cjs", functionHost), program],
    sources: builder.namedFiles(),
  };
}
