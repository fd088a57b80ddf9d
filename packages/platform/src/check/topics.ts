import type { Topic } from "@games/core-text/check";

const topic = (title: string, rule: string): Topic => ({ title, rule: (): string => rule });

export const TOPICS = {
  format: topic(
    "the answer's format",
    'The answer is one line: "Level completed! Your score: N!" or "Game over! Your score: N!".',
  ),
  forward: topic("F, forward", "The player starts on the first tile. F moves one tile on, and collects nothing."),
  up: topic("U, up", "U collects the coin above the player, who stays on the same tile."),
  jump: topic("J, jump", "J collects the coin above the next tile, passes over that tile, and lands two tiles on."),
  coins: topic(
    "coins",
    "The score starts at 0. A coin (°) adds 25 and a double coin (%) adds 50. Each is collected once.",
  ),
  hazards: topic(
    "pits and enemies",
    "Landing on a pit (a space) or an enemy (!) is game over at once, even on the last tile. Landing on _ is safe.",
  ),
  end: topic(
    "the end",
    "A safe landing on or past the last tile completes the level. Inputs after the end are not played.",
  ),
} as const;

export type TopicId = keyof typeof TOPICS;
