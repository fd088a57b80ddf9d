import type { Action } from "@games/hoverboards";
import type { EditCommand } from "@games/hoverboards/edit";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { NumberField } from "../../ui/field";
import type { SceneProps } from "../../workbench/game";
import type { Scene, SceneRider } from "./scene";

/** Offers what a rider can do at the cursor. */
export function ActionBar({ bench, scene }: SceneProps<Scene, EditCommand>): JSX.Element {
  const [nextLength, setNextLength] = useState(2);
  const refusal = useSignal<string>();
  if (scene.choices === undefined) return <p class="hint">Click a path or a marker to change the action there.</p>;
  const { index, column, current, legal } = scene.choices;
  const { name, colour } = scene.riders.find((rider) => rider.index === index) as SceneRider;
  const longest = legal.find(({ kind }) => kind === "jump")?.length;
  const isJump = current?.kind === "jump";
  const length = isJump ? current.length : Math.min(nextLength, longest ?? 1);
  const act = (action?: Omit<Action, "column">): Promise<void> => bench.edit({ kind: "act", index, column, action });
  return (
    <fieldset class="choices row" aria-label="Actions at the cursor" style={{ "--colour": colour }}>
      <p>
        <b>{name}</b> {legal.length > 0 ? "at" : "cannot act at"} column {column}
      </p>
      {legal.map(({ kind }) => (
        <Button
          key={kind}
          icon={kind}
          label={kind}
          isPressed={kind === current?.kind}
          isUnavailable={kind === "jump" && refusal.value !== undefined}
          onClick={() => kind === current?.kind || act({ kind, length })}
        />
      ))}
      {longest && (
        <NumberField
          key={`${index} ${column}`}
          label="Length of the jump"
          min={1}
          max={longest}
          value={length}
          refusal={refusal}
          onChange={(typed) => (isJump ? act({ kind: "jump", length: typed }) : setNextLength(typed))}
        />
      )}
      <Button
        icon="close"
        label={`Remove ${current?.kind ?? "action"}`}
        isUnavailable={current === undefined}
        actsOnce
        onClick={() => act()}
      />
    </fieldset>
  );
}
