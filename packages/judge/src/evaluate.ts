export { replaceLiteral } from "./setup/literals";
export { type Runnable, type Setup, setUp } from "./setup/set-up";
export { caseFilesOf, proposeWays, stdinOf, type Way } from "./setup/ways";
export { stdinFor } from "./source/inspect";
export { kataFilePaths } from "./source/kata-file";
export { PYTHON_EVALUATOR } from "./source/python";
export { SCRIPT_PARAMETERS, type ScriptOptions, ScriptSyntaxError, toScript } from "./source/script";
export { type Call, type RunnableSource, sourceRunner } from "./source/source-runner";
