import { languageOf } from "@games/judge/languages";
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Remote } from "comlink";
import { keyOf, readText } from "../storage";
import { download } from "../ui/download";
import { showNotice } from "../ui/notice";
import { markProblems } from "../ui/problem-marks";
import type { GameAdapter } from "../workbench/game";
import { connect } from "../worker/connect";
import type { TextProblem } from "../worker/service";
import { Code, MAX_CODE, store } from "./code";
import type { Assignment, CheckFeedback, JudgeService } from "./judge-service";
import { LANGUAGES, type PageLanguage } from "./languages";
import { Task } from "./task";

const LANGUAGE_KEY = keyOf("language");

/** The visitor's work on one kata: a language, the code in it, the last check, and an input to try. */
export class UserSolution {
  readonly language: Signal<PageLanguage>;
  readonly code: ReadonlySignal<Code> = computed(() => this.codes.get(this.language.value) as Code);
  readonly check: Signal<Task<CheckFeedback> | undefined> = signal();
  /** The last run on the input to try. It is dropped when that input changes. */
  readonly attempt: Signal<Task | undefined> = signal();
  /** The last case that failed, or else an example. */
  readonly suggestedInput: Signal<string>;
  readonly input: ReadonlySignal<string> = computed(() => this.typedInput.value ?? this.suggestedInput.value);
  private readonly typedInput: Signal<string | undefined>;
  private readonly inputKey: string;
  private readonly codes: ReadonlyMap<PageLanguage, Code>;

  static async open(game: GameAdapter): Promise<UserSolution> {
    const [judge, assignment] = await connect(game.startJudge(), (judge: Remote<JudgeService>) => judge.assignment());
    const solution = new UserSolution(game.id, judge, assignment);
    await Promise.all([...solution.codes.values()].map((code) => code.restore()));
    return solution;
  }

  private constructor(
    private readonly gameId: string,
    private readonly judge: Remote<JudgeService>,
    readonly assignment: Assignment,
  ) {
    const lastUsed = readText("localStorage", LANGUAGE_KEY);
    this.language = signal(LANGUAGES.find(({ id }) => id === lastUsed) ?? LANGUAGES[0]);
    const codeIn = ({ id, editing }: PageLanguage): Code =>
      new Code(`${keyOf(gameId)}/code/${id}`, assignment.starters[id].source, editing);
    this.codes = new Map(LANGUAGES.map((language) => [language, codeIn(language)]));
    this.suggestedInput = signal(assignment.example);
    this.inputKey = `${keyOf(gameId)}/input-to-try`;
    this.typedInput = signal(readText("localStorage", this.inputKey) || undefined);
    effect(() => {
      this.suggestedInput.value = this.check.value?.result?.replay?.text ?? this.suggestedInput.peek();
    });
    this.input.subscribe(() => forget(this.attempt));
    // The editor may be in the middle of an update, and cannot start another.
    effect(() => {
      const { editor } = this.code.value;
      const errors = [this.check.value, this.attempt.value].flatMap((task) => this.errorOf(task) ?? []);
      queueMicrotask(() => markProblems(editor, errors));
    });
  }

  /** Whether the code has changed since a task began. */
  isOutOfDate(task: Task | undefined): boolean {
    return task?.doc.eq(this.code.value.doc.value) === false;
  }

  /** The line at which a task met an error, for as long as the code is unchanged. */
  errorOf(task: Task | undefined): TextProblem | undefined {
    const line = this.isOutOfDate(task) ? undefined : task?.result?.errorLine;
    return line === undefined ? undefined : { kind: "error", message: "", line, column: undefined };
  }

  choose(language: PageLanguage): void {
    if (language === this.language.value) return;
    forget(this.check);
    forget(this.attempt);
    this.language.value = language;
    store(LANGUAGE_KEY, language.id);
  }

  run(): void {
    this.check.value?.stop();
    this.check.value = new Task(this.language.value, this.code.value.doc.value, (source, client) =>
      this.judge.check(source, client),
    );
  }

  /** With `undefined`, the input follows the suggested one again. */
  typeInput(text: string | undefined): void {
    this.typedInput.value = text;
    store(this.inputKey, text ?? "");
  }

  tryInput(): void {
    this.attempt.value?.stop();
    this.attempt.value = new Task(this.language.value, this.code.value.doc.value, (source, client) =>
      this.judge.tryInput(source, this.input.value, client),
    );
  }

  download(): void {
    const { file } = this.language.value;
    const doc = this.code.value.doc.value;
    download(file, doc.toString());
    showNotice({
      text: "To check your file as this page does, run:",
      toCopy: { label: "Command", text: this.commandFor(file) },
      lastsWhile: () => this.code.value.doc.value === doc,
    });
  }

  reset(): void {
    this.replace("the starter", this.code.value.starter);
  }

  /** Takes a file's text, in the language of its name. */
  openFile(name: string, text: string): void {
    const { id, name: languageName } = languageOf(name) ?? this.language.value;
    const language = LANGUAGES.find((each) => each.id === id);
    const advice = `Check it on the command line: ${this.commandFor("FILE")}`;
    if (language === undefined) throw new Error(`This page cannot run ${languageName}. ${advice}`);
    if (text.includes("\0")) throw new Error(`${name} is not a text file.`);
    if (text.length > MAX_CODE)
      throw new Error(`${name} is over this page's limit of ${MAX_CODE} characters. ${advice}`);
    this.choose(language);
    this.replace(name, text);
  }

  /** The page holds code to the statement beside it, and `--strict` does the same. */
  private commandFor(file: string): string {
    return `games check ${this.gameId} ${file} --strict`;
  }

  private replace(description: string, text: string): void {
    const code = this.code.value;
    if (!code.replace(text)) return;
    const doc = code.doc.value;
    showNotice({
      text: `Opened ${description}. Undo brings back what was there.`,
      lastsWhile: () => this.code.value.doc.value === doc,
    });
  }
}

function forget(task: Signal<Task | undefined>): void {
  task.peek()?.stop();
  task.value = undefined;
}
