import { dirname, sep } from "node:path";
import { PYTHON_EVALUATOR } from "../../source/python";
import checkSyntax from "../hosts/check_syntax.py?raw";
import functionHost from "../hosts/function_host.py?raw";
import { type Build, type Builder, CompileError } from "./builder";

export async function buildPython(builder: Builder): Promise<Build> {
  const { project, workspace, functionNames } = builder;
  const { command, output } = await builder.findTool();
  // The command may be a launcher or a shim, which can take longer to start than the interpreter that it reports.
  const python = output.trim().split("\n").at(-1) || command;
  const entry = builder.argumentFor(project.entry);
  const check = [python, workspace.write("check_syntax.py", checkSyntax), entry];
  const message = await builder.compile(check, builder.copyForCompiler());
  if (message !== undefined) throw new CompileError(message);

  workspace.write("evaluator.py", PYTHON_EVALUATOR);
  workspace.write("program.json", JSON.stringify({ entry, functionNames }));
  // A file in a subfolder that imports from its own package works only when it is run as a module.
  const modulePath = entry.slice(0, -".py".length).split(sep);
  const imported = [...project.entry.text.matchAll(/^(?:from|import) (\w*)/gm)].map(([, name]) => name);
  const needsPackage = modulePath.length > 1 && imported.some((name) => name === "" || name === modulePath[0]);
  return {
    command: needsPackage ? [python, "-m", modulePath.join(".")] : [python, entry],
    host: { command: [python, workspace.write("function_host.py", functionHost)], requestFd: 0 },
    codeFolder: dirname(entry),
    fill: (folder) => builder.writeSources(folder),
  };
}
