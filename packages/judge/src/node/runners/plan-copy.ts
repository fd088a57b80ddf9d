import { basename, dirname } from "node:path";
import type { Build, Builder } from "../../languages/builder";
import { languageOf } from "../../languages/table";
import type { Way } from "../../setup/ways";
import { CopyPlan } from "../../system/copy-plan";

/** A path that every system can create. */
const PORTABLE_PATH = /^(?!.*[^/]{80})[^\0<>:"|?*]+$/;

/** What a built program's private copy holds. A call of the function has no `way`, because no file holds its case. */
export function planCopy(builder: Builder, built: Build, workingFolder: string, way: Way | undefined): CopyPlan {
  const { project } = builder.context;
  const plan = new CopyPlan(project, builder.files);
  plan.add(workingFolder, { kind: "folder" });
  plan.addDataFromAbove(workingFolder, built.sources.map(({ text }) => text).join("\n"), (path) => !languageOf(path));
  for (const [name, bytes] of built.outputs ?? []) plan.add(workingFolder, { kind: "file", bytes }, name);

  const given = way === undefined || project.inputFile === undefined ? [] : [project.inputFile];
  const names = way?.files ?? [];
  for (const name of way?.replacedFile ? [...given, way.replacedFile] : given) plan.replaceWithCase(basename(name));
  for (const name of [...given, ...names.filter((each) => PORTABLE_PATH.test(each))]) {
    for (const folder of [workingFolder, dirname(builder.entry.path)]) plan.add(folder, { kind: "case" }, name);
  }
  return plan;
}
