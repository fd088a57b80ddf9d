import type { JSX } from "preact";

/** A labelled figure, such as the score, for a `.tally` line. */
export function Figure({ label, value }: { readonly label: string; readonly value: number }): JSX.Element {
  return (
    <span>
      {label} <b>{value}</b>{" "}
    </span>
  );
}
