import { plural } from "@games/core-text";
import type { Replay } from "@games/core-text/explain";
import { play } from "@games/platform";
import { replay } from "@games/platform/explain";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { readPlays } from "./read";

export const SPEED = 2;

export async function readReplay(args: Arguments, io: Io): Promise<Replay> {
  const wanted = args.integer("play", 1) ?? 1;
  const { source, items } = await readPlays(args, io);
  let count = 0;
  for (const item of items) {
    if (++count < wanted) continue;
    source.read(() => play(item));
    return source.read(() => replay(item));
  }
  throw args.error(`there is no play ${wanted}: the input has ${plural(count, "play")}`);
}
