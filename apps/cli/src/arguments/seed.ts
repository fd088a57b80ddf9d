import { MAX_SEED } from "@games/core-text/random";
import type { Io } from "../io/io";
import type { Arguments } from "./arguments";

/** The seed that `--seed` gives; or a new one, which is noted on standard error so that the run can be repeated. */
export function chooseSeed(args: Arguments, io: Io): number {
  const given = args.integer("seed", 0, MAX_SEED);
  if (given !== undefined) return given;
  const seed = Math.floor(Math.random() * 1e9);
  io.stderr.write(`Seed ${seed}. To get the same again, add --seed ${seed}\n`);
  return seed;
}
