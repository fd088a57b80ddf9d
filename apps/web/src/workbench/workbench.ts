import { batch, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { Undoable } from "../ui/history-buttons";
import { type Notice, showError, showNotice } from "../ui/notice";
import { connect } from "../worker/connect";
import type { Example, Options, Selection, View } from "../worker/engine";
import type { Frame } from "../worker/frame";
import type { Report, Service } from "../worker/service";
import type { Verdict } from "../worker/verdict";
import { autosave, keyOf, reportFailure, restore, type Saved } from "./drafts/autosave";
import { type Content, Draft } from "./drafts/draft";
import { PastedOutput } from "./drafts/pasted-output";
import { type RecentDraft, RecentDrafts } from "./drafts/recent-drafts";
import { type Settings, UNNAMED } from "./drafts/settings";
import { readInTab, writeInTab } from "./drafts/storage";
import { until } from "./latest";
import { Clock } from "./replay/clock";
import { trackResults } from "./results";

/** What a workbench needs to know about its game. */
export interface GameSetup {
  /** Its name in an address and on the command line. */
  readonly id: string;
  readonly name: string;
  /** The replay's pace at normal speed. */
  readonly ticksPerSecond: number;
  /** Whether long lines of its input may be wrapped. A map's may not. */
  readonly wraps: boolean;
  /** Starts the worker that serves the game's `Engine`. */
  startWorker(): Worker;
}

/** An input that another view hands to the workbench. */
export interface OpenRequest {
  /** Completes the sentence "Opened …", such as "the failing case". */
  readonly description: string;
  readonly text: string;
  /** By default, the rule options stay as they are. */
  readonly options?: Options | undefined;
  /** The rider or play to select, from 0. */
  readonly index?: number | undefined;
  /** The row of the table of steps at which to pause, from 0. Without it, the replay plays from the start. */
  readonly step?: number | undefined;
}

/**
 * One game's state. It flows one way: the draft is read into a report, and the report, the selection and the clock
 * decide the frame. The picture changes the draft only through `edit`.
 */
export class Workbench<Scene = unknown, Command = never> {
  readonly draft: Draft;
  readonly recent: RecentDrafts;
  readonly clock: Clock;
  readonly view: Signal<View> = signal({});
  readonly pasted: PastedOutput;
  /** Which of the draft and the pasted output changed last. */
  lastEdited: Undoable;
  readonly report: ReadonlySignal<Report | undefined>;
  readonly frame: ReadonlySignal<Frame<Scene> | undefined>;
  readonly verdict: ReadonlySignal<Verdict | undefined>;
  readonly isSettled: ReadonlySignal<boolean>;
  private readonly selection = signal<Selection>({});
  private queue: Promise<void> = Promise.resolve();

  static async open<Scene, Command>(game: GameSetup): Promise<Workbench<Scene, Command>> {
    const connecting = connect(game.startWorker(), (service: Remote<Service<Scene, Command>>) => service.examples());
    const [[service, examples], saved] = await Promise.all([connecting, restore(keyOf(game.id))]);
    const bench = new Workbench(game, service, examples, saved);
    await bench.recent.load();
    return bench;
  }

  private constructor(
    readonly game: GameSetup,
    readonly service: Remote<Service<Scene, Command>>,
    readonly examples: readonly [Example, ...Example[]],
    saved: Saved,
  ) {
    const key = keyOf(game.id);
    const draft = new Draft(saved.draft ?? examples[0].text, game.wraps, {
      onReplace: (previous) => this.onReplace(previous),
      onReselect: (index) => (this.selection.value = { index }),
    });
    this.draft = this.lastEdited = draft;
    this.pasted = new PastedOutput(saved.output ?? { texts: [saved.pasted ?? ""], index: 0 });
    this.pasted.versions.subscribe(() => (this.lastEdited = this.pasted));
    draft.content.subscribe(() => (this.lastEdited = draft));
    this.recent = new RecentDrafts(key, draft.content.value, examples);
    autosave(key, draft, this.pasted.versions, this.recent);
    this.selection.value = { index: readInTab(`${key}/selected`) ?? draft.settings.value.selected?.after };
    effect(() => writeInTab(`${key}/selected`, this.selection.value.index));

    this.clock = new Clock(game.ticksPerSecond, () => (this.isSettled.value ? this.frame.value?.duration : undefined));
    const { selection, clock, view, pasted } = this;
    const questions = { content: draft.content, selection, tick: clock.tick, view, pasted: pasted.text };
    const results = trackResults(service, questions, (error) => this.fail(error));
    this.report = results.report;
    this.frame = results.frame;
    this.verdict = results.verdict;
    this.isSettled = results.isSettled;
  }

  /** Goes to this workbench, and opens a text in it. The visitor's own input stays among the recent drafts. */
  openText({ description, text, options, index, step }: OpenRequest): Promise<void> {
    return this.enqueue(async () => {
      location.hash = `#/${this.game.id}`;
      this.replace(description, text, { origin: "opened", options });
      if (index !== undefined) this.select(index);
      if (step === undefined) return;
      await until(this.isSettled);
      await this.seekStep(step);
    });
  }

  openExample({ name, text }: Example): void {
    this.replace(`the example “${name}”`, text, { origin: "generated" });
  }

  openRandom(seed: number): Promise<void> {
    return this.enqueue(async () => {
      this.replace(`the random input of seed ${seed}`, await this.service.generate(seed), {
        origin: "generated",
        seed,
      });
    });
  }

  openFile(file: File): Promise<void> {
    return this.enqueue(async () => {
      this.replace(file.name, await this.service.read(file), { origin: "opened", name: file.name });
    });
  }

  openLink(link: string): Promise<void> {
    return this.enqueue(async () => {
      const { text, options } = await this.service.unpack(link);
      this.replace("the shared input", text, { origin: "opened", options });
    });
  }

  openRecent(entry: RecentDraft): Promise<void> {
    const { name, options, origin } = entry;
    return this.enqueue(async () =>
      this.replace("the draft", await this.recent.textOf(entry), { name, options, origin }),
    );
  }

  /** Takes a file as the output of the user's program. */
  openOutput(file: File): Promise<void> {
    return this.enqueue(async () => this.pasted.set(await this.service.read(file)));
  }

  /** Has the worker turn a command from the picture into a change of the text. */
  edit(command: Command): Promise<void> {
    return this.enqueue(async () => {
      const doc = this.draft.doc.value;
      const before = this.selection.value.index ?? 0;
      const { change, index, playFrom, message } = await this.service.edit(doc.toString(), before, command as never);
      if (doc !== this.draft.doc.value) throw new Error("Not done: the text changed in the meantime. Try again.");
      batch(() => {
        this.draft.apply(change, { before, after: index ?? before });
        if (index !== undefined) this.selection.value = { index };
        if (playFrom === undefined) return;
        this.follow();
        this.clock.replay(playFrom);
      });
      if (message !== undefined) this.notify({ text: message });
    });
  }

  /** Shows a message about the input, for as long as the input stays as it is. */
  notify(notice: Notice, about: Content = this.draft.content.value): void {
    showNotice({ ...notice, lastsWhile: () => this.draft.content.value === about });
  }

  /** Shows an error, for as long as the input stays as it is. */
  fail(error: unknown): void {
    const about = this.draft.content.value;
    showError(error, () => this.draft.content.value === about);
  }

  /** Selects a rider or a play. */
  select(index: number): void {
    this.follow();
    this.selection.value = { index };
  }

  /** The time at which to draw the frame. */
  get time(): number {
    return this.frame.value ? this.clock.timeIn(this.frame.value) : 0;
  }

  /** Pauses at a tick. */
  seek(tick: number): void {
    this.follow();
    this.clock.pauseAt(tick);
  }

  /** Pauses where a step, counted from 0, is complete. */
  async seekStep(step: number): Promise<void> {
    this.seek(await this.service.endOfStep(this.selection.value, step));
  }

  step(direction: -1 | 1): Promise<void> {
    this.seek(this.clock.tick.value);
    return this.enqueue(async () =>
      this.seek(await this.service.neighbour(this.selection.value, this.clock.tick.value, direction)),
    );
  }

  /** Lets the picture follow the replay again. */
  follow(): void {
    this.view.value = {};
  }

  /** Puts a whole new input in the editor, as one step that can be undone, and replays it. */
  private replace(description: string, text: string, settings: Partial<Settings>): void {
    const { name = UNNAMED, options = this.draft.settings.value.options, seed } = settings;
    // One's own work stays that, even when it comes back by a link or a file.
    const origin = this.recent.isEdited(text, options) ? "edited" : settings.origin;
    batch(() => {
      this.draft.replace(text, { name, options, origin, seed, selected: { before: this.selection.value.index } });
      this.clock.replay(0);
    });
    this.notify({ text: `Opened ${description}. Undo brings back what was there.` });
  }

  private onReplace(previous: Content): void {
    reportFailure(this.recent.keep(previous, this.draft.content.value));
    this.selection.value = {};
    this.follow();
  }

  /** Runs tasks in order, so that each of several quick key presses sees what the one before did. */
  private enqueue(task: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(task).catch((error) => this.fail(error));
    return this.queue;
  }
}
