import { dirname, join, relative, sep } from "node:path";
import { foldersAbove, isInside } from "../../system/list";
import type { Build, Builder } from "../builder";
import { SHARED_MODULES } from "./modules";
import checkSyntax from "./process/check_syntax.py?raw";
import host from "./process/host.py?raw";
import runProgram from "./process/run_program.py?raw";

export async function buildPython(builder: Builder): Promise<Build> {
  const { workspace, functionNames } = builder.context;
  const python = await builder.findTool();
  const name = builder.argumentFor(builder.entry);
  await builder.compile([python, workspace.write("check_syntax.py", checkSyntax), name]);

  for (const [module, text] of Object.entries(SHARED_MODULES)) workspace.write(module, text);
  const root = packageRoot(builder);
  const entry = root === undefined ? name : relative(root, builder.entry.path);
  const module = root === undefined ? "-" : entry.slice(0, -".py".length).replaceAll(sep, ".");
  return {
    command: [python, workspace.write("run_program.py", runProgram), entry, module],
    host: [python, workspace.write("host.py", host), entry, module, ...functionNames],
    sources: builder.namedFiles(),
    workingFolder: root,
  };
}

/** A file that imports from its own package works only as a module, run from the folder above that package. */
function packageRoot({ entry, context: { project } }: Builder): string | undefined {
  const folder = dirname(entry.path);
  const imported = new Set([...entry.text.matchAll(/^(?:from|import) (\w*)/gm)].map(([, name = ""]) => name));
  const has = (parent: string, name: string): boolean =>
    name !== "" && [name, `${name}.py`].some((each) => project.contents.has(join(parent, each)));
  let root = imported.has("") ? dirname(folder) : undefined;
  for (const above of foldersAbove(folder).filter((each) => isInside(each, project.folder))) {
    if ([...imported].some((name) => has(above, name) && !has(folder, name))) return above;
    if (root === above && has(above, "__init__")) root = dirname(above);
  }
  return root;
}
