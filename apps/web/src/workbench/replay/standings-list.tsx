import type { ComponentChildren, JSX } from "preact";
import { Pager } from "../../ui/pager";
import { Panel } from "../../ui/panel";
import type { Standing, Standings } from "../../worker/standings";

interface Props {
  readonly title: string;
  readonly noun: string;
  readonly standings: Standings;
  readonly colourOf?: (index: number) => string;
  readonly onSelect: (index: number) => void;
  /** What stands above the list. Children stand under it. */
  readonly above?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** Riders or plays with their scores. The selected one is the one that the steps explain. */
export function StandingsList({ title, noun, standings, colourOf, onSelect, above, children }: Props): JSX.Element {
  const { items, selected, previous, next } = standings;
  const best = Math.max(1, ...items.map(({ score = 0 }) => score));
  const line = ({ index, position, name, outcome, tone, score }: Standing): JSX.Element => (
    <li key={index} style={{ "--colour": colourOf?.(index), "--share": (score ?? 0) / best }}>
      <button type="button" aria-pressed={index === selected} onClick={() => onSelect(index)}>
        <span class="position">{position ?? "–"}</span> <span class="name">{name}</span>{" "}
        <span class={`outcome ${tone ?? ""}`}>{outcome}</span> <span class="score">{score}</span>
      </button>
    </li>
  );
  const pager = (
    <Pager
      page={standings}
      noun={noun}
      onTurn={(direction) => onSelect((direction < 0 ? previous : next) ?? selected)}
    />
  );
  return (
    <Panel title={title} area="aside" tools={pager}>
      {above}
      <ol class="standings">{items.map(line)}</ol>
      {children}
    </Panel>
  );
}
