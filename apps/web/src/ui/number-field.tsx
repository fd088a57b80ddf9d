import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly min: number;
  readonly max?: number;
  readonly value: number | undefined;
  readonly onChange: (value: number) => void;
  /** With this the field may be left empty, and then shows `placeholder`. */
  readonly onClear?: () => void;
  readonly placeholder?: string;
  /** Waits for Enter, or for the field to be left, where the "5" of a half-typed "50" would do harm. */
  readonly waitsForEnter?: boolean;
}

/** A whole number in a range. Any other entry is refused with a message, and the number in force stays. */
export function NumberField(props: Props): JSX.Element {
  const { label, min, max, value, onChange, onClear, placeholder, waitsForEnter } = props;
  const [typed, setTyped] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  const id = useId();
  useLayoutEffect(() => setRefused(false), [value, max]);
  const submit = (field: HTMLInputElement): void => {
    const isEmpty = field.value === "" && !field.validity.badInput;
    setRefused(!field.validity.valid);
    if (isEmpty) onClear?.();
    else if (field.validity.valid) onChange(field.valueAsNumber);
  };
  return (
    <div class="number-field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="number"
        inputMode="numeric"
        min={min}
        max={max ?? Number.MAX_SAFE_INTEGER}
        placeholder={placeholder}
        value={typed ?? value ?? ""}
        aria-invalid={isRefused && typed !== undefined}
        style={{ "--digits": String(max ?? value ?? 0).length }}
        onInput={({ currentTarget: field }) => {
          setTyped(field.value);
          if (!waitsForEnter) submit(field);
        }}
        onChange={({ currentTarget: field }) => waitsForEnter && submit(field)}
        // While it has the focus, a changing value must not overwrite what is being typed.
        onFocus={({ currentTarget: field }) => setTyped(field.value)}
        onBlur={() => setTyped(undefined)}
      />
      <span class="bad" aria-live="polite">
        {isRefused && `Use a whole number from ${min}${max === undefined ? "" : ` to ${max}`}.`}
      </span>
    </div>
  );
}
