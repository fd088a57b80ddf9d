import { plural } from "@games/core-text";
import { describeOptions } from "../explain/readings";
import { POINTS_PER_LIFE, READINGS, type Reading, type RuleOptions, rulesFor } from "../rules/readings";
import template from "./statement.md?raw";

/** The statement's words for each value of each reading. They replace the reading's name, in braces, in statement.md. */
const PASSAGES: { readonly [Name in Reading]: Record<NonNullable<RuleOptions[Name]>, string> } = {
  gameOver: {
    zero: `The game stops as soon as he has no lives left, or else at the end of the list. Entities that come after the loss of his
last life have no effect.`,
    "below-zero": `The game goes on when he has no lives left. It stops when he then meets an \`InvincibleGhost\`, with no life to lose, or
else at the end of the list. Entities that come after that ghost have no effect.`,
    never: "The game stops only at the end of the list. Every entity counts, even when he has no lives left.",
  },
  ghostChain: {
    keep: "This succession lasts for the whole game: it does not start again\nafter food, or after a lost life.",
    "reset-on-death":
      "Food does not break this succession, but a lost life does:\nthe next one that he eats is worth 200 again.",
  },
  fifthGhost: {
    cap: "Every one after that is also worth 1600.",
    restart: "Then the four values repeat: 200, 400, and so on.",
    double: "Every one after that is worth twice the one before.",
  },
  extraLife: {
    every:
      "Pac-Man gains a life every time that his points reach or pass a new multiple of 10,000: at 10,000, at 20,000, and so on.",
    once: "Pac-Man gains a life when his points reach or pass 10,000. That is the only extra life: there is none at 20,000.",
  },
};

/** The statement, with the numbers and the readings that some valid options give. */
export function statementFor(options: RuleOptions): string {
  const { points, lives } = rulesFor(options);
  const passages = Object.entries<Record<string, string>>(PASSAGES).map(([name, byValue]) => [
    name,
    byValue[options[name as Reading] ?? (READINGS[name as Reading][0] as string)],
  ]);
  const isChanged = describeOptions(options).some(({ contradictsStatement }) => contradictsStatement);
  const parts: Record<string, string> = {
    ...Object.fromEntries(passages),
    changes: isChanged ? " It also changes some of the original's rules." : "",
    points: String(points),
    start: plural(points, "point"),
    lives: plural(lives, "life", "lives"),
    startCounts: `The ${plural(points, "point")} that he begins with ${points === 1 ? "counts" : "count"} towards this.`,
  };
  if (points >= POINTS_PER_LIFE)
    parts.startCounts += " A score that he has already reached at the start gives no life.";
  return template.replace(/\{(\w+)\}/g, (_, name: string) => parts[name] as string);
}
