import { type Span, type StyledLine, type Tone, toned } from "@games/core-text/explain";
import { DOT, ENTITIES, type Entity, type ReadablePlayer } from "../rules/entities";
import type { Rules } from "../rules/readings";

/** The kinds of effect, in the legend's order. */
const ICONS = {
  dot: { symbol: ".", meaning: "dot" },
  ghost: { symbol: "w", meaning: "vulnerable ghost", tone: "path" },
  death: { symbol: "M", meaning: "invincible ghost", tone: "bad" },
  pellet: { symbol: "O", meaning: "pellet", tone: "strong" },
  food: { symbol: "a-z", meaning: "food", tone: "good" },
  life: { symbol: "+", meaning: "extra life", tone: "good" },
  penalty: { symbol: "-", meaning: "penalty", tone: "bad" },
  unknown: { symbol: "?", meaning: "other" },
} satisfies Record<string, Icon>;

interface Icon {
  readonly symbol: string;
  readonly meaning: string;
  readonly tone?: Tone;
}

/** Chooses an icon by what an entity first does to a stand-in player, so it works for a caller's own entities too. */
function iconOf(entity: Entity, { points, lives }: Rules): Icon {
  const effects: Icon[] = [];
  const standIn: ReadablePlayer = {
    points,
    lives,
    score: (gain: number) => effects.push(gain < 0 ? ICONS.penalty : gain <= DOT.points ? ICONS.dot : ICONS.food),
    eatGhost: () => effects.push(ICONS.ghost),
    startSuccession: () => effects.push(ICONS.pellet),
    loseLife: () => effects.push(ICONS.death),
    gainLife: () => effects.push(ICONS.life),
  };
  entity.collide(standIn);
  return effects[0] ?? ICONS.unknown;
}

const paint = ({ tone }: Icon, text: string): Span => (tone === undefined ? text : toned(tone, text));

/** One character for each entity of a replay's track, and the legend that explains them. */
export function iconsFor(entities: Iterable<Entity>, rules: Rules): { icons: Map<Entity, Span>; legend: StyledLine } {
  const icons = new Map<Entity, Span>();
  const used = new Set<Icon>();
  for (const entity of new Set([...ENTITIES, ...new Set(entities)])) {
    const icon = iconOf(entity, rules);
    const [initial = "?"] = entity.name.toLowerCase();
    used.add(icon);
    icons.set(entity, paint(icon, ` ${icon === ICONS.food ? initial : icon.symbol}`));
  }
  const legend = Object.values(ICONS)
    .filter((icon) => used.has(icon))
    .flatMap((icon, index) => [index === 0 ? "" : "  ", paint(icon, icon.symbol), toned("dim", ` ${icon.meaning}`)]);
  return { icons, legend };
}
