import { attempt, type Edit, errorFormatter, InputError, isInputError } from "@games/core-text";
import { decode } from "@games/core-text/decode";
import { changeBetween, type TextChange } from "./change";
import type { Analysis, BoardView, Engine, Example, Input, Selection, Timeline } from "./engine";
import { type Frame, frameOf, stepAt } from "./frame";
import { MAX_INPUT, MAX_OUTPUT, tooLarge } from "./limits";
import { pack, unpack } from "./share-link";
import { checkOutput, type OutputVerdict } from "./verdict";

/** An error or a note, in the command line's words. */
export interface TextProblem {
  readonly kind: "error" | "note";
  readonly message: string;
  readonly line: number | undefined;
  readonly column: number | undefined;
}

/** The result of reading an input. */
export interface InputReport {
  /** If it is false, the picture and the output stay those of the last readable input. An empty input clears them. */
  readonly isReadable: boolean;
  /** The first few, and how many there are in all. */
  readonly problems: readonly TextProblem[];
  readonly problemCount: number;
  /** The output's start, and whether that is all of it. */
  readonly preview: string;
  readonly isWhole: boolean;
  /** How the rules that gave this output differ from the default, in words. */
  readonly ruleChanges: readonly string[];
}

const PROBLEMS_SHOWN = 20;
const PREVIEW_LENGTH = 20_000;

/** A game's worker: it holds the last good input, and answers the page's questions about it. */
export class Service<Scene, EditCommand> {
  private good: { readonly text: string; readonly analysis: Analysis<Scene> } | undefined;
  /** Why the latest input cannot be read. */
  private error: InputError | undefined;
  private watched: { readonly index: number; readonly timeline: Timeline<Scene> } | undefined;

  constructor(private readonly engine: Engine<Scene, EditCommand>) {}

  examples(): readonly [Example, ...Example[]] {
    return this.engine.examples;
  }

  generate(seed: number): string {
    return withPlainErrors(() => this.engine.generate(seed));
  }

  async read(file: File): Promise<string> {
    if (file.size > MAX_INPUT) throw new Error(tooLarge(file.name, MAX_INPUT, this.engine.id));
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Error(`${file.name} cannot be read. If it is a folder, choose a file inside it.`);
    });
    return decode(new Uint8Array(bytes));
  }

  pack(input: Input): Promise<string> {
    return pack(input);
  }

  unpack(link: string): Promise<Input> {
    return unpack(link, (options) => this.engine.checkOptions?.(options));
  }

  /** Reads an input. `name` is its file name in error messages. */
  load(name: string, input: Input): InputReport {
    const analysis = attempt(() => this.analyse(input));
    const isReadable = !isInputError(analysis);
    this.error = isReadable ? undefined : analysis;
    if (isReadable) [this.good, this.watched] = [{ text: input.text, analysis }, undefined];
    else if (input.text.trim() === "") [this.good, this.watched] = [undefined, undefined];
    const { errors, notes } = isReadable ? analysis : { errors: [analysis], notes: [] };
    const format = errorFormatter(name, input.text);
    const problems = [...errors, ...notes].slice(0, PROBLEMS_SHOWN).map((error, index): TextProblem => {
      const { line, column } = error;
      return { kind: index < errors.length ? "error" : "note", message: format(error).trimEnd(), line, column };
    });
    const start = this.outputPast(PREVIEW_LENGTH);
    const [preview, isWhole] = [start.slice(0, PREVIEW_LENGTH), start.length <= PREVIEW_LENGTH];
    const ruleChanges = this.good?.analysis.ruleChanges ?? [];
    return { isReadable, ruleChanges, problems, problemCount: errors.length + notes.length, preview, isWhole };
  }

  frame(wanted: Selection, tick: number, view: BoardView): Frame<Scene> | undefined {
    const timeline = this.watch(wanted);
    return timeline && frameOf(timeline, this.select(wanted), tick, view);
  }

  /** The tick at which the step before a tick ends, or the step after it. */
  neighbour(wanted: Selection, tick: number, direction: -1 | 1): number {
    const timeline = this.watch(wanted);
    if (timeline === undefined) return 0;
    const now = Math.min(tick, timeline.duration);
    return this.endOfStep(wanted, direction > 0 ? stepAt(timeline, now + 1) : stepAt(timeline, now) - 1);
  }

  /** The tick at which a step is complete. A step past the last gives the end. */
  endOfStep(wanted: Selection, step: number): number {
    const timeline = this.watch(wanted);
    if (timeline === undefined) return 0;
    return step < timeline.stepCount ? timeline.endOf(step) : timeline.duration;
  }

  find(name: string, after?: number): number | undefined {
    return this.good?.analysis.find?.(name, after);
  }

  output(): string {
    const output = this.outputPast(MAX_OUTPUT);
    if (output.length > MAX_OUTPUT) throw new Error(tooLarge("The output", MAX_OUTPUT, this.engine.id));
    return output;
  }

  check(output: string): OutputVerdict | undefined {
    if (this.error) return { title: `Fix the input first: ${this.error.message}.` };
    return this.good && checkOutput(this.good.analysis, this.good.text, this.output(), output);
  }

  edit(text: string, selected: number, command: EditCommand): Omit<Edit, "text"> & { readonly change: TextChange } {
    const { text: edited, ...rest } = withPlainErrors(
      () => this.engine.applyCommand?.(text, command, selected) ?? { text },
    );
    if (edited.length > MAX_INPUT) throw new Error(tooLarge("The edited text", MAX_INPUT, this.engine.id));
    return { ...rest, change: changeBetween(text, edited) };
  }

  private analyse(input: Input): Analysis<Scene> {
    if (input.text.length <= MAX_INPUT) return this.engine.analyse(input);
    throw new InputError("too-large", tooLarge("the text", MAX_INPUT, this.engine.id));
  }

  private select(wanted: Selection): Selection {
    return this.good?.analysis.select?.(wanted) ?? {};
  }

  private watch(wanted: Selection): Timeline<Scene> | undefined {
    const { index = 0 } = this.select(wanted);
    if (this.good && this.watched?.index !== index)
      this.watched = { index, timeline: this.good.analysis.timeline(index) };
    return this.watched?.timeline;
  }

  /** The output, up to the first result that takes it past a length. */
  private outputPast(length: number): string {
    let output = "";
    for (const result of this.good?.analysis.output() ?? []) {
      output += result;
      if (output.length > length) break;
    }
    return output;
  }
}

/** Only an error's message reaches the page, so an `InputError` is made into a sentence that holds its hint. */
function withPlainErrors<T>(work: () => T): T {
  const result = attempt(work);
  if (isInputError(result)) throw new Error(`Not done: ${result.message}. ${result.hint ?? ""}`.trim());
  return result;
}
