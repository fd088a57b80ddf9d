import type { ComponentChildren, JSX } from "preact";

interface Props {
  readonly title: string;
  /** Its class, and the name of its place in the view's grid. */
  readonly area: string;
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Panel({ title, area, tools, children }: Props): JSX.Element {
  return (
    <section class={`panel ${area}`} style={{ gridArea: area }} aria-label={title}>
      <header class="row">
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}
