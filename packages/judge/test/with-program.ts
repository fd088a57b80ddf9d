import { languageOf } from "../src";
import { startsOf } from "../src/languages/builds";
import { buildSource } from "../src/node/runners/source";
import { readProject } from "../src/node/sources/project";
import { Workspace } from "../src/system/workspace";
import { echo, skipWithout, write } from "./scratch";

export const LIMITS = { milliseconds: 30_000, outputBytes: 1e6 };
const { signal } = new AbortController();

/** Gives `work` a function that runs the first of some files on a case, on standard input. */
export async function withProgram(files, skip, work) {
  const source = write(files);
  const language = languageOf(source);
  skipWithout(language.id, skip);
  const [project, workspace] = [readProject({ source }), new Workspace(false)];
  try {
    const entry = {
      language,
      files: project.sources,
      start: startsOf(language, project.sources[0])[0],
      name: "main",
      label: "main",
    };
    const context = { project, workspace, functionNames: [], usesHosts: true, signal, tools: new Map() };
    const program = await buildSource(echo, entry, context, 1);
    await work((input, mode, limits = LIMITS) => program.run(program.ways[0], input, limits, signal, mode));
  } finally {
    workspace.close();
  }
}
