import type { FunctionComponent } from "preact";
import type { ViewProps } from "../workbench/game";
import { WorkbenchView } from "../workbench/workbench-view";

/** A view that every game has. */
export interface GameView {
  /** What follows `#/GAME` in its address. */
  readonly path: string;
  readonly label: string;
  /** Use `import()` here for any view but the first, so that its code is fetched only when it is opened. */
  load(): Promise<FunctionComponent<ViewProps>>;
}

export const VIEWS: readonly [GameView, ...GameView[]] = [
  { path: "", label: "Explore", load: async () => WorkbenchView },
];
