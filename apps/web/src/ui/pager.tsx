import type { JSX } from "preact";
import type { Page } from "../worker/page";
import { Button } from "./button";

interface Props {
  readonly page: Page<unknown>;
  readonly noun: string;
  readonly onTurn: (direction: -1 | 1) => void;
}

export function Pager({ page: { first, items, count }, noun, onTurn }: Props): JSX.Element | null {
  if (items.length === count) return null;
  const last = first + items.length;
  return (
    <div class="pager">
      <span>
        {first + 1}–{last} of {count}
      </span>
      <Button icon="left" label={`Earlier ${noun}`} isCompact isUnavailable={first === 0} onClick={() => onTurn(-1)} />
      <Button icon="right" label={`Later ${noun}`} isCompact isUnavailable={last === count} onClick={() => onTurn(1)} />
    </div>
  );
}
