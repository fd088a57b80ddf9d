import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import type { Frame } from "../worker/frame";
import type { GameSetup, Workbench } from "./workbench";

export interface SceneProps<Scene, EditCommand> {
  readonly bench: Workbench<Scene, EditCommand>;
  readonly scene: Scene;
}

export interface FrameProps {
  readonly bench: Workbench;
  readonly frame: Frame<unknown>;
}

/**
 * A game's adapter: all that the page knows about it. What it computes is in its worker, which sends a `Scene` to draw
 * and takes an `EditCommand` to edit the input. Shared views only pass these along, so they use the default types.
 */
export interface GameAdapter<Scene = unknown, EditCommand = never> extends GameSetup {
  /** One sentence under the game's name. */
  readonly summary: string;
  readonly rules: ComponentChildren;
  /** Starts the worker that serves the game's `JudgeService`. */
  startJudge(): Worker;
  /** The views that only this game has. */
  readonly ownViews?: readonly GameView[];
  /** The moving picture, with the tools that act on it. */
  Picture(props: SceneProps<Scene, EditCommand>): JSX.Element;
  /** What stands beside the table of steps, such as a ranking or the rule options. */
  Aside(props: SceneProps<Scene, EditCommand>): JSX.Element;
}

/** What each view of a game is given. */
export interface ViewProps {
  readonly game: GameAdapter;
  readonly bench: Workbench;
}

/** One of the tabs under a game's name. */
export interface GameView {
  /** What follows `#/GAME` in its address. */
  readonly path: string;
  readonly label: string;
  /** Use `import()` here for any view but the first, so that its code is fetched only when it is opened. */
  load(game: GameAdapter): Promise<FunctionComponent<ViewProps>>;
}
