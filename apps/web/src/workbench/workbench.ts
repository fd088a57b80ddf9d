import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { showError, showNotice } from "../ui/notice";
import type { Example, Options, View } from "../worker/engine";
import type { Frame } from "../worker/frame";
import type { Report, Service } from "../worker/service";
import type { Verdict } from "../worker/verdict";
import { Draft, type Settings } from "./input/draft";
import { keep, restore, type Saved } from "./input/storage";
import { latest, until } from "./latest";
import { Clock } from "./replay/clock";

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
  readonly clock: Clock;
  /** The rider or play that the user has selected, if any. */
  readonly selected: Signal<number | undefined> = signal();
  readonly view: Signal<View> = signal({});
  /** The output of the user's own program. */
  readonly pasted: Signal<string>;
  readonly report: ReadonlySignal<Report | undefined>;
  readonly frame: ReadonlySignal<Frame<Scene> | undefined>;
  readonly verdict: ReadonlySignal<Verdict | undefined>;
  /** Whether the frame is of the draft and the selection as they are now. */
  readonly isSettled: ReadonlySignal<boolean>;
  private queue: Promise<void> = Promise.resolve();

  static async open<Scene, Command>(game: GameSetup): Promise<Workbench<Scene, Command>> {
    const worker = game.startWorker();
    worker.addEventListener("error", () => showError("A part of the page did not load. Reload it to try again."));
    const service = wrap<Service<Scene, Command>>(worker);
    const [examples, saved] = await Promise.all([service.examples(), restore(game.id)]);
    return new Workbench(game, service, examples, saved);
  }

  private constructor(
    readonly game: GameSetup,
    readonly service: Remote<Service<Scene, Command>>,
    readonly examples: readonly [Example, ...Example[]],
    saved: Saved | undefined,
  ) {
    this.draft = new Draft(saved?.draft ?? examples[0].text, game.wraps);
    this.pasted = signal(saved?.pasted ?? "");
    keep(game.id, this.draft, this.pasted);

    const { doc, settings } = this.draft;
    const loaded = latest(
      () => ({ doc: doc.value, settings: settings.value }),
      ({ doc, settings: { name, options } }) => service.load(name, { text: doc.toString(), options }),
      showError,
    );
    const report = computed(() => loaded.value?.answer);
    const isLoaded = computed(
      () => loaded.value?.question.doc === doc.value && loaded.value.question.settings === settings.value,
    );
    this.clock = new Clock(game.ticksPerSecond, () => (this.isSettled.value ? this.frame.value?.duration : undefined));
    const framed = latest(
      () => ({
        report: report.value,
        selected: this.selected.value,
        tick: this.clock.tick.value,
        view: this.view.value,
      }),
      ({ selected, tick, view }) => service.frame(selected, tick, view) as Promise<Frame<Scene> | undefined>,
      showError,
    );
    const judged = latest(
      () => ({ report: report.value, output: this.pasted.value }),
      async ({ report, output }) => (report?.isReadable && output.trim() !== "" ? service.check(output) : undefined),
      showError,
    );
    this.report = report;
    this.frame = computed(() => framed.value?.answer);
    this.verdict = computed(() => judged.value?.answer);
    this.isSettled = computed(() => {
      const asked = framed.value?.question;
      return (
        isLoaded.value && asked !== undefined && asked.report === report.value && asked.selected === this.selected.value
      );
    });
  }

  /** Puts a whole new input in the editor, as one step that can be undone, and replays it. */
  replace(what: string, text: string, settings: Partial<Settings> = {}): void {
    batch(() => {
      this.draft.replace(text, settings);
      this.selected.value = undefined;
      this.view.value = {};
      this.clock.replay(0);
    });
    showNotice({ text: `Opened ${what}. Undo brings back what was there.` });
  }

  /** Goes to this workbench, and opens a text in it. The visitor's own input stays among the recent drafts. */
  openText({ description, text, options, index, step }: OpenRequest): Promise<void> {
    return this.enqueue(async () => {
      location.hash = `#/${this.game.id}`;
      this.replace(description, text, options && { options });
      if (index !== undefined) this.select(index);
      if (step === undefined) return;
      await until(this.isSettled);
      this.seek(await this.service.endOfStep(this.selected.value, step));
    });
  }

  openFile(file: File): Promise<void> {
    return this.enqueue(async () => this.replace(file.name, await this.service.read(file), { name: file.name }));
  }

  openLink(link: string): Promise<void> {
    return this.enqueue(async () => {
      const { text, options } = await this.service.unpack(link);
      this.replace("the shared input", text, { options });
    });
  }

  openRandom(seed: number): Promise<void> {
    return this.enqueue(async () =>
      this.replace(`the random input of seed ${seed}`, await this.service.generate(seed)),
    );
  }

  /** Has the worker turn a command from the picture into a change of the text. */
  edit(command: Command): Promise<void> {
    return this.enqueue(async () => {
      const doc = this.draft.doc.value;
      const { change, index, playFrom, message } = await this.service.edit(
        doc.toString(),
        this.selected.value ?? 0,
        command as never,
      );
      if (doc !== this.draft.doc.value) throw new Error("Not done: the text changed in the meantime. Try again.");
      batch(() => {
        this.draft.apply(change);
        if (index !== undefined) this.selected.value = index;
        if (playFrom === undefined) return;
        this.follow();
        this.clock.replay(playFrom);
      });
      if (message !== undefined) showNotice({ text: message });
    });
  }

  select(index: number): void {
    this.follow();
    this.selected.value = index;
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

  step(direction: -1 | 1): Promise<void> {
    this.seek(this.clock.tick.value);
    return this.enqueue(async () =>
      this.seek(await this.service.neighbour(this.selected.value, this.clock.tick.value, direction)),
    );
  }

  /** Lets the picture follow the replay again. */
  follow(): void {
    this.view.value = {};
  }

  /** Runs tasks in order, so that each of several quick key presses sees what the one before did. */
  private enqueue(task: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(task).catch(showError);
    return this.queue;
  }
}
