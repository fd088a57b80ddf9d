import { randomUUID } from "node:crypto";
import { sep } from "node:path";
import { compile, compileNeighbour } from "../../evaluate/javascript/compile";
import { JAVASCRIPT_EVALUATOR } from "../../evaluate/javascript/environment";
import { isTypeScript, type NotCompiled, type SourceText } from "../../evaluate/javascript/script";
import type { Workspace } from "../files/workspace";
import type { HostCommand } from "./function-host";
import errors from "./javascript/errors.cjs?raw";
import functionHost from "./javascript/function-host.cjs?raw";
import preload from "./javascript/preload.cjs?raw";
import runProgram from "./javascript/run-program.cjs?raw";

/** The commands that run JavaScript or TypeScript, from the working folder of its private copy. */
export interface JavaScriptCommands {
  /** Runs it as a whole program. */
  readonly program: string[];
  readonly host: HostCommand;
}

/**
 * A whole JavaScript program is run by Node.js as it is. TypeScript, and a file whose function is called, are compiled
 * to scripts for our own evaluator. The first of `files` is the entry.
 */
export async function prepareJavaScript(
  workspace: Workspace,
  files: readonly SourceText[],
  functionNames: readonly string[],
): Promise<JavaScriptCommands | NotCompiled> {
  const [entry, ...neighbours] = files as [SourceText, ...SourceText[]];
  const script = await compile(entry, functionNames);
  if ("syntaxError" in script) return script;
  const isCompiled = isTypeScript(entry.name);
  const needed = isCompiled || functionNames.length > 0 ? neighbours : [];
  const scripts = [script, ...(await Promise.all(needed.map(compileNeighbour)))];
  const program = workspace.write(`${randomUUID()}.json`, JSON.stringify({ scripts, functionNames }));

  // This hides any package.json above the temporary folder, so Node.js tells a module from a script by its syntax.
  workspace.write("../package.json", "{}");
  workspace.write("evaluator.cjs", JAVASCRIPT_EVALUATOR);
  workspace.write("errors.cjs", errors);
  const node = [process.execPath, "--disable-warning=MODULE_TYPELESS_PACKAGE_JSON"];
  const target = isCompiled ? [workspace.write("run-program.cjs", runProgram), program] : [`.${sep}${entry.name}`];
  return {
    program: [...node, "--require", workspace.write("preload.cjs", preload), ...target],
    host: { command: [...node, workspace.write("function-host.cjs", functionHost), program], requestFd: 3 },
  };
}
