import type { GameAdapter } from "../../workbench/game";
import { Aside } from "./aside";
import { Picture } from "./picture";
import type { Scene } from "./scene";
import "./style.css";

export const pacman: GameAdapter<Scene, never> = {
  id: "pacman",
  name: "Pac-Man",
  summary: "A list of all that Pac-Man meets. Add up his points, and the lives that they earn.",
  ticksPerSecond: 3,
  wraps: true,
  startWorker: (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  startJudge: (): Worker => new Worker(new URL("./judge-worker.ts", import.meta.url), { type: "module" }),
  Picture,
  Aside,
  ownViews: [{ path: "/play", label: "Play", load: async () => (await import("./maze/play-view")).PlayView }],
  rules: (
    <ul>
      <li>
        The input lists entities in order, separated by commas or lines. Pac-Man starts with 5000 points and 3 lives.
      </li>
      <li>
        <code>Dot</code> 10, <code>Cherry</code> 100, <code>Strawberry</code> 300, <code>Orange</code> 500,{" "}
        <code>Apple</code> 700, <code>Melon</code> 1000, <code>Galaxian</code> 2000, <code>Bell</code> 3000,{" "}
        <code>Key</code> 5000.
      </li>
      <li>
        Each <code>VulnerableGhost</code> in a succession is worth 200, 400, 800, then 1600. A <code>PowerPellet</code>{" "}
        starts a new succession.
      </li>
      <li>
        An <code>InvincibleGhost</code> takes a life, and the game ends when none is left. Every 10,000 points give one.
      </li>
      <li>The statement can be read in more than one way. The rule options show what each reading gives.</li>
    </ul>
  ),
};
