import { basename, join, parse, relative } from "node:path";
import { printable } from "@games/core-text";
import type { Kata, Note } from "@games/core-text/check";
import type { Limits, Outcome, RunMode } from "../../core/runner";
import type { BuildContext, Entry } from "../../languages/builder";
import { missingLibrary } from "../../languages/missing-library";
import type { SourceFile } from "../../languages/source-file";
import type { UntriedProgram } from "../../setup/set-up";
import type { TrialOutcome } from "../../setup/trial";
import { byStdin, CASE_FILE, proposeWays, type SourceChange, type Way } from "../../setup/ways";
import { remove } from "../../system/remove";
import { type Workspace, writeWithFolders } from "../../system/workspace";
import { BuiltProgram } from "./built-program";

/**
 * Builds a source, and gives the ways to run it. If it does not compile, every run says so.
 *
 * @throws InputError `missing-library`, or one of the machine's faults.
 */
export async function buildSource(
  kata: Kata,
  entry: Entry,
  context: BuildContext,
  jobs: number,
): Promise<UntriedProgram> {
  const { language, files, name } = entry;
  const { project, workspace } = context;
  const common = { name, jobs, debugPrint: language.debugPrint, notes: encodingWarnings(files[0]) };
  const original = await BuiltProgram.of(entry, context);
  if (!(original instanceof BuiltProgram)) {
    const error = missingLibrary(project, entry, original.stderr);
    if (error !== undefined) throw error;
    return { ...common, ways: [byStdin(kata)], run: async () => original };
  }

  const casePath = changedPath(workspace);
  const changed = new Map<SourceChange, Promise<BuiltProgram | Outcome>>();
  const withChanged = (sourceChange: SourceChange): Promise<BuiltProgram | Outcome> => {
    const change = (file: SourceFile): SourceFile => {
      const text = sourceChange.apply(file.text, casePath);
      return text === file.text ? file : { ...file, text, bytes: Buffer.from(text) };
    };
    const [first, ...rest] = files;
    const program =
      changed.get(sourceChange) ?? BuiltProgram.of({ ...entry, files: [change(first), ...rest.map(change)] }, context);
    changed.set(sourceChange, program);
    return program;
  };
  let hostStart: Promise<void> | undefined;
  const texts = original.built.sources.map(({ path, text }) => ({ name: relative(project.folder, path), text }));
  return {
    ...common,
    ways: proposeWays(kata, texts, language.callsFunctions === true),
    hasHost: original.hasHost,
    callInOneLoad: (...request) => original.call(...request),
    async run(
      way: Way,
      input: string | undefined,
      limits: Limits,
      signal: AbortSignal,
      mode?: RunMode,
    ): Promise<TrialOutcome> {
      if (way.callsFunction) return original.call([input ?? ""], limits, signal, mode);
      const { change } = way;
      hostStart ??= original.startHost(way, limits);
      await hostStart;
      if (change === undefined) return original.run(way, input, limits, signal, mode);
      const program = await withChanged(change);
      if (!(program instanceof BuiltProgram)) return program;
      if (sharesCaseFile(way)) writeOrRemove(join(workspace.folder, CASE_FILE), input);
      const outcome = await program.run(way, input, limits, signal, mode);
      const asWritten = (text: string): string => text.split(casePath).join(change.original);
      return { ...outcome, stdout: asWritten(outcome.stdout), stderr: asWritten(outcome.stderr) };
    },
  };
}

/** Whether all runs in this way use one file, so that only one can be under way at a time. */
export function sharesCaseFile({ change }: Way): boolean {
  return change !== undefined && process.platform !== "linux";
}

/**
 * What a literal is changed to. It climbs to the root first, so it is right by itself and also at the end of a joined
 * path, such as `folder + "\\seq.txt"`. On Linux, one path can mean each job's own file.
 */
function changedPath({ folder }: Workspace): string {
  const fromRoot =
    process.platform === "linux" ? "proc/self/cwd" : folder.slice(parse(folder).root.length).replaceAll("\\", "/");
  return `${"/..".repeat(30)}/${fromRoot}/${CASE_FILE}`;
}

function writeOrRemove(path: string, content: string | undefined): void {
  if (content === undefined) remove(path);
  else writeWithFolders(path, content);
}

function encodingWarnings({ path, text }: SourceFile): Note[] {
  // U+FFFD stands for a byte that is not UTF-8. It matters only if the program looks for it, so if it is alone in quotes.
  if (!/(["'])\uFFFD\1/.test(text) || /^#.*coding[:=]/m.test(text)) return [];
  const name = printable(basename(path));
  return [
    { kind: "warning", text: `${name} is not saved as UTF-8, so a character in it is misread. Save it as UTF-8.` },
  ];
}
