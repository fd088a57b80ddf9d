import { randomUUID } from "node:crypto";
import { sep } from "node:path";
import { type Build, type Builder, CompileError } from "../builder";
import type { SourceFile } from "../source-file";
import { compile, compileNeighbour } from "./compile";
import { JAVASCRIPT_EVALUATOR } from "./environment";
import globalsSnapshot from "./globals-snapshot.cjs?raw";
import callFunction from "./process/call-function.cjs?raw";
import errors from "./process/errors.cjs?raw";
import host from "./process/host.cjs?raw";
import preload from "./process/preload.cjs?raw";
import runProgram from "./process/run-program.cjs?raw";
import runTypeScript from "./process/run-typescript.cjs?raw";
import standIns from "./process/stand-ins.cjs?raw";
import timers from "./process/timers.cjs?raw";
import { isTypeScript, type SourceText } from "./script";

/** What the files that our commands name require. All are written to one folder. */
const REQUIRED = {
  "call-function.cjs": callFunction,
  "errors.cjs": errors,
  "evaluator.cjs": JAVASCRIPT_EVALUATOR,
  "globals-snapshot.cjs": globalsSnapshot,
  "run-program.cjs": runProgram,
  "stand-ins.cjs": standIns,
  "timers.cjs": timers,
};

/**
 * In a new process, a JavaScript program is run by Node.js as it is. TypeScript, and all that runs in a host, is compiled
 * to scripts for our own evaluator.
 */
export async function buildJavaScript(builder: Builder): Promise<Build> {
  const { workspace, functionNames } = builder.context;
  const textOf = (file: SourceFile): SourceText => ({ name: builder.nameOf(file), text: file.text });
  const script = await compile(textOf(builder.entry), functionNames);
  if ("syntaxError" in script) throw new CompileError(script.syntaxError.text, script.syntaxError.line);
  const isCompiled = isTypeScript(script.name);
  const sources = builder.namedFiles();
  const neighbours = (isCompiled || functionNames.length > 0 ? builder.files : sources).slice(1).map(textOf);
  const scripts = [script, ...(await Promise.all(neighbours.map(compileNeighbour)))];
  const program = workspace.write(
    `${randomUUID()}.json`,
    JSON.stringify({ scripts, functionNames, hasPureModules: !isCompiled }),
  );

  // This hides any package.json above the temporary folder, so Node.js tells a module from a script by its syntax.
  workspace.write("../package.json", "{}");
  for (const [name, text] of Object.entries(REQUIRED)) workspace.write(name, text);
  const node = [process.execPath, "--disable-warning=MODULE_TYPELESS_PACKAGE_JSON"];
  const target = isCompiled
    ? [workspace.write("run-typescript.cjs", runTypeScript), program]
    : [`.${sep}${script.name}`];
  return {
    command: [...node, "--require", workspace.write("preload.cjs", preload), ...target],
    host: [...node, workspace.write("host.cjs", host), program],
    sources,
  };
}
