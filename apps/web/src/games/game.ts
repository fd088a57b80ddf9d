import type { ComponentChildren, FunctionComponent } from "preact";
import type { Workbench } from "../workbench/workbench";

export interface SceneProps<Scene, Command> {
  readonly bench: Workbench<Scene, Command>;
  readonly scene: Scene;
}

/** A game, as the page sees it. What it computes is in its worker. */
export interface Game<Scene, Command> {
  /** Its name in an address and on the command line. */
  readonly id: string;
  readonly name: string;
  readonly pitch: string;
  readonly rules: ComponentChildren;
  /** The replay's pace at normal speed. */
  readonly ticksPerSecond: number;
  /** Whether long lines of its input may be wrapped. A map's may not. */
  readonly wraps: boolean;
  startWorker(): Worker;
  /** The moving picture, with the tools that act on it. */
  readonly Picture: FunctionComponent<SceneProps<Scene, Command>>;
  /** What stands beside the explanation: the ranking, the plays or the rule options. */
  readonly Aside: FunctionComponent<SceneProps<Scene, Command>>;
}
