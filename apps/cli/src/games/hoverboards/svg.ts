import { svg } from "@games/hoverboards/svg";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { readSource } from "../../io/source";
import { OK } from "../../io/stop";

export async function run(args: Arguments, io: Io): Promise<number> {
  const source = await readSource(args.file(), io);
  io.stdout.write(source.read(svg));
  return OK;
}
