import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import type { Game } from "../games/game";
import { Draft, type Settings } from "./input/draft";
import { keep, restore, type Saved } from "./input/storage";
import { latest } from "./latest";
import { announce, complain } from "../ui/notice";
import { Clock } from "./replay/clock";
import type { Example, View } from "../worker/engine";
import type { Frame } from "../worker/frame";
import type { Report, Service } from "../worker/service";
import type { Verdict } from "../worker/verdict";

/**
 * One game's state. It flows one way: the draft is read into a report, and the report, the selected run and the clock
 * decide the frame. The picture changes the draft only through `edit`.
 */
export class Workbench<Scene = unknown, Command = never> {
  readonly draft: Draft;
  readonly clock: Clock;
  /** The rider or play that the user has selected, if any. */
  readonly run: Signal<number | undefined> = signal();
  readonly view: Signal<View> = signal({});
  /** The output of the user's own program. */
  readonly pasted: Signal<string>;
  readonly report: ReadonlySignal<Report | undefined>;
  readonly frame: ReadonlySignal<Frame<Scene> | undefined>;
  readonly verdict: ReadonlySignal<Verdict | undefined>;
  /** Whether the frame is of the draft and the run as they are now. */
  readonly isSettled: ReadonlySignal<boolean>;
  private queue: Promise<void> = Promise.resolve();

  static async open<Scene, Command>(game: Game<Scene, Command>): Promise<Workbench<Scene, Command>> {
    const worker = game.startWorker();
    worker.addEventListener("error", () => complain("A part of the page did not load. Reload it to try again."));
    const service = wrap<Service<Scene, Command>>(worker);
    const [examples, saved] = await Promise.all([service.examples(), restore(game.id)]);
    return new Workbench(game, service, examples, saved);
  }

  private constructor(
    readonly game: Game<Scene, Command>,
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
      complain,
    );
    const report = computed(() => loaded.value?.answer);
    const isLoaded = computed(
      () => loaded.value?.question.doc === doc.value && loaded.value.question.settings === settings.value,
    );
    this.clock = new Clock(game.ticksPerSecond, () => (this.isSettled.value ? this.frame.value?.duration : undefined));
    const framed = latest(
      () => ({ report: report.value, run: this.run.value, tick: this.clock.tick.value, view: this.view.value }),
      ({ run, tick, view }) => service.frame(run, tick, view) as Promise<Frame<Scene> | undefined>,
      complain,
    );
    const judged = latest(
      () => ({ report: report.value, output: this.pasted.value }),
      async ({ report, output }) => (report?.isReadable && output.trim() !== "" ? service.check(output) : undefined),
      complain,
    );
    this.report = report;
    this.frame = computed(() => framed.value?.answer);
    this.verdict = computed(() => judged.value?.answer);
    this.isSettled = computed(() => {
      const asked = framed.value?.question;
      return isLoaded.value && asked !== undefined && asked.report === report.value && asked.run === this.run.value;
    });
  }

  /** Puts a whole new input in the editor, as one step that can be undone, and replays it. */
  replace(what: string, text: string, settings: Partial<Settings> = {}): void {
    batch(() => {
      this.draft.replace(text, settings);
      this.run.value = undefined;
      this.view.value = {};
      this.clock.replay(0);
    });
    announce({ text: `Opened ${what}. Undo brings back what was there.` });
  }

  openFile(file: File): Promise<void> {
    return this.inTurn(async () => this.replace(file.name, await this.service.read(file), { name: file.name }));
  }

  openLink(link: string): Promise<void> {
    return this.inTurn(async () => {
      const { text, options } = await this.service.unpack(link);
      this.replace("the shared input", text, { options });
    });
  }

  openRandom(seed: number): Promise<void> {
    return this.inTurn(async () => this.replace(`the random input of seed ${seed}`, await this.service.generate(seed)));
  }

  /** Has the worker turn a command from the picture into a change of the text. */
  edit(command: Command): Promise<void> {
    return this.inTurn(async () => {
      const doc = this.draft.doc.value;
      const { change, run, playFrom, message } = await this.service.edit(
        doc.toString(),
        this.run.value ?? 0,
        command as never,
      );
      if (doc !== this.draft.doc.value) throw new Error("Not done: the text changed in the meantime. Try again.");
      batch(() => {
        this.draft.apply(change);
        if (run !== undefined) this.run.value = run;
        if (playFrom === undefined) return;
        this.follow();
        this.clock.replay(playFrom);
      });
      if (message !== undefined) announce({ text: message });
    });
  }

  select(run: number): void {
    this.follow();
    this.run.value = run;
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
    return this.inTurn(async () =>
      this.seek(await this.service.neighbour(this.run.value, this.clock.tick.value, direction)),
    );
  }

  /** Lets the picture follow the replay again. */
  follow(): void {
    this.view.value = {};
  }

  /** Runs tasks in order, so that each of several quick key presses sees what the one before did. */
  private inTurn(task: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(task).catch(complain);
    return this.queue;
  }
}
