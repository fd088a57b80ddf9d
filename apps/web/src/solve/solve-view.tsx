import type { FunctionComponent, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { Panel } from "../ui/panel";
import type { GameAdapter, ViewProps } from "../workbench/game";
import { CodePanel } from "./code-panel";
import { ResultsPanel } from "./results-panel";
import { UserSolution } from "./solution";
import "./style.css";

const views = new Map<GameAdapter, Promise<FunctionComponent<ViewProps>>>();

/** A game's Solve view. Its solution, and a check that is running, are kept while another view is shown. */
export function solveView(game: GameAdapter): Promise<FunctionComponent<ViewProps>> {
  const view = views.get(game) ?? UserSolution.open(game).then(viewOf);
  views.set(game, view);
  return view;
}

function viewOf(solution: UserSolution): FunctionComponent<ViewProps> {
  return ({ bench }: ViewProps): JSX.Element => (
    <div class="solve">
      <Statement html={solution.assignment.statement} />
      <CodePanel solution={solution} bench={bench} />
      <ResultsPanel solution={solution} bench={bench} />
    </div>
  );
}

/** On a narrow screen it starts folded, so that the editor is near. */
function Statement({ html }: { readonly html: string }): JSX.Element {
  const [isWhole, setIsWhole] = useState(false);
  return (
    <Panel title="Statement" area="statement">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <article tabIndex={0} class={isWhole ? undefined : "folded"} dangerouslySetInnerHTML={{ __html: html }} />
      <footer>
        <Button
          label={isWhole ? "Fold the statement" : "Show the whole statement"}
          onClick={() => setIsWhole(!isWhole)}
        />
      </footer>
    </Panel>
  );
}
