import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isUndoKey } from "./events";

interface FieldProps {
  readonly label: string;
  /** The current value. */
  readonly value: string;
  /** Applies what was typed, or returns the reason why it cannot. */
  readonly onApply: (input: HTMLInputElement) => string | undefined;
  readonly attributes: JSX.IntrinsicElements["input"];
  /** Is set to the reason while an entry is refused. A button that uses the value must wait until it is not. */
  readonly refusal?: Signal<string | undefined> | undefined;
}

/**
 * All fields have one rule. What is typed is applied on Enter or on leaving the field, and Escape or Undo drops it. An entry
 * that is refused stays, beside the reason. At any other time the field shows the current value, so it follows Undo.
 */
export function Field({ label, value, onApply, attributes, refusal: shared }: FieldProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const own = useSignal<string>();
  const refusal = shared ?? own;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const drop = (): void => {
    refusal.value = undefined;
    setTyped(undefined);
    // A number field reports letters as an empty value, so rendering alone would leave them there.
    (input.current as HTMLInputElement).value = value;
  };
  const apply = (): void => {
    if (typed === undefined) return;
    refusal.value = onApply(input.current as HTMLInputElement);
    if (refusal.value === undefined) drop();
  };
  useLayoutEffect(() => void (refusal.peek() !== undefined && drop()), [value, attributes.max]);
  return (
    <div class="field row">
      <label for={id}>{label}</label>
      <span class={typed === undefined ? undefined : "typed"}>
        <input
          {...attributes}
          id={id}
          ref={input}
          enterKeyHint="done"
          value={typed ?? value}
          aria-invalid={refusal.value !== undefined}
          onInput={({ currentTarget }) => {
            refusal.value = undefined;
            setTyped(currentTarget.value);
          }}
          onKeyDown={(event) => {
            const key = isUndoKey(event) ? "Escape" : event.key;
            if (typed === undefined || (key !== "Enter" && key !== "Escape")) return;
            event.preventDefault();
            if (key === "Enter") apply();
            else drop();
          }}
          // When the user switches to another window, the field stays the active element, and nothing is applied.
          onBlur={({ currentTarget }) => currentTarget !== document.activeElement && apply()}
        />
      </span>
      <span class="bad" aria-live="polite">
        {refusal.value}
      </span>
    </div>
  );
}

interface NumberProps extends Pick<FieldProps, "label" | "refusal"> {
  readonly min: number;
  readonly max?: number;
  readonly value?: number | undefined;
  readonly placeholder?: string;
  readonly onChange: (value: number) => void;
  /** Without this, emptying the field changes nothing. */
  readonly onClear?: () => void;
}

/** A whole number in a range. Any other entry is refused with a message, and the current number stays. */
export function NumberField(props: NumberProps): JSX.Element {
  const { label, min, max, value, placeholder, onChange, onClear, refusal } = props;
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
      refusal={refusal}
      attributes={{ type: "number", inputMode: "numeric", placeholder, style, ...range }}
    />
  );
}
