import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { asStop } from "../../io/errors";
import type { Io } from "../../io/io";
import { Changes } from "./changes";

/** An editor may save in several steps, or save several files. The check waits until they have stopped changing. */
const QUIET_MILLISECONDS = 150;
const CLEAR_SCREEN = "\x1b[H\x1b[2J";

/**
 * Runs `check` now and after each change, until the user interrupts it. A change abandons the check under way. An error
 * ends the command only in the first round: later, it is usually a half-finished edit.
 */
export async function watch(
  find: () => readonly string[],
  check: (signal: AbortSignal) => Promise<unknown>,
  io: Io,
): Promise<never> {
  const ended = io.interruption();
  const changes = new Changes(find);
  const folder = process.cwd();
  try {
    for (let isFirst = true; ; isFirst = false) {
      const outdated = AbortSignal.any([ended, changes.fromNow()]);
      try {
        // The current folder may have been deleted and made again, and relative paths must lead to the new one.
        if (!isFirst && existsSync(folder) && statSync(".").nlink === 0) process.chdir(folder);
        changes.refresh();
        await check(outdated);
      } catch (error) {
        if (!outdated.aborted && isFirst) throw error;
        if (!outdated.aborted) io.stderr.write(asStop(error).message);
      }
      if (!outdated.aborted) {
        io.stderr.write("\nWatching for changes. Save to check again, or press Ctrl-C to stop.\n");
        await once(outdated, "abort");
      }
      for (let changed = outdated; changed.aborted; ) {
        ended.throwIfAborted();
        changed = changes.fromNow();
        await setTimeout(QUIET_MILLISECONDS);
      }
      io.stderr.write(`${io.stdout.isTerminal && io.stderr.isTerminal ? CLEAR_SCREEN : "\n"}Checking again.\n\n`);
    }
  } finally {
    changes.close();
  }
}
