import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button";

interface Props {
  readonly label: string;
  readonly onOpen: (file: File) => void;
}

export function FileButton({ label, onOpen }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const open = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onOpen(file);
    // Otherwise choosing the same file again, once fixed, would fire no `change` event.
    input.value = "";
  };
  return (
    <>
      <Button icon="open" label={label} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
    </>
  );
}
