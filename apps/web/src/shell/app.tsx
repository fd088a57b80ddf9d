import type { JSX } from "preact";
import { Check } from "../workbench/answer/check";
import { Output } from "../workbench/answer/output";
import { DropZone } from "../workbench/input/drop-zone";
import { InputPanel } from "../workbench/input/input-panel";
import { Explanation } from "../workbench/replay/explanation";
import { Stage } from "../workbench/replay/replay-panel";
import type { Workbench } from "../workbench/workbench";
import { NoticeBar } from "../ui/notice";
import { Panel } from "../ui/panel";
import { current, GAMES } from "./route";

export function App(): JSX.Element {
  const bench = current.value;
  return (
    <div class="app" data-game={bench?.game.id}>
      <header class="masthead">
        <p class="brand">
          <img src="./icon.svg" alt="" width="28" height="28" />
          games
        </p>
        <nav aria-label="Games">
          {GAMES.map(({ id, name }) => (
            <a key={id} href={`#/${id}`} aria-current={id === bench?.game.id ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <p class="promise">Three programming katas. Nothing leaves your browser.</p>
      </header>
      {bench && <GamePage key={bench.game.id} bench={bench} />}
      <NoticeBar />
    </div>
  );
}

function GamePage({ bench }: { readonly bench: Workbench }): JSX.Element {
  const { name, pitch, rules } = bench.game;
  return (
    <main class="layout" aria-busy={!bench.isSettled.value}>
      <div class="title">
        <h1>{name}</h1>
        <p>{pitch}</p>
      </div>
      <Stage bench={bench} />
      <InputPanel bench={bench} />
      <Explanation bench={bench} />
      <Output bench={bench} />
      <Check bench={bench} />
      <Panel title="Rules in brief" area="rules">
        {rules}
      </Panel>
      <DropZone bench={bench} />
    </main>
  );
}
