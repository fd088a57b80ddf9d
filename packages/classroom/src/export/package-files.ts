import { caseFiles, type Handout, type Kata, type Problem, withExamples } from "@games/core-text/check";
import { v5 as uuidOfName } from "uuid";
import { stringify as toYaml } from "yaml";
import { toHtml } from "./html";
import { sampleLayout, toLatex } from "./latex";
import { acceptedSolution, inputValidator } from "./programs";
import { secretCases } from "./secret-cases";

/** What a handout or a problem package is made from. */
export interface Materials {
  readonly handout: Handout;
  readonly problem: Problem;
  /** The text of a script that defines `engine.answer`. */
  readonly engine: string;
  /** The kata whose default reading is the statement's. */
  readonly kata: Kata;
  /** The second argument of `engine.answer`, if the statement is that of a variation. */
  readonly rules?: object | undefined;
}

/** DOMjudge's time limit, in seconds. */
const TIME_LIMIT = 5;
/**
 * Kattis takes no time limit from a package: it multiplies the time of the accepted solution. That is about 0.05 s,
 * nearly all of it Node.js starting, so the usual factor of 5 would leave slower languages one second.
 */
const TIME_MULTIPLIER = 100;
/** A random constant, which keeps the ids of our problems apart from everyone else's. */
const UUID_NAMESPACE = "c1d7f0a4-6b0e-4f53-9a57-2e8b4d3c91f6";

function problemYaml(title: string, { source, outputValidator, validatorFlags }: Problem, id: string): string {
  return toYaml({
    name: title,
    uuid: uuidOfName(id, UUID_NAMESPACE),
    source,
    // The format does not know the MIT licence, which gives this permission.
    license: "permission",
    rights_owner: "The games contributors",
    validation: outputValidator === undefined ? "default" : "custom",
    validator_flags: validatorFlags,
    limits: { time_multiplier: TIME_MULTIPLIER },
  });
}

/**
 * The files of a problem package, by their paths in it. The format is Kattis' `legacy`, the only one that both Kattis
 * and DOMjudge install.
 */
export function packageFiles({ handout, problem, engine, kata, rules }: Materials, seed: number): Map<string, string> {
  const { statement } = handout;
  const title = statement.slice("# ".length, statement.indexOf("\n"));
  const rulesJson = JSON.stringify(rules ?? {});
  const variation = rulesJson === "{}" ? [] : [rulesJson];
  const call = `engine.answer(${["input", ...variation].join(", ")})`;
  const files = new Map([
    ["problem.yaml", problemYaml(title, problem, [title, seed, ...variation].join(" "))],
    ["domjudge-problem.ini", `timelimit = ${TIME_LIMIT}\n`],
    // Kattis adds the samples to a statement by itself, and DOMjudge does not.
    ["problem_statement/problem.en.tex", toLatex(statement) + sampleLayout(kata.examples)],
    ["problem.html", toHtml(title, withExamples(statement, kata))],
    ["input_validators/validate.js", inputValidator(engine, call, problem.inputFormat)],
    ["submissions/accepted/solution.js", acceptedSolution(engine, call)],
  ]);
  if (problem.outputValidator !== undefined)
    files.set("output_validators/compare/validator.py", problem.outputValidator);

  const addCase = (path: string, text: string): void => {
    const { input, answer } = caseFiles(kata, text);
    files.set(`${path}.in`, input).set(`${path}.ans`, answer);
  };
  for (const [index, example] of kata.examples.entries()) addCase(`data/sample/${index + 1}`, example);
  for (const { path, input, hint } of secretCases(kata, seed)) {
    addCase(`data/secret/${path}`, input);
    // Kattis shows a `.hint` to the solver. DOMjudge reads only a `.desc`, which it shows to the judges.
    files.set(`data/secret/${path}.hint`, hint).set(`data/secret/${path}.desc`, hint);
  }
  return files;
}
