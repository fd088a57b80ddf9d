import { plainText } from "@games/core-text/explain";
import { type CheckpointResult, formatSummary } from "@games/judge/core";
import type { JSX } from "preact";
import { Button } from "../ui/button";
import { Panel } from "../ui/panel";
import type { SolveProps } from "./code-panel";
import { GoToLine, Sections, TaskVerdict } from "./task-view";
import { TryInput } from "./try-input";

const MARKS: Readonly<Record<CheckpointResult["status"], string>> = { passed: "✓", failed: "✗", blocked: "–" };

export function ResultsPanel({ solution, bench }: SolveProps): JSX.Element {
  const { title, checkpoints: all } = solution.assignment;
  const check = solution.check.value;
  const { report, description, replay } = check?.result ?? {};
  const soFar = (each: CheckpointResult): CheckpointResult =>
    check?.passed.value.includes(each.id) ? { ...each, status: "passed" } : each;
  const checkpoints = report?.checkpoints ?? all.map(soFar);
  const [summary = []] = formatSummary({ title, checkpoints });
  return (
    <Panel title="Results" area="results">
      <div class="headline">
        {check && <h3>{plainText(summary)}</h3>}
        {!check && <p>Press Run to check your code against each of these rules.</p>}
        <TaskVerdict solution={solution} task={check} />
      </div>
      <div class="findings row">
        <div class="details">
          <div class="row">
            <GoToLine solution={solution} task={check} />
            {replay && (
              <Button
                icon="forward"
                label="Open in the replay"
                onClick={() => bench.openInReplay("the failing case", replay)}
              />
            )}
          </div>
          <Sections sections={description?.sections ?? []} />
          <TryInput solution={solution} />
        </div>
        <Checkpoints checkpoints={checkpoints} />
      </div>
    </Panel>
  );
}

function Checkpoints({ checkpoints }: { readonly checkpoints: readonly CheckpointResult[] }): JSX.Element {
  return (
    <ol class="checkpoints" aria-label="Checkpoints">
      {checkpoints.map(({ id, topicTitle, title, status, detail }) => (
        <li key={id} class={status}>
          <span role="img" aria-label={status === "blocked" ? "not passed yet" : status}>
            {MARKS[status]}
          </span>
          <span>
            <b>{topicTitle}:</b> {title}
            {detail && ` (${detail})`}
          </span>
        </li>
      ))}
    </ol>
  );
}
