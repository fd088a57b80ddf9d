import { signed } from "@games/core-text";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NumberField } from "../../ui/field";
import { Pager } from "../../ui/pager";
import { Panel } from "../../ui/panel";
import type { StepRow } from "../../worker/frame";
import type { FrameProps } from "../game";

export function StepTable({ bench, frame }: FrameProps): JSX.Element {
  const { steps, step } = frame;
  const hasLives = steps.items[0]?.lives !== undefined;
  const scroller = useRef<HTMLElement>(null);
  // Only the table scrolls. `scrollIntoView` would drag the whole page along.
  useLayoutEffect(() => {
    const box = scroller.current as HTMLElement;
    const row = box.querySelector("tbody")?.rows[step - steps.first];
    box.scrollTop = row ? row.offsetTop - box.clientHeight / 2 : 0;
  }, [step, steps.first]);
  const rowOf = (row: StepRow, index: number): JSX.Element => {
    const { where, what, points, lives, isFault, end } = row;
    // A step that is under way counts only what has happened so far, as the picture does.
    const total = (index === step ? frame.total : undefined) ?? row.total;
    const toCome = row.total - total;
    return (
      <tr
        key={index}
        class={isFault ? "bad" : undefined}
        aria-current={index === step ? "step" : undefined}
        onClick={() => bench.seek(end)}
      >
        <td>{where}</td>
        <td>{what}</td>
        <td class={points < 0 ? "number bad" : "number good"}>
          {points !== 0 && (signed(points - toCome) || "0")}
          {toCome !== 0 && ` of ${points}`}
        </td>
        <td class="number">{total}</td>
        {lives !== undefined && <td class="number">{lives}</td>}
      </tr>
    );
  };
  const tools = (
    <>
      {steps.count > 0 && (
        <NumberField
          label="Go to step"
          min={1}
          max={steps.count}
          // A value would change under the user's fingers while the replay runs.
          placeholder={step < 0 ? "" : String(step + 1)}
          onChange={(number) => bench.seekStep(number - 1)}
        />
      )}
      <Pager
        page={steps}
        noun="steps"
        onTurn={(direction) => bench.seek(direction < 0 ? steps.start : (steps.items.at(-1)?.end ?? 0) + 1)}
      />
    </>
  );
  return (
    <Panel title="Steps" area="steps" tools={tools}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be within the keyboard's reach. */}
      <section class="scroller" ref={scroller} tabIndex={0} aria-label="Table of steps">
        <table>
          <thead>
            <tr>
              <th>Where</th>
              <th>What</th>
              <th class="number">Points</th>
              <th class="number">Total</th>
              {hasLives && <th class="number">Lives</th>}
            </tr>
          </thead>
          <tbody>{steps.items.map((row, at) => rowOf(row, steps.first + at))}</tbody>
        </table>
        {steps.count === 0 && <p class="hint">No step to show yet.</p>}
      </section>
    </Panel>
  );
}
