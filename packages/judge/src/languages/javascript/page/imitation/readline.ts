import { EventEmitter } from "events/";
import type { Readable, Writable } from "readable-stream";
import { type Data, textOf } from "./streams";
import { nodeError } from "./system";

interface ReadlineOptions {
  readonly input: Readable;
  readonly output?: Writable | undefined;
  readonly prompt?: string;
}

/** As in Node.js, all the lines of a chunk are emitted at once, and one that nobody is waiting for is lost. */
class Interface extends EventEmitter {
  closed = false;
  readonly input: Readable;
  private readonly output: Writable | undefined;
  private promptText: string;
  private unfinished = "";
  private onAnswer: ((line: string) => void) | undefined;
  private lines: AsyncIterator<string> | undefined;

  constructor({ input, output, prompt = "> " }: ReadlineOptions) {
    super();
    [this.input, this.output, this.promptText] = [input, output, prompt];
    input.on("data", (chunk: Data) => this.take(textOf(chunk)));
    input.on("error", (error) => this.emit("error", error));
    input.on("end", () => {
      if (this.unfinished !== "" && !this.closed) this.emit("line", this.unfinished);
      this.close();
    });
    input.resume();
  }

  question(query: string, ...rest: unknown[]): unknown {
    if (this.closed) throw nodeError("ERR_USE_AFTER_CLOSE", "readline was closed");
    this.output?.write(query);
    this.onAnswer ??= rest.at(-1) as (line: string) => void;
    return undefined;
  }

  setPrompt(prompt: string): void {
    this.promptText = prompt;
  }

  prompt(): void {
    this.output?.write(this.promptText);
  }

  pause(): this {
    return this;
  }

  resume(): this {
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.input.pause();
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncIterator<string> {
    if (this.lines === undefined) {
      const lines: string[] = [];
      this.on("line", (line) => lines.push(line));
      const closing = new Promise((resolve) => this.on("close", resolve));
      this.lines = (async function* (): AsyncGenerator<string> {
        await closing;
        yield* lines;
      })();
    }
    return this.lines;
  }

  private take(text: string): void {
    if (this.closed) return;
    const lines = (this.unfinished + text).split(/\r?\n/);
    this.unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const onAnswer = this.onAnswer;
      this.onAnswer = undefined;
      if (onAnswer) onAnswer(line);
      else this.emit("line", line);
    }
  }
}

class PromisedInterface extends Interface {
  override question(query: string): Promise<string> {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

function moduleOf(Kind: typeof Interface): object {
  return {
    Interface: Kind,
    createInterface: (first: ReadlineOptions | Readable, output?: Writable): Interface =>
      new Kind("input" in first ? first : { input: first, output }),
  };
}

/** `node:readline`. */
export function createReadline(): { readonly promises: object } {
  return { ...moduleOf(Interface), promises: moduleOf(PromisedInterface) };
}
