import { join } from "node:path";
import { isInputError } from "@games/core-text";
import type { Kata, Note } from "@games/core-text/check";
import { judge } from "../core/judge";
import { repeatable } from "../core/later-cases";
import type { JudgeOptions } from "../core/options";
import type { Report } from "../core/report";
import type { BuildContext, Entry } from "../languages/builder";
import { type Setup, setUp } from "../setup/set-up";
import type { TrialOptions } from "../setup/trial";
import type { Workspace } from "../system/workspace";
import { type Attempt, bestAttempt, describeChoice, describeOther, otherPrograms } from "./choice";
import type { Source } from "./program";
import { buildSource, sharesCaseFile } from "./runners/source";
import { findEntries } from "./sources/entries";
import { DATA_LIMIT, type Project, readProject } from "./sources/project";

type SourceOptions = JudgeOptions & TrialOptions & { readonly jobs: number };

const MAX_ENTRIES = 10;
const GROUPS = ["likely", "imported", "unlikely"] as const;
/** What a trial can show of an entry that a case reaches, most promising first. */
const EVIDENCE = ["right", "varies", "reached"] as const;
const TOO_LARGE: Note = {
  kind: "warning",
  text: `The program's folder holds more than ${DATA_LIMIT.files} files or ${DATA_LIMIT.megabytes} MB, so the check's copy has only its code. If it needs other files, move it to a folder of its own.`,
};

/** Checks each entry that a case reaches, until one passes, and reports the best. */
export async function checkSource(
  kata: Kata,
  source: Source,
  workspace: Workspace,
  options: SourceOptions,
): Promise<Report> {
  const project = readProject(source);
  const entries = findEntries(project, source.isStarter);
  const attempts = GROUPS.flatMap((group) => entries[group].map((entry): Attempt => ({ entry, group })));
  const context = {
    project,
    workspace,
    functionNames: kata.input?.functionNames ?? [],
    usesHosts: options.hosts !== false && !kata.asOnlineJudge,
    optimises: kata.asOnlineJudge,
    signal: options.signal,
    tools: new Map(),
  };
  for (const content of project.contents.values()) if (content.kind === "link") workspace.readable.push(content.target);
  // An iterator would be used up by the first entry, so its cases are kept for the others.
  const cases = options.cases && repeatable(options.cases);
  const check = async (attempt: Attempt): Promise<Report> => {
    attempt.report ??= await judge(kata, (attempt.setup as Setup).runner, { ...options, cases });
    return attempt.report;
  };

  const hasPassed = (): boolean => attempts.some(({ report }) => report?.passed);
  for (const group of GROUPS) {
    if (hasPassed()) break;
    const tried = attempts.slice(0, MAX_ENTRIES).filter((attempt) => attempt.group === group);
    for (const attempt of tried) Object.assign(attempt, await tryEntry(kata, attempt.entry, context, options));
    for (const attempt of EVIDENCE.flatMap((evidence) => tried.filter(({ setup }) => setup?.evidence === evidence))) {
      if (!hasPassed()) await check(attempt);
    }
  }

  const best = bestAttempt(attempts);
  const report = await check(best);
  const others = otherPrograms(attempts, best, project.otherWork ?? []);
  const choice = project.isFile && attempts.length === 1 ? best.setup?.unexpectedWay : describeChoice(best);
  const limit = entries.likely.length > MAX_ENTRIES ? `Only ${MAX_ENTRIES} possible programs are tried.` : undefined;
  const shown = (name: string): string => (project.isFile ? source.source : join(source.source, name));
  const program = shown(best.entry.name);
  const otherFiles = others
    .map((other) => ({ ...other, program: shown(other.name) }))
    .filter((other) => other.program !== program);
  return {
    ...report,
    program,
    setup: [choice, ...others.map(describeOther), limit].filter((sentence) => sentence !== undefined),
    isStarter: source.isStarter?.(best.entry.files[0].text),
    otherPrograms: [...new Set(otherFiles.map((other) => other.program))],
    rivals: otherFiles.flatMap(({ program, kind, outcome }) => (kind ? { program, kind, outcome } : [])),
  };
}

async function tryEntry(
  kata: Kata,
  entry: Entry,
  context: BuildContext & { readonly project: Project },
  options: SourceOptions,
): Promise<Pick<Attempt, "setup" | "error">> {
  try {
    const setup = await setUp(kata, await buildSource(kata, entry, context, options.jobs), options);
    const { runner, way, evidence } = setup;
    const jobs = sharesCaseFile(way) ? 1 : runner.jobs;
    const mayLackData = context.project.isTooLarge && evidence !== "right" && evidence !== "varies";
    const notes = [...(runner.notes ?? []), ...(mayLackData ? [TOO_LARGE] : [])];
    return { setup: { ...setup, runner: { ...runner, jobs, notes } } };
  } catch (error) {
    if (!isInputError(error) || !["missing-tool", "broken-tool", "missing-library"].includes(error.code)) throw error;
    return { error };
  }
}
