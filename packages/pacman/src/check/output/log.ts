import { ENTITIES } from "../../rules/entities";
import { keeping, type ParsedOutput } from "./numbers";

const NAMES = new RegExp(ENTITIES.map(({ name }) => name.replace("Ghost", ".?Ghost")).join("|"), "gi");

const withoutNames = (line: string): string => line.replace(NAMES, "");
/** `Dot: score 5010` and `Key: score 10010` have the same shape. */
const shapeOf = (line: string): string => withoutNames(line).replace(/[-\d,. ]+/g, " ");

/** An output with only the last values of its log, and the part of it that comes after that log. */
export interface SplitOutput {
  readonly all: ParsedOutput;
  readonly closing: ParsedOutput;
}

/**
 * Learns which lines of a program's outputs are a log: those that come more than once, and more often for some inputs
 * than for others. A log line that never changes, such as `Gained 1 extra life`, holds no total at all.
 */
export function learnLog(outputs: readonly ParsedOutput[]): (printed: ParsedOutput) => SplitOutput {
  const shapes = new Map<string, { counts: number[]; texts: Set<string> }>();
  for (const [index, { lines }] of outputs.entries()) {
    for (const line of lines) {
      const seen = shapes.get(shapeOf(line)) ?? { counts: outputs.map(() => 0), texts: new Set() };
      seen.counts[index] = (seen.counts[index] ?? 0) + 1;
      seen.texts.add(withoutNames(line));
      shapes.set(shapeOf(line), seen);
    }
  }
  // One output alone cannot show that a count grows, so a line with words that comes twice is taken for a log.
  const isLog = (shape: string, counts: number[]): boolean =>
    Math.max(...counts) > 1 && (counts.length === 1 ? /\p{L}/u.test(shape) : new Set(counts).size > 1);
  const log = new Map([...shapes].filter(([shape, { counts }]) => isLog(shape, counts)));

  return (output: ParsedOutput): SplitOutput => {
    const shapeAt = output.lines.map(shapeOf);
    const logLines = new Set(shapeAt.flatMap((shape, line) => (log.has(shape) ? line : [])));
    const printed = { ...output, logLines };
    function isKept(line: number): boolean {
      const shape = shapeAt[line] as string;
      if (!logLines.has(line)) return true;
      // Under a log of bare numbers, the two totals may be bare numbers too.
      const isLast = !shapeAt.includes(shape, line + (/\p{L}/u.test(shape) ? 1 : 2));
      return isLast && (outputs.length === 1 || log.get(shape)?.texts.size !== 1);
    }
    const end = Math.max(-1, ...logLines);
    return { all: keeping(printed, ({ line }) => isKept(line)), closing: keeping(printed, ({ line }) => line > end) };
  };
}
