import type { ComponentChildren, JSX } from "preact";
import { Pager } from "../../ui/pager";
import { Panel } from "../../ui/panel";
import type { Standing, Standings } from "../../worker/standings";

interface Props {
  readonly title: string;
  readonly noun: string;
  readonly standings: Standings;
  readonly onSelect: (index: number) => void;
  /** What stands above the list. Children stand under it. */
  readonly above?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** Riders or plays with their scores. The selected one is the one that the steps explain. */
export function StandingsList({ title, noun, standings, onSelect, above, children }: Props): JSX.Element {
  const { items, selected, previous, next } = standings;
  const best = Math.max(1, ...items.map(({ score = 0 }) => score));
  const line = ({ index, position, name, colour, outcome, tone, score }: Standing): JSX.Element => (
    <li key={index} style={{ "--colour": colour, "--share": (score ?? 0) / best }}>
      <button type="button" aria-pressed={index === selected} onClick={() => onSelect(index)}>
        <span class="position">{position ?? "–"}</span> <span class="name">{name}</span>{" "}
        <span class={`outcome ${tone ?? ""}`}>{outcome}</span> <span class="score">{score}</span>
      </button>
    </li>
  );
  const turn = (direction: number): void => onSelect((direction < 0 ? previous : next) ?? selected);
  return (
    <Panel title={title} area="aside" tools={<Pager page={standings} noun={noun} onTurn={turn} />}>
      {above}
      <ol class="standings">{items.map(line)}</ol>
      {children}
    </Panel>
  );
}
