import { posix } from "node:path";
import { printable } from "@games/core-text";
import { type Comparison, compareOutput } from "./default-validator";
import type { PackageFolder } from "./package-folder";
import { caseText, type PackageCase, SAMPLES } from "./problem-package";
import { Settings } from "./settings";

const MAX_CASES = 10_000;
const PARTS = [`data/${SAMPLES}`, "data/secret"];
/** The newer format keeps tests of its validators in folders such as `invalid_input`. They are not for submissions. */
const VALIDATOR_TESTS = /^data\/(in)?valid_/;
const GROUP_FILES = ["testdata.yaml", "test_group.yaml"];
const LAYOUT = "A case is two files, such as data/sample/1.in and 1.ans, or data/secret/1.in and 1.ans.";
export const ONLY_STANDARD_INPUT = "games gives a program its case on standard input, and compares what it prints.";

/** A case whose files have been found, and not yet read. */
interface ListedCase {
  readonly inputPath: string;
  readonly answerPath: string;
  readonly hintPath: string | undefined;
  readonly settings: Settings | undefined;
  readonly comparison: Comparison;
}

/**
 * The samples, and then the secret cases.
 *
 * @param common - The flags of `problem.yaml`. Those of the nearest group, or of the case itself, are added to them.
 */
export function readCases(folder: PackageFolder, common: Comparison): PackageCase[] {
  const hasCases = (path: string): boolean => /\.in$/i.test(path) || folder.list(path).some(hasCases);
  const stray = folder
    .list("data")
    .find((path) => !PARTS.includes(path) && !VALIDATOR_TESTS.test(path) && hasCases(path));
  if (stray !== undefined) throw folder.error(stray, "cases must be in data/sample or data/secret", LAYOUT);
  const listed = PARTS.flatMap((part) => listCases(folder, part, groupComparison(folder, "data", {})));
  if (listed.length === 0) throw folder.error(".", "this folder has no cases", LAYOUT);
  if (listed.length > MAX_CASES) {
    throw folder.error(".", `the package has ${listed.length} cases, and the limit is ${MAX_CASES}`, "Keep fewer.");
  }
  const cases = listed.map(({ inputPath, answerPath, hintPath, settings, comparison }) => {
    const hint = hintPath ? folder.text(hintPath) : (settings?.text("hint") ?? settings?.text("description"));
    return {
      name: withoutExtension(inputPath).slice("data/".length),
      input: readCaseFile(folder, inputPath),
      answer: readCaseFile(folder, answerPath),
      hint: caseText(hint ?? "").trim() || undefined,
      comparison: { ...common, ...comparison },
    };
  });
  refuseContradictions(folder, cases);
  return cases;
}

function withoutExtension(path: string): string {
  return path.slice(0, path.length - posix.extname(path).length);
}

function listCases(folder: PackageFolder, group: string, inherited: Comparison): ListedCase[] {
  const paths = folder.list(group);
  const ofGroup = groupComparison(folder, group, inherited);
  const byLowerExtension = new Map(paths.map((path) => [path.replace(/\.\w+$/, (end) => end.toLowerCase()), path]));
  return paths.flatMap((path): ListedCase[] => {
    const [stem, extension] = [withoutExtension(path), posix.extname(path).toLowerCase()];
    const beside = (other: string): string | undefined => byLowerExtension.get(stem + other);
    const lacks = (other: string): Error =>
      folder.error(path, `this case has no ${printable(posix.basename(stem))}${other} beside it`, LAYOUT);
    if (extension === ".files") throw folder.error(path, "a case with files cannot be run", ONLY_STANDARD_INPUT);
    if (folder.isFolder(path)) return listCases(folder, path, ofGroup);
    if (/\.(in|ans)\.txt$/i.test(path)) throw folder.error(path, "a case's name must not end in .txt", LAYOUT);
    if (extension === ".ans" && !beside(".in")) throw lacks(".in");
    if (extension !== ".in") return [];
    const [answerPath, yamlPath] = [beside(".ans"), beside(".yaml")];
    if (answerPath === undefined) throw lacks(".ans");
    const settings = yamlPath === undefined ? undefined : new Settings(folder, yamlPath);
    const comparison = settings ? comparisonOf(settings, ofGroup) : ofGroup;
    return [{ inputPath: path, answerPath, hintPath: beside(".hint") ?? beside(".desc"), settings, comparison }];
  });
}

function groupComparison(folder: PackageFolder, group: string, inherited: Comparison): Comparison {
  return GROUP_FILES.reduce((above, name) => comparisonOf(new Settings(folder, `${group}/${name}`), above), inherited);
}

function comparisonOf(settings: Settings, inherited: Comparison): Comparison {
  if (settings.words("args").length > 0) {
    throw settings.error("args", "a case with arguments cannot be run", ONLY_STANDARD_INPUT);
  }
  return settings.comparison("output_validator_args") ?? settings.comparison("output_validator_flags") ?? inherited;
}

/** On Windows, Git saves a link as a file that holds the target's path, with no line end. */
function readCaseFile(folder: PackageFolder, path: string): string {
  const text = folder.text(path);
  const target = /^[\w./-]{1,250}\.(in|ans)$/.test(text) && posix.join(posix.dirname(path), text);
  return caseText(target && folder.has(target) ? folder.text(target) : text);
}

/** No program could pass two cases with one input and different answers. */
function refuseContradictions(folder: PackageFolder, cases: readonly PackageCase[]): void {
  const byInput = new Map<string, PackageCase>();
  const refuses = (one: PackageCase, other: PackageCase): boolean =>
    compareOutput(one.answer, other.answer, one.comparison) !== undefined;
  for (const each of cases) {
    const first = byInput.get(each.input) ?? each;
    byInput.set(each.input, first);
    if (!refuses(first, each) || !refuses(each, first)) continue;
    const problem = `data/${printable(first.name)} has the same input, and a different answer`;
    throw folder.error(`data/${each.name}.ans`, problem, "Correct one of the two.");
  }
}
