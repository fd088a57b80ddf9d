import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Pager } from "../../ui/pager";
import { Panel } from "../../ui/panel";
import type { Frame } from "../../worker/frame";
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
  const pager = (
    <Pager
      page={steps}
      noun="steps"
      onTurn={(direction) => bench.seek(direction < 0 ? steps.start : (steps.items.at(-1)?.end ?? 0) + 1)}
    />
  );
  return (
    <Panel title="Steps" area="steps" tools={pager}>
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
            {steps.items.map(({ where, what, points, total, lives, end }, index) => (
              <tr
                key={steps.first + index}
                aria-current={steps.first + index === step ? "step" : undefined}
                onClick={() => bench.seek(end)}
              >
                <td>{where}</td>
                <td>{what}</td>
                <td class="number gain">{points > 0 && `+${points}`}</td>
                <td class="number">{total}</td>
                {hasLives && <td class="number">{lives}</td>}
              </tr>
            ))}
          </tbody>
        </table>
        {steps.count === 0 && <p class="hint">No step to show yet.</p>}
      </section>
    </Panel>
  );
}
