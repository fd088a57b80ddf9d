import { attempt, type InputError, isInputError } from "@games/core-text";
import { type Play, parseLevels, parsePlays } from "@games/platform";

/** An input's plays. A lone level with none can still be played and edited, so that is only a note. */
export class Plays {
  readonly all: readonly Play[];
  readonly note: InputError | undefined;
  /** The play that the next move would start. */
  private readonly fresh: Play;

  constructor(text: string) {
    const plays = attempt(() => [...parsePlays(text)]);
    if (isInputError(plays) && (plays.code !== "no-inputs" || parseLevels(text).length > 1)) throw plays;
    [this.all, this.note] = isInputError(plays) ? [[], plays] : [plays, undefined];
    this.fresh = { level: this.all.at(-1)?.level ?? parseLevels(text)[0], inputs: "" };
  }

  at(index: number): Play {
    return this.all[index] ?? this.fresh;
  }
}
