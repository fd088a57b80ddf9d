import { PYTHON_EVALUATOR } from "../../evaluate/python/evaluator";
import type { Workspace } from "../files/workspace";
import type { HostCommand } from "./function-host";
import checkSyntax from "./python/check_syntax.py?raw";
import functionHost from "./python/function_host.py?raw";
import runProgram from "./python/run_program.py?raw";

/** The commands that run Python, from the working folder of its private copy. */
export interface PythonCommands {
  /** Fails, with Python's own message, if the entry does not compile. */
  readonly syntaxCheck: string[];
  /** Runs it as a whole program. `target` is the entry, or `-m` and its module's name. */
  program(target: readonly string[]): string[];
  readonly host: HostCommand;
}

export function preparePython(
  workspace: Workspace,
  python: string,
  entry: string,
  functionNames: readonly string[],
): PythonCommands {
  for (const [name, text] of Object.entries(PYTHON_EVALUATOR)) workspace.write(name, text);
  const run = (name: string, text: string): string[] => [python, workspace.write(name, text), entry];
  const program = run("run_program.py", runProgram);
  return {
    syntaxCheck: run("check_syntax.py", checkSyntax),
    program: (target) => [...program, ...target],
    host: { command: [...run("function_host.py", functionHost), ...functionNames], requestFd: 0 },
  };
}
