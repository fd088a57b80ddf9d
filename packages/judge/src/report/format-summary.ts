import { plural, printable } from "@games/core-text";
import { type Span, type StyledLine, toned } from "@games/core-text/explain";
import type { CheckpointResult, Report } from "../core/report";
import { wrap } from "./layout";

const GAP = "    ";
const FAILURES_SHOWN = 12;

/** How far a program has come: the topics that pass, and each checkpoint that fails. Empty if there are none. */
export function formatSummary(
  { title, checkpoints, failure }: Pick<Report, "title" | "checkpoints" | "failure">,
  { columns = 80 }: { readonly columns?: number } = {},
): StyledLine[] {
  if (checkpoints.length === 0) return [];
  const count = (test: (checkpoint: CheckpointResult) => boolean): number => checkpoints.filter(test).length;
  const progress = `${count(({ status }) => status === "passed")} of ${plural(checkpoints.length, "checkpoint")}`;
  const passing = new Set(checkpoints.map(({ topicTitle }) => topicTitle));
  for (const { topicTitle, status } of checkpoints) if (status !== "passed") passing.delete(topicTitle);
  const lines = ticks([...passing].map(printable), columns);

  const failed = checkpoints.filter(({ status }) => status === "failed");
  for (const { id, topicTitle, title: rule, detail } of failed.slice(0, FAILURES_SHOWN)) {
    const [first, ...rest] = wrap(`${topicTitle}: ${rule}${detail ? ` (${detail})` : ""}`, columns - 2);
    lines.push([toned("bad", "✗"), ` ${first}`], ...rest.map((line) => [`  ${line}`]));
    const waiting = count(({ waitsFor }) => waitsFor === id);
    if (waiting > 0) lines.push([toned("dim", `– ${waiting} more ${waiting === 1 ? "waits" : "wait"} for that one`)]);
  }
  const cross = (text: string): number => lines.push([toned("bad", "✗"), ` ${text}`]);
  if (failed.length > FAILURES_SHOWN) cross(`and ${failed.length - FAILURES_SHOWN} more`);
  if (failure && count(({ status }) => status !== "passed") === 0)
    cross("but an example or a larger, random case fails");
  const cutOff = count(({ wasCutOff }) => wasCutOff === true);
  if (cutOff > 0) lines.push([toned("dim", `– ${cutOff} not judged, because the check did not wait for a slow run`)]);
  const notRun = count(({ status, waitsFor }) => status === "blocked" && waitsFor === undefined) - cutOff;
  if (notRun > 0) lines.push([toned("dim", `– ${notRun} cannot be judged yet`)]);
  const heading = title === undefined ? progress : `${printable(title)}: ${progress}`;
  return [[toned("strong", heading)], ...lines.map((line) => ["  ", ...line])];
}

/** Topics with a tick before each, as many to a line as fit. */
function ticks(topics: readonly string[], columns: number): StyledLine[] {
  const lines: Span[][] = [];
  let room = 0;
  for (const topic of topics) {
    const width = GAP.length + "✓ ".length + topic.length;
    const startsLine = width > room;
    if (startsLine) lines.push([]);
    room = (startsLine ? columns - 2 + GAP.length : room) - width;
    lines.at(-1)?.push(startsLine ? "" : GAP, toned("good", "✓"), ` ${topic}`);
  }
  return lines;
}
