import { realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { isInputError, printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import { defineKata } from "@games/judge";
import { isFile } from "../../io/paths";
import { BAD_INPUT, isStop, Stop } from "../../io/stop";

export interface KataModule {
  readonly kata: Kata;
  /** Whether it may accept an output that is not its answer's text: it has a comparison of its own, or several readings. */
  readonly acceptsOtherOutputs: boolean;
}

/** Loads a user's own kata. The module may export it as `kata` or as its default, or export each of its fields. */
export async function loadKata(path: string): Promise<KataModule> {
  if (!isFile(path)) {
    throw kataError(path, "no such file or folder", "Give a game's name, or the path of a kata's folder or module.");
  }
  if (/\.(zip|kpp)$/i.test(path)) throw kataError(path, "this is an archive", "Unpack it, and give its folder.");
  const exported = await import(pathToFileURL(path).href).catch((error: unknown) => {
    const hint = `A kata's module is JavaScript. For the details, run it by itself: node ${printable(path)}`;
    throw kataError(placeOf(error, path), `the module cannot be loaded: ${printable(String(error))}`, hint);
  });
  try {
    // The exports of a CommonJS module arrive inside `default`.
    const found = exported.kata ?? exported.default?.kata ?? exported.default ?? exported;
    const definition = await (typeof found === "function" ? found() : found);
    const kata = defineKata(definition);
    return { kata, acceptsOtherOutputs: definition.compare !== undefined || kata.readings.length > 1 };
  } catch (error) {
    throw blameKata(error, path);
  }
}

/** Reports an unexpected error under the module's name, because its code has probably raised it. */
export function blameKata(error: unknown, path: string): unknown {
  if (isStop(error)) return error;
  if (isInputError(error)) return error.code === "bad-kata" ? kataError(path, error.message, error.hint) : error;
  const message = `the check stopped while using this kata: ${printable(String(error))}`;
  return kataError(placeOf(error, path), message, "The kata's functions must work on every one of its cases.");
}

/** The module's path, with a line and a column if the error's stack names them. */
function placeOf(error: unknown, path: string): string {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const real = realpathSync(path);
  const frames = [pathToFileURL(real).href, real].map((name) => stack.split(name)[1] ?? "");
  return path + (frames.map((rest) => /^:\d+(:\d+)?/.exec(rest)?.[0]).find(Boolean) ?? "");
}

function kataError(place: string, message: string, hint = ""): Stop {
  return new Stop(BAD_INPUT, `${printable(place)}: ${message}\n${hint}\n`);
}
