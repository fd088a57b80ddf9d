import { join } from "node:path";
import { type InputError, isInputError, printable } from "@games/core-text";
import type { Kata, Note } from "@games/core-text/check";
import { judge } from "../core/judge";
import type { JudgeOptions } from "../core/options";
import type { Report } from "../core/report";
import type { BuildContext, Entry } from "../languages/builder";
import { type Setup, setUp } from "../setup/set-up";
import type { TrialOptions } from "../setup/trial";
import type { Workspace } from "../system/workspace";
import type { Source } from "./program";
import { runnableSource, sharesCaseFile } from "./runners/source";
import { findEntries } from "./sources/entries";
import { DATA_LIMIT, type Project, readProject } from "./sources/project";

type SourceOptions = JudgeOptions & TrialOptions & { readonly jobs: number };

/** An entry whose trial is over. */
interface Candidate extends Setup {
  readonly entry: Entry;
  report?: Report;
}

/** An entry that could not be tried, because a tool or a library is missing. */
interface Untried {
  readonly entry: Entry;
  readonly error: InputError;
}

const MAX_ENTRIES = 10;
const EVIDENCE: readonly Setup["evidence"][] = ["right", "varies", "reached", "none"];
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
  const { likely, imported, tests } = findEntries(project, source.isStarter);
  const context = {
    project,
    workspace,
    functionNames: kata.input?.functionNames ?? [],
    signal: options.signal,
    tools: new Map(),
  };
  for (const content of project.contents.values()) if (content.kind === "link") workspace.readable.push(content.target);
  // An iterator would be used up by the first entry, so its cases are kept for the others.
  const isIterator = options.cases !== undefined && "next" in options.cases;
  const cases = isIterator && likely.length + imported.length > 1 ? [...(options.cases ?? [])] : options.cases;
  const check = async (candidate: Candidate): Promise<Report> => {
    candidate.report = await judge(kata, candidate.runner, { ...options, cases });
    return candidate.report;
  };

  const tried: (Candidate | Untried)[] = [];
  const reached: Candidate[] = [];
  let leftOut = 0;
  for (const group of [likely, imported, tests]) {
    if (group === tests ? reached.length > 0 : reached.some(({ report }) => report?.passed)) break;
    const entries = group.slice(0, MAX_ENTRIES - tried.length);
    leftOut += group.length - entries.length;
    for (const entry of entries) tried.push(await tryEntry(kata, entry, context, options));
    const fresh = tried.filter(
      (each): each is Candidate => "runner" in each && each.evidence !== "none" && !reached.includes(each),
    );
    reached.push(...fresh.sort((a, b) => EVIDENCE.indexOf(a.evidence) - EVIDENCE.indexOf(b.evidence)));
    for (const candidate of fresh) if ((await check(candidate)).passed) break;
  }

  const untried = tried.filter((each) => "error" in each);
  const runs = reached.filter(({ report }) => report?.failure?.verdict !== "compile-error");
  if (runs.length === 0 && untried[0] !== undefined) throw untried[0].error;
  const best = reached.reduce((a, b) => (isBetter(b.report, a.report) ? b : a), reached[0] ?? (tried[0] as Candidate));
  const report = best.report ?? (await check(best));
  const others = [...reached.filter((each) => each !== best), ...untried];
  const setup = [...describeChoice(best, project.isFile && likely.length === 1), ...others.map(describeOther)];
  if (leftOut > 0) setup.push(`Only ${MAX_ENTRIES} possible programs are tried, which left out ${leftOut}.`);
  const shown = (entry: Entry): string => (project.isFile ? source.source : join(source.source, entry.name));
  const [program, ...otherPrograms] = new Set([best, ...others].map(({ entry }) => shown(entry)));
  return { ...report, program, setup, otherPrograms };
}

async function tryEntry(
  kata: Kata,
  entry: Entry,
  context: BuildContext & { readonly project: Project },
  options: SourceOptions,
): Promise<Candidate | Untried> {
  try {
    const setup = await setUp(kata, await runnableSource(kata, entry, context, options.jobs), options);
    const { runner, way, evidence } = setup;
    const jobs = sharesCaseFile(way) ? 1 : runner.jobs;
    const mayLackData = context.project.isTooLarge && evidence !== "right" && evidence !== "varies";
    const notes = [...(runner.notes ?? []), ...(mayLackData ? [TOO_LARGE] : [])];
    return { ...setup, entry, runner: { ...runner, jobs, notes } };
  } catch (error) {
    if (!isInputError(error) || !["missing-tool", "broken-tool", "missing-library"].includes(error.code)) throw error;
    return { entry, error };
  }
}

function isBetter(report: Report | undefined, other: Report | undefined): boolean {
  if (report === undefined || other === undefined) return other === undefined;
  return (report.score - other.score || report.cases - other.cases) > 0;
}

function describeChoice({ entry, surprise, runner, report, evidence }: Candidate, isObvious: boolean): string[] {
  if (isObvious) return surprise === undefined ? [] : [surprise];
  const hasWay = evidence !== "none" && report?.failure?.verdict !== "compile-error";
  return [`The program is ${printable(entry.label)}.${hasWay ? ` ${runner.inputHint}` : ""}`];
}

function describeOther(other: Candidate | Untried): string {
  const name = printable(other.entry.label);
  if ("error" in other) return `${name} could not be tried: ${other.error.message}.`;
  if (other.report === undefined) return `${name} could be the program too, and was not checked.`;
  const isBroken = other.report.failure?.verdict === "compile-error";
  return `${name} could be the program too, but ${isBroken ? "does not compile" : "did no better"}.`;
}
