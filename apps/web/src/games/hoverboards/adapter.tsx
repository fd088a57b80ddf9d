import type { EditCommand } from "@games/hoverboards/edit";
import type { GameAdapter } from "../../workbench/game";
import { Aside } from "./aside";
import { Picture } from "./picture";
import type { Scene } from "./scene";
import "./style.css";

export const hoverboards: GameAdapter<Scene, EditCommand> = {
  id: "hoverboards",
  name: "Hoverboards",
  summary: "Every cell that a rider visits scores its height. Ramp, jump and loop to stay high.",
  ticksPerSecond: 7,
  wraps: false,
  startWorker: (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  startJudge: (): Worker => new Worker(new URL("./judge-worker.ts", import.meta.url), { type: "module" }),
  Picture,
  Aside,
  rules: (
    <ul>
      <li>
        The input is the map's height, the map, and each participant's actions. Columns count from 0 at the left, and
        rows from 0 at the bottom.
      </li>
      <li>
        A rider starts at the bottom left and moves right. On a blank cell they fall to the first <code>_</code> below,
        or to the ground.
      </li>
      <li>
        <code>ramp_up</code> and <code>ramp_down</code> take the ramp that starts in the next column.
      </li>
      <li>
        <code>jump N</code> flies over N cells, one row up.
      </li>
      <li>
        <code>loop</code> laps a closed figure of six sides, from any cell of its floor.
      </li>
      <li>The score is the sum of the heights of all visits. A cell visited twice counts twice.</li>
    </ul>
  ),
};
