import { signed } from "@games/core-text";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NumberField } from "../../ui/field";
import { Pager } from "../../ui/pager";
import { Panel } from "../../ui/panel";
import type { Frame, StepRow } from "../../worker/frame";
import type { ViewProps } from "../game";
import type { Workbench } from "../workbench";

/** The table of steps, and what the game puts beside it. */
export function Explanation({ game: { Aside }, bench }: ViewProps): JSX.Element {
  const frame = bench.frame.value;
  return (
    <div class="explanation">
      {frame && <Aside bench={bench} scene={frame.scene} />}
      {frame && <StepTable bench={bench} frame={frame} />}
    </div>
  );
}

function StepTable({ bench, frame }: { readonly bench: Workbench; readonly frame: Frame<unknown> }): JSX.Element {
  const { steps, step } = frame;
  const hasLives = steps.items[0]?.lives !== undefined;
  const scroller = useRef<HTMLElement>(null);
  // Only the table scrolls. `scrollIntoView` would drag the whole page along.
  useLayoutEffect(() => {
    const box = scroller.current as HTMLElement;
    const row = box.querySelector("tbody")?.rows[step - steps.first];
    box.scrollTop = row ? row.offsetTop - box.clientHeight / 2 : 0;
  }, [step, steps.first]);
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
          <tbody>
            {steps.items.map((row, at) => (
              <Row
                key={steps.first + at}
                bench={bench}
                row={row}
                isCurrent={steps.first + at === step}
                score={frame.total}
              />
            ))}
          </tbody>
        </table>
        {steps.count === 0 && <p class="hint">No step to show yet.</p>}
      </section>
    </Panel>
  );
}

interface RowProps {
  readonly bench: Workbench;
  readonly row: StepRow;
  readonly isCurrent: boolean;
  /** The score at this moment of the replay. */
  readonly score: number | undefined;
}

/** A step that is under way counts only what has happened so far, as the picture does. */
function Row({ bench, row, isCurrent, score }: RowProps): JSX.Element {
  const { where, what, points, lives, isFault, end } = row;
  const total = (isCurrent ? score : undefined) ?? row.total;
  const toCome = row.total - total;
  return (
    <tr
      class={isFault ? "bad" : undefined}
      aria-current={isCurrent ? "step" : undefined}
      onClick={() => bench.seek(end)}
    >
      <td>{where}</td>
      <td>{what}</td>
      <td class={points < 0 ? "number bad" : "number good"}>
        {points !== 0 && signed(points - toCome)}
        {toCome !== 0 && ` of ${points}`}
      </td>
      <td class="number">{total}</td>
      {lives !== undefined && <td class="number">{lives}</td>}
    </tr>
  );
}
