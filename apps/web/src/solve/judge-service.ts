import { type Handout, type Kata, withExamples } from "@games/core-text/check";
import { type Client, checkSource, type Feedback, prepare } from "@games/judge/browser/page-judge";
import type { PageSource } from "@games/judge/browser/source";
import { type InputToTry, tryInput } from "@games/judge/browser/try-input";
import type { CheckpointResult, Failure, Report } from "@games/judge/core";
import { parse } from "marked";
import type { NewInput } from "../workbench/workbench";

/** What a learner is given before the first run. */
export interface Assignment {
  readonly title: string | undefined;
  /** As HTML, with the examples. */
  readonly statement: string;
  readonly example: string;
  readonly starters: Handout["starters"];
  readonly checkpoints: readonly CheckpointResult[];
}

export interface CheckFeedback extends Feedback {
  readonly report: Report;
  /** How to open the failing case in the replay. */
  readonly replay: NewInput | undefined;
}

/** A game's judge. It has a worker of its own, so that comparing a huge output never holds up typing. */
export class JudgeService {
  constructor(
    private readonly kata: Kata,
    private readonly handout: Handout,
    private readonly statedCases: InputToTry["statedCases"],
  ) {}

  assignment(): Assignment {
    const { title, examples, checkpoints = [], topics } = this.kata;
    return {
      title,
      statement: statementHtml(withExamples(this.handout.statement, this.kata)),
      example: examples[0] ?? "",
      starters: this.handout.starters,
      checkpoints: checkpoints.map(({ id, topic, title }) => {
        return { id, topic, title, topicTitle: topics?.[topic]?.title ?? topic, status: "blocked" };
      }),
    };
  }

  async check(source: PageSource, client: Client): Promise<CheckFeedback> {
    const result = await checkSource(this.kata, source, client);
    return { ...result, replay: this.replayOf(result.report.failure) };
  }

  tryInput(source: PageSource, text: string, client: Client): Promise<Feedback> {
    const { kata, statedCases } = this;
    return tryInput(kata, { text, statedCases }, async () => (await prepare(kata, source, client)).runner);
  }

  private replayOf(failure: Failure | undefined): CheckFeedback["replay"] {
    if (failure === undefined || failure.verdict === "compile-error") return undefined;
    const { verdict, input, answer, actual, topic } = failure;
    const place = this.kata.diagnostics?.locate?.(
      input,
      verdict === "wrong-answer" ? (answer ?? actual) : undefined,
      topic,
    );
    // The check is by the default rules, whatever options the replay had.
    return { text: input, options: {}, step: Infinity, ...place };
  }
}

/** One of our own statements as HTML, to go in a panel: it has no title, and its headings are one level lower. */
function statementHtml(markdown: string): string {
  const body = markdown.replace(/^# .*/, "").replace(/^##+ /gm, "#$&");
  // A block that scrolls sideways must be reachable by keyboard.
  return parse(body, { async: false }).replaceAll("<pre>", '<pre tabindex="0">');
}
