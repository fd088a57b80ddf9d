// One output that a user has pasted. There is no program to run again, so less can be said about it.
import type { Difference } from "./difference";
import type { Kata, Sample } from "./kata";
import type { Prediction } from "./mistake";

/** How the last lines start that IntelliJ and PyCharm, Visual Studio, NetBeans, Code Runner, Code::Blocks and OnlineGDB add. */
const IDE_LINE =
  /^(?:Process (?:finished with exit code|returned|exited) |.{0,300} exited with code[ =]|Press (?:any key|ENTER) to |To automatically close the console|BUILD SUCCESSFUL|\.{3}Program finished with exit code)/m;

/** An output without the lines with which an IDE says that the program has ended. */
export function withoutIdeLines(output: string): string {
  const start = output.search(IDE_LINE);
  return start < 0 ? output : output.slice(0, start).replace(/[\r\n]+$/, "\n");
}

/** How an output differs from the answer. If that is `unreadable`, it is neither right nor wrong, and the notes say why. */
export function compareAlone(kata: Kata, { input, output }: Sample): Difference | undefined {
  return kata.compare(input, withoutIdeLines(output));
}

/** The hints of the known mistakes that would print this wrong output. On one case, that can be chance. */
export function possibleMistakes(kata: Kata, { input, output: pasted }: Sample): string[] {
  const output = withoutIdeLines(pasted);
  const right = kata.diagnostics?.predict(input, []);
  if (kata.diagnostics === undefined || right?.kind !== "answer") return [];
  const { diagnostics } = kata;
  const matches = (prediction: Prediction, part: string | undefined): boolean =>
    prediction.kind === "answer" &&
    !kata.compare(input, output, { expected: prediction.answer, part, ignoreTrailingSpace: true });
  const fitting = diagnostics
    .mistakes({ input, output, expected: right.answer })
    .filter(
      ({ variant, part }) => variant && matches(diagnostics.predict(input, [variant]), part) && !matches(right, part),
    );
  return [...new Set(fitting.map(({ hint }) => hint))];
}
