import { languageOf } from "@games/judge/languages";
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Remote } from "comlink";
import { showNotice } from "../ui/notice";
import { keyOf } from "../workbench/drafts/autosave";
import { markProblems } from "../workbench/drafts/problem-marks";
import type { Game } from "../workbench/game";
import { connect } from "../worker/connect";
import type { Problem } from "../worker/service";
import { Check } from "./check";
import { Code, MAX_CODE } from "./code";
import type { Assignment, JudgeService } from "./judge-service";
import { LANGUAGES, type Language } from "./languages";
import { load, store } from "./storage";

const LANGUAGE_KEY = keyOf("language");

/** The visitor's work on one kata: a language, the code in it, and the last check. */
export class Solution {
  readonly language: Signal<Language> = signal(LANGUAGES.find(({ id }) => id === load(LANGUAGE_KEY)) ?? LANGUAGES[0]);
  readonly code: ReadonlySignal<Code> = computed(() => this.codes.get(this.language.value) as Code);
  readonly check: Signal<Check | undefined> = signal();
  /** The line at which the last check met an error, for as long as the code is unchanged. */
  readonly error: ReadonlySignal<Problem | undefined> = computed(() => {
    const state = this.check.value?.state.value;
    const line = state?.type === "done" && !this.isOutOfDate ? state.report.failure?.errorLine : undefined;
    return line === undefined ? undefined : { kind: "error", message: "", line, column: undefined };
  });
  private readonly codes: ReadonlyMap<Language, Code>;

  static async open(game: Game): Promise<Solution> {
    const [judge, assignment] = await connect(game.startJudge(), (judge: Remote<JudgeService>) => judge.assignment());
    return new Solution(game.id, judge, assignment);
  }

  private constructor(
    private readonly gameId: string,
    private readonly judge: Remote<JudgeService>,
    readonly assignment: Assignment,
  ) {
    const codeIn = ({ id, editing }: Language): Code =>
      new Code(`${keyOf(gameId)}/code/${id}`, assignment.starters[id].source, editing);
    this.codes = new Map(LANGUAGES.map((language) => [language, codeIn(language)]));
    // The editor may be in the middle of an update, and cannot start another.
    effect(() => {
      const [{ editor }, error] = [this.code.value, this.error.value];
      queueMicrotask(() => markProblems(editor, error ? [error] : []));
    });
  }

  /** Whether the code has changed since the last check. */
  get isOutOfDate(): boolean {
    return this.check.value?.doc.eq(this.code.value.doc.value) === false;
  }

  choose(language: Language): void {
    if (language === this.language.value) return;
    this.check.value?.stop();
    this.check.value = undefined;
    this.language.value = language;
    store(LANGUAGE_KEY, language.id);
  }

  run(): void {
    this.check.value?.stop();
    this.check.value = new Check(this.judge, this.language.value, this.code.value.doc.value);
  }

  reset(): void {
    this.replace("the starter", this.code.value.starter);
  }

  /** Takes a file's text, in the language of its name. */
  openFile(name: string, text: string): void {
    const { id, name: languageName } = languageOf(name) ?? this.language.value;
    const language = LANGUAGES.find((each) => each.id === id);
    const advice = `Check it on the command line: games check ${this.gameId} FILE`;
    if (language === undefined) throw new Error(`This page cannot run ${languageName}. ${advice}`);
    if (text.includes("\0")) throw new Error(`${name} is not a text file.`);
    if (text.length > MAX_CODE)
      throw new Error(`${name} is over this page's limit of ${MAX_CODE} characters. ${advice}`);
    this.choose(language);
    this.replace(name, text);
  }

  private replace(description: string, text: string): void {
    const code = this.code.value;
    code.replace(text);
    const doc = code.doc.value;
    showNotice({
      text: `Opened ${description}. Undo brings back what was there.`,
      lastsWhile: () => this.code.value.doc.value === doc,
    });
  }
}
