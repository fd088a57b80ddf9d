import { format } from "node:util";
import type { Outcome, Runner } from "@games/judge/core";
import ts from "typescript";
import { nodesOf } from "./mutants";

const MAX_LOOP_STEPS = 200_000;
const HUNG = Symbol("hung");

/** Makes every loop call `step()`, so that a hang is found by counting and the figures do not depend on the machine. */
function countingLoops(source: string): string {
  const bodies = nodesOf(source).flatMap((node) => (ts.isIterationStatement(node, false) ? [node.statement] : []));
  return bodies
    .flatMap((body) => [
      { at: body.getStart(), text: "{ step(); " },
      { at: body.end, text: " }" },
    ])
    .sort((a, b) => b.at - a.at)
    .reduce((changed, { at, text }) => changed.slice(0, at) + text + changed.slice(at), source);
}

/** Runs one of our own solutions in this process. It reads with `readFileSync(0)` and prints with `console.log`. */
export function scriptRunner(source: string): Runner {
  const script = new Function("require", "console", "step", countingLoops(source));
  async function run(input: string): Promise<Outcome> {
    let [stdout, steps] = ["", 0];
    let fault: Outcome["fault"];
    const files = { readFileSync: (name: unknown, encoding: unknown): unknown => read(name, encoding, input) };
    const log = (...values: unknown[]): void => {
      stdout += `${format(...values)}\n`;
    };
    const step = (): void => {
      if (++steps > MAX_LOOP_STEPS) throw HUNG;
    };
    try {
      script((name: string): unknown => (/^(node:)?fs$/.test(name) ? files : undefined), { log }, step);
    } catch (error) {
      fault = error === HUNG ? "time-out" : "crash";
    }
    return { fault, exit: "an error", stdout, stderr: "", milliseconds: 0 };
  }
  return { jobs: 1, inputHint: "Each case is sent to standard input.", run };
}

function read(name: unknown, encoding: unknown, input: string): string {
  if (name !== 0 || encoding !== "utf8") throw new Error("Only standard input can be read, as UTF-8.");
  return input;
}
