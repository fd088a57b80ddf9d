import { dirname, join, relative, sep } from "node:path";
import { type Build, type Builder, CompileError } from "../node/build/builder";
import { isInside } from "../node/files/list";
import { preparePython } from "../node/hosts/python";

export async function buildPython(builder: Builder): Promise<Build> {
  const { entry, workspace, context } = builder;
  const python = await builder.findTool();
  const name = builder.argumentFor(entry);
  const { syntaxCheck, program, host } = preparePython(workspace, python, name, context.functionNames);
  const message = await builder.compile(syntaxCheck);
  if (message !== undefined) throw new CompileError(message);

  const sources = builder.namedFiles();
  const root = packageRoot(builder);
  if (root === undefined) return { command: program([name]), host, sources };
  const path = relative(root, entry.path);
  const fromRoot = preparePython(workspace, python, path, context.functionNames);
  const module = path.slice(0, -".py".length).replaceAll(sep, ".");
  return { command: fromRoot.program(["-m", module]), host: fromRoot.host, sources, workingFolder: root };
}

/** A file that imports from its own package works only as a module, run from the folder above that package. */
function packageRoot({ entry, context: { project } }: Builder): string | undefined {
  const folder = dirname(entry.path);
  const imported = new Set([...entry.text.matchAll(/^(?:from|import) (\w*)/gm)].map(([, name = ""]) => name));
  const has = (parent: string, name: string): boolean =>
    name !== "" && [name, `${name}.py`].some((each) => project.contents.has(join(parent, each)));
  let root = imported.has("") ? dirname(folder) : undefined;
  for (
    let above = dirname(folder);
    isInside(above, project.folder) && above !== dirname(above);
    above = dirname(above)
  ) {
    if ([...imported].some((name) => has(above, name) && !has(folder, name))) return above;
    if (root === above && has(above, "__init__")) root = dirname(above);
  }
  return root;
}
