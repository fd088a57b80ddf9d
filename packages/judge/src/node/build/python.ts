import { dirname } from "node:path";
import { readsInput } from "../../source/inspect";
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
  workspace.write("program.json", JSON.stringify({ entry, functionNames, readsInput: readsInput(project.entry.text) }));
  return {
    command: [python, entry],
    host: { command: [python, workspace.write("function_host.py", functionHost)], requestFd: 0 },
    codeFolder: dirname(entry),
    fill: (folder) => builder.writeSources(folder),
  };
}
