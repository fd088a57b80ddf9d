import { type Handout, type Kata, withExamples } from "@games/core-text/check";
import {
  type CheckpointResult,
  type Description,
  describeReport,
  type Failure,
  judge,
  type Limits,
  type Report,
} from "@games/judge/core";
import { type Call, kataFilePaths, sourceRunner } from "@games/judge/evaluate";
import type { OpenRequest } from "../workbench/workbench";
import type { Options } from "../worker/engine";
import { type Job, TIMEOUT } from "./sandbox/messages";
import { statementHtml } from "./statement";

/** What a learner is given before the first run. */
export interface Assignment {
  readonly title: string | undefined;
  /** As HTML, with the examples. */
  readonly statement: string;
  readonly starters: Handout["starters"];
  readonly checkpoints: readonly CheckpointResult[];
}

/** The page's side of a check. It owns the workers that run the code, and stops a check by refusing a job. */
export interface Client {
  run(job: Job): Promise<Call>;
  onProgress(progress: string): void;
  onCheckpointPassed(id: string): void;
}

export interface Result {
  readonly report: Report;
  readonly description: Description;
  /** How to open the failing case in the replay. */
  readonly replay: Omit<OpenRequest, "description"> | undefined;
}

const COMMAND_LINE_OPTION = / --[a-z]/;

/** A game's judge. It has a worker of its own, so that comparing a huge output never holds up typing. */
export class JudgeService {
  /** @param optionsFor - The rule options under which the replay gives a failure's expected output. */
  constructor(
    private readonly kata: Kata,
    private readonly handout: Handout,
    private readonly optionsFor?: (failure: Failure) => Options | undefined,
  ) {}

  assignment(): Assignment {
    const { title, checkpoints = [], topics } = this.kata;
    return {
      title,
      statement: statementHtml(withExamples(this.handout.statement, this.kata)),
      starters: this.handout.starters,
      checkpoints: checkpoints.map(({ id, topic, title }) => {
        return { id, topic, title, topicTitle: topics?.[topic]?.title ?? topic, status: "blocked" };
      }),
    };
  }

  async check(file: string, source: string, client: Client): Promise<Result> {
    const { kata } = this;
    const { inputFile, functionNames = [] } = kata;
    const inputFiles = inputFile === undefined ? [] : kataFilePaths(inputFile);
    const runWith =
      (names: readonly string[]) =>
      (input: string, limits: Limits): Promise<Call> =>
        client.run({ file, source, input, inputFiles, functionNames: names, limits });
    const inputHint = `Each case is on the program's standard input${inputFile ? `, and in the file ${inputFile}` : ""}.`;
    const runnable = { name: file, text: source, jobs: 1, inputHint, run: runWith([]), call: runWith(functionNames) };
    const runner = await sourceRunner(kata, runnable, { timeout: TIMEOUT, signal: new AbortController().signal });
    const report = await judge(kata, runner, {
      timeout: TIMEOUT,
      onProgress: (progress) => client.onProgress(progress),
      onCheckpointPassed: (id) => client.onCheckpointPassed(id),
    });
    const { failure } = report;
    if (failure === undefined) return { report, description: describeReport(report), replay: undefined };
    const hints = failure.hints.filter((hint) => !COMMAND_LINE_OPTION.test(hint));
    const description = describeReport({ ...report, failure: { ...failure, hints } });
    return { report, description, replay: this.replayOf(failure) };
  }

  private replayOf(failure: Failure): Result["replay"] {
    const { verdict, input, actual, topic } = failure;
    if (verdict === "compile-error") return undefined;
    const place = this.kata.locate?.(input, verdict === "wrong-answer" ? actual : undefined, topic);
    return { text: input, options: this.optionsFor?.(failure), step: Infinity, ...place };
  }
}
