import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { isUndoKey } from "./events";

interface FieldProps {
  readonly label: string;
  /** The current value. */
  readonly value: string;
  /** Applies what was typed, or returns the reason why it cannot. */
  readonly onApply: (input: HTMLInputElement) => string | undefined;
  readonly attributes: JSX.IntrinsicElements["input"];
}

/**
 * All fields have one rule. What is typed is applied on Enter or on leaving the field, and Escape or Undo drops it. At any
 * other time the field shows the current value, so it follows Undo.
 */
export function Field({ label, value, onApply, attributes }: FieldProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const id = useId();
  useLayoutEffect(() => setRefusal(undefined), [value, attributes.max]);
  const finish = (input: HTMLInputElement, how: "Enter" | "Escape" | "leave"): void => {
    if (typed === undefined) return;
    const reason = how === "Escape" ? undefined : onApply(input);
    setRefusal(reason);
    if (reason !== undefined && how === "Enter") return;
    setTyped(undefined);
    // A number field reports letters as an empty value, so rendering alone would leave them there.
    input.value = value;
  };
  return (
    <div class="field row">
      <label for={id}>{label}</label>
      <span class={typed === undefined ? undefined : "typed"}>
        <input
          {...attributes}
          id={id}
          enterKeyHint="done"
          value={typed ?? value}
          aria-invalid={refusal !== undefined && typed !== undefined}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={(event) => {
            const key = isUndoKey(event) ? "Escape" : event.key;
            if (typed === undefined || (key !== "Enter" && key !== "Escape")) return;
            event.preventDefault();
            finish(event.currentTarget, key);
          }}
          // When the user switches to another window, the field stays the active element, and nothing is applied.
          onBlur={({ currentTarget }) => currentTarget !== document.activeElement && finish(currentTarget, "leave")}
        />
      </span>
      <span class="bad" aria-live="polite">
        {refusal}
      </span>
    </div>
  );
}

interface NumberProps {
  readonly label: string;
  readonly min: number;
  readonly max?: number;
  readonly value?: number | undefined;
  readonly placeholder?: string;
  readonly onChange: (value: number) => void;
  /** Without this, emptying the field changes nothing. */
  readonly onClear?: () => void;
}

/** A whole number in a range. Any other entry is refused with a message, and the current number stays. */
export function NumberField({ label, min, max, value, placeholder, onChange, onClear }: NumberProps): JSX.Element {
  const apply = ({ validity, valueAsNumber: number }: HTMLInputElement): string | undefined => {
    if (!validity.valid) return `Use a whole number from ${min}${max === undefined ? "" : ` to ${max}`}.`;
    if (Number.isNaN(number)) onClear?.();
    else if (number !== value) onChange(number);
  };
  const style = { "--digits": String(max ?? value ?? 0).length };
  const range = { min, max: max ?? Number.MAX_SAFE_INTEGER };
  return (
    <Field
      label={label}
      value={String(value ?? "")}
      onApply={apply}
      attributes={{ type: "number", inputMode: "numeric", placeholder, style, ...range }}
    />
  );
}
