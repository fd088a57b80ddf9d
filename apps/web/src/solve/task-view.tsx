import type { Section } from "@games/judge/core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/button";
import { goToProblem } from "../ui/problem-marks";
import { StyledLines } from "../ui/styled-lines";
import type { UserSolution } from "./solution";
import type { Task } from "./task";

interface Props {
  readonly solution: UserSolution;
  readonly task: Task | undefined;
}

/** How a task is going, and then its verdict. It comes into view when a task starts, as on a phone it is far down. */
export function TaskVerdict({ solution, task }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [state, result] = [task?.state.value, task?.result];
  useLayoutEffect(() => void (task?.isRunning && element.current?.scrollIntoView({ block: "nearest" })), [task]);
  const tone = result?.isRight === undefined ? undefined : result.isRight ? "good" : "bad";
  return (
    <div class="task-verdict" ref={element}>
      {state?.type === "running" && <p class="dim">{state.progress}…</p>}
      <div aria-live="polite">
        {state?.type === "stopped" && <p>{state.reason}</p>}
        {result && (
          <p>
            <b class={tone}>{result.description.headline}</b> {result.description.remark}
          </p>
        )}
      </div>
      {solution.isOutOfDate(task) && <p class="hint">The code has changed since this run.</p>}
    </div>
  );
}

export function GoToLine({ solution, task }: Props): JSX.Element | null {
  const error = solution.errorOf(task);
  if (error === undefined) return null;
  return <Button label={`Go to line ${error.line}`} onClick={() => goToProblem(solution.code.value.editor, error)} />;
}

export function Sections({ sections }: { readonly sections: readonly Section[] }): JSX.Element {
  return (
    <>
      {sections.map(({ title, sentences, lines }) => (
        <div key={title}>
          <h4>{title}</h4>
          {sentences?.map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
          {lines && <StyledLines lines={lines} />}
        </div>
      ))}
    </>
  );
}
