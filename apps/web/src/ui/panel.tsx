import type { ComponentChildren, JSX } from "preact";

interface Props {
  readonly title: string;
  /** Its place in the layout. */
  readonly area: string;
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Panel({ title, area, tools, children }: Props): JSX.Element {
  return (
    <section class={`panel ${area}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}
