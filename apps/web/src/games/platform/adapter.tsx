import type { EditCommand } from "@games/platform/edit";
import type { GameAdapter } from "../../workbench/game";
import { Aside } from "./aside";
import { Picture } from "./picture";
import type { Scene } from "./scene";
import "./style.css";

export const platform: GameAdapter<Scene, EditCommand> = {
  id: "platform",
  name: "Platform",
  summary: "Three moves, a row of coins, and pits and enemies on the way. Reach the last tile.",
  ticksPerSecond: 2.5,
  wraps: false,
  startWorker: (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  startJudge: (): Worker => new Worker(new URL("./judge-worker.ts", import.meta.url), { type: "module" }),
  Picture,
  Aside,
  rules: (
    <ul>
      <li>The input is a row of sky, a row of ground, and a line of moves for each play. The kata's JSON works too.</li>
      <li>
        In the sky, <code>°</code> is a coin worth 25 and <code>%</code> is one worth 50. Each is collected once.
      </li>
      <li>
        On the ground, <code>_</code> is a tile, a space is a pit and <code>!</code> is an enemy.
      </li>
      <li>
        <code>F</code> goes one tile on. <code>U</code> collects the coin overhead. <code>J</code> collects the coin
        over the next tile, and lands two tiles on.
      </li>
      <li>Landing on a pit or an enemy is game over. Landing on or past the last tile completes the level.</li>
    </ul>
  ),
};
