import type { Mistake } from "@games/core-text/check";
import type { Run, Session } from "./session";

/** The known mistakes that fit a failed run, less those whose control the program fails as well. */
export async function confirmedMistakes(session: Session, run: Run, reading: string): Promise<Mistake[]> {
  const suspects = session.kata.diagnose(run.input, run.fault === undefined ? run.stdout : undefined, reading);
  const confirmed: Mistake[] = [];
  for (const suspect of new Map(suspects.map((mistake) => [mistake.id, mistake])).values()) {
    const { control } = suspect;
    // A run with no output shows nothing by itself, so there only a control can be evidence.
    const holds = control === undefined ? run.fault === undefined : session.passes(await session.run(control), reading);
    if (holds) confirmed.push(suspect);
  }
  return confirmed;
}
