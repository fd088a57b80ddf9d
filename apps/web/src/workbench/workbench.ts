import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Remote } from "comlink";
import { keyOf, readInTab, saveOrWarn, writeInTab } from "../storage";
import type { Undoable } from "../ui/history-buttons";
import { type Notice, showError, showNotice } from "../ui/notice";
import { connect } from "../worker/connect";
import type { BoardView, Example, Selection } from "../worker/engine";
import type { Frame } from "../worker/frame";
import type { InputReport, Service } from "../worker/service";
import type { OutputVerdict } from "../worker/verdict";
import { autosave, INPUT_NOT_STORED, restore, type SavedWork } from "./drafts/autosave";
import { Draft, type DraftContent } from "./drafts/draft";
import { PastedOutput } from "./drafts/pasted-output";
import { RecentDrafts } from "./drafts/recent-drafts";
import { type Settings, UNNAMED } from "./drafts/settings";
import { latest, until } from "./latest";
import { ReplayClock } from "./replay/clock";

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

/** An input to open. By default it counts as `opened`, and the rule options stay as they are. */
export interface NewInput extends Partial<Settings> {
  readonly text: string;
  /** The rider or play to select, from 0. */
  readonly index?: number | undefined;
  /** The row of the table of steps at which to pause, from 0. Without it, the replay plays from the start. */
  readonly step?: number | undefined;
}

/**
 * One game's state. It flows one way: the draft is read into a report, and the report, the selection and the clock
 * decide the frame. The picture changes the draft only through `edit`.
 */
export class Workbench<Scene = unknown, EditCommand = never> {
  readonly draft: Draft;
  readonly recent: RecentDrafts;
  readonly clock: ReplayClock;
  readonly view: Signal<BoardView> = signal({});
  readonly pasted: PastedOutput;
  /** Which of the draft and the pasted output changed last. */
  lastEdited: Undoable;
  readonly report: ReadonlySignal<InputReport | undefined>;
  readonly frame: ReadonlySignal<Frame<Scene> | undefined>;
  readonly verdict: ReadonlySignal<OutputVerdict | undefined>;
  /** Whether the frame is of the draft and the selection as they are now. */
  readonly isSettled: ReadonlySignal<boolean>;
  private readonly selection = signal<Selection>({});
  private queue: Promise<void> = Promise.resolve();

  static async create<Scene, EditCommand>(game: GameSetup): Promise<Workbench<Scene, EditCommand>> {
    const connecting = connect(game.startWorker(), (service: Remote<Service<Scene, EditCommand>>) =>
      service.examples(),
    );
    const [[service, examples], saved] = await Promise.all([connecting, restore(keyOf(game.id))]);
    const bench = new Workbench(game, service, examples, saved);
    await bench.recent.load();
    return bench;
  }

  private constructor(
    readonly game: GameSetup,
    readonly service: Remote<Service<Scene, EditCommand>>,
    readonly examples: readonly [Example, ...Example[]],
    saved: SavedWork,
  ) {
    const key = keyOf(game.id);
    const draft = new Draft(saved.draft ?? examples[0].text, game.wraps, {
      onReplace: (previous, wasOpened) => this.onReplace(previous, wasOpened),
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

    this.clock = new ReplayClock(game.ticksPerSecond, () =>
      this.isSettled.value ? this.frame.value?.duration : undefined,
    );
    const { selection, clock, view, pasted, fail } = this;
    const loaded = latest(
      () => draft.content.value,
      ({ doc, name, options }) => service.load(name, { text: doc.toString(), options }),
      fail,
    );
    this.report = computed(() => loaded.value?.answer);
    const framed = latest(
      () => ({ report: this.report.value, selection: selection.value, tick: clock.tick.value, view: view.value }),
      (asked) => service.frame(asked.selection, asked.tick, asked.view) as Promise<Frame<Scene> | undefined>,
      fail,
    );
    this.frame = computed(() => framed.value?.answer);
    const checked = latest(
      () => ({ report: this.report.value, output: pasted.text.value }),
      async ({ report, output }) => (report && output.trim() !== "" ? service.check(output) : undefined),
      fail,
    );
    this.verdict = computed(() => checked.value?.answer);
    const isSelected = (other: Selection | undefined): boolean =>
      JSON.stringify(other) === JSON.stringify(selection.value);
    this.isSettled = computed(() => {
      const asked = framed.value?.question;
      const isLoaded = loaded.value?.question === draft.content.value;
      return isLoaded && asked?.report === this.report.value && isSelected(asked?.selection);
    });
    // The rider or play that is shown becomes the selected one, so that an edit which changes the ranking keeps it.
    effect(() => {
      const shown = this.frame.value?.selection;
      if (shown && !isSelected(shown) && this.isSettled.value && this.report.value?.isReadable) selection.value = shown;
    });
  }

  /**
   * Puts a whole new input in the editor, as one step that can be undone, and replays it. The visitor's own input stays
   * among the recent drafts. `description` completes the sentence "Opened …".
   */
  open(description: string, load: () => NewInput | Promise<NewInput>): Promise<void> {
    return this.enqueue(async () => {
      const input = await load();
      const {
        text,
        name = UNNAMED,
        options = this.draft.settings.value.options,
        origin = "opened",
        seed,
        index,
        step,
      } = input;
      batch(() => {
        this.draft.replace(text, { name, options, origin, seed, selected: { before: this.selection.value.index } });
        this.clock.replay(0);
      });
      this.notify({ text: `Opened ${description}. Undo brings back what was there.` });
      if (index !== undefined) this.select(index);
      if (step === undefined) return;
      await until(this.isSettled);
      await this.seekStep(step);
    });
  }

  /** Opens an input that comes from another view, and goes to this one. */
  openInReplay(description: string, input: NewInput): Promise<void> {
    location.hash = `#/${this.game.id}`;
    return this.open(description, () => input);
  }

  openExample({ name, text }: Example): Promise<void> {
    return this.open(`the example “${name}”`, () => ({ text, origin: "generated" }));
  }

  openFile(file: File): Promise<void> {
    return this.open(file.name, async () => ({ text: await this.service.read(file), name: file.name }));
  }

  /** Takes a file as the output of the user's program. */
  openOutput(file: File): Promise<void> {
    return this.enqueue(async () => this.pasted.set(await this.service.read(file)));
  }

  /** Has the worker turn a command from the picture into a change of the text. */
  edit(command: EditCommand): Promise<void> {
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
  notify(notice: Notice, about: DraftContent = this.draft.content.value): void {
    showNotice({ ...notice, lastsWhile: () => this.draft.content.value === about });
  }

  /** Shows an error, for as long as the input stays as it is. */
  readonly fail = (error: unknown): void => {
    const about = this.draft.content.value;
    showError(error, () => this.draft.content.value === about);
  };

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

  private onReplace(previous: DraftContent, wasOpened: boolean): void {
    saveOrWarn(() => this.recent.keep(previous, this.draft.content.value, wasOpened), INPUT_NOT_STORED);
    this.selection.value = {};
    this.follow();
  }

  /** Runs tasks in order, so that each of several quick key presses sees what the one before did. */
  private enqueue(task: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(task).catch(this.fail);
    return this.queue;
  }
}
