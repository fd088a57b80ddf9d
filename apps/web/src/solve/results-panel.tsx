import { plainText, type StyledLine } from "@games/core-text/explain";
import { type CheckpointResult, formatSummary, type Section } from "@games/judge/core";
import type { JSX } from "preact";
import { Button } from "../ui/button";
import { Panel } from "../ui/panel";
import { goToProblem } from "../workbench/drafts/problem-marks";
import type { SolveProps } from "./code-panel";
import type { Result } from "./judge-service";

const MARKS: Readonly<Record<CheckpointResult["status"], string>> = { passed: "✓", failed: "✗", blocked: "–" };

export function ResultsPanel({ solution, bench }: SolveProps): JSX.Element {
  const { title, checkpoints: all } = solution.assignment;
  const check = solution.check.value;
  const state = check?.state.value;
  const soFar = (each: CheckpointResult): CheckpointResult =>
    check?.passed.value.includes(each.id) ? { ...each, status: "passed" } : each;
  const checkpoints = state?.type === "done" ? state.report.checkpoints : all.map(soFar);
  const [summary = []] = formatSummary({ title, checkpoints });
  return (
    <Panel title="Results" area="results">
      <div class="headline">
        {check && <h3>{plainText(summary)}</h3>}
        {state === undefined && <p>Press Run to check your code against each of these rules.</p>}
        {state?.type === "running" && <p class="dim">{state.progress}…</p>}
        <div aria-live="polite">
          {state?.type === "stopped" && <p>{state.reason}</p>}
          {state?.type === "done" && <Headline result={state} />}
        </div>
        {solution.isOutOfDate && <p class="hint">The code has changed since this run.</p>}
      </div>
      <div class="findings">
        {state?.type === "done" && <Details solution={solution} bench={bench} result={state} />}
        <Checkpoints checkpoints={checkpoints} />
      </div>
    </Panel>
  );
}

function Headline({ result: { report, description } }: { readonly result: Result }): JSX.Element {
  const { headline, remark } = description;
  return (
    <p>
      <b class={report.passed ? "good" : "bad"}>{headline}</b> {remark}
    </p>
  );
}

function Details({ solution, bench, result }: SolveProps & { readonly result: Result }): JSX.Element | null {
  const { sections } = result.description;
  const { replay } = result;
  const error = solution.error.value;
  if (sections.length === 0) return null;
  return (
    <div class="details">
      <div class="actions">
        {error && (
          <Button label={`Go to line ${error.line}`} onClick={() => goToProblem(solution.code.value.editor, error)} />
        )}
        {replay && (
          <Button
            icon="forward"
            label="Open in the replay"
            onClick={() => bench.openText({ ...replay, description: "the failing case" })}
          />
        )}
      </div>
      {sections.map((section) => (
        <ReportSection key={section.title} {...section} />
      ))}
    </div>
  );
}

function ReportSection({ title, sentences, lines }: Section): JSX.Element {
  return (
    <div>
      <h4>{title}</h4>
      {sentences?.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      {lines && <pre tabIndex={0}>{lines.map(styled)}</pre>}
    </div>
  );
}

function styled(line: StyledLine): JSX.Element {
  const spans = line.map((span) => (typeof span === "string" ? span : <span class={span.tone}>{span.text}</span>));
  return <>{[...spans, "\n"]}</>;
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
