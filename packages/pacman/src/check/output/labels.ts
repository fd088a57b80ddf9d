import { ENTITIES } from "../../rules/entities";
import type { Total } from "./totals";

/** What the words around a number say that it is. */
export interface Label {
  /** In lower case, and without the names of entities. Empty if there are none. */
  readonly words: string;
  /** `lives` may be either those gained or those left. */
  readonly meaning: Total | "lives" | undefined;
  /** Whether the words come after the number, as in a sentence. */
  readonly follows: boolean;
  /** Whether an entity is named with it, as in a log's `Dot score 5010` or in a breakdown's `Dot points: 20`. */
  readonly namesEntity: boolean;
}

const anyOf = (words: string): RegExp => new RegExp(`\\b(?:${words.replaceAll(" ", "|")})\\b`);

// In English, and then in Spanish, Portuguese, French, German and Italian.
const POINTS = /point|score|\bpts\b|^total$|\b(?:punt[oiu]|pont[ou]|punkt)/;
const LIVES = /lives|\blife|lifes?\b|\b(?:vidas?|vies?|leben|vit[ae])\b/;
const GAINED = /gain|earn|award|\b(?:won|extra|bonus|new|added|ups?)\b|\b(?:gan[ah]|gagn|gewonn|guadagn)/;
const LEFT = /\b(?:left|remain|restant|rimast)|übrig/;
/** Words that make a number something other than a total: `points to next life`, `lives lost`, `starting score`. */
const SOMETHING_ELSE = anyOf(
  "next needed costs? worth until per each every high highscore best max start starting started initial previous " +
    "lost deaths? dots fruits? ghosts? eaten level round perdidas? perdues? verloren perse",
);
/** Words that are a label if they stand just before a number. */
const NAMES_NEXT = /\b(?:points|score|lives|step|turn|level|round)(?: \S+)?$/;
const ENTITY = new RegExp(`\\b(?:${ENTITIES.map(({ name }) => name.replace("Ghost", " ?Ghost")).join("|")})\\b`, "gi");
const CLAUSE_END = /[,;|!.()]|->| - |\b(?:and|but)\b/;

function meaningOf(words: string): Label["meaning"] {
  if (SOMETHING_ELSE.test(words)) return undefined;
  if (POINTS.test(words)) return LIVES.test(words) || /bonus|extra/.test(words) ? undefined : "points";
  if (LEFT.test(words)) return LIVES.test(words) ? "livesLeft" : undefined;
  if (!LIVES.test(words)) return undefined;
  return GAINED.test(words) ? "livesGained" : "lives";
}

/** `totalPoints`, `TOTAL_POINTS` and `"Total points":` all give `total points`. */
function wordsOf(text: string): string {
  const spaced = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").toLowerCase();
  return spaced.match(/\p{L}+/gu)?.join(" ") ?? "";
}

/**
 * Labels the numbers of a line. There are two ways to write one:
 *
 *     Score: 5010, lives gained 0                  the label comes first
 *     You scored 5010 points and gained 0 lives    the label follows, helped by the verb before the number
 *
 * @param gaps - The text before each number, and then the text after the last one.
 */
export function labelsOf(gaps: readonly string[]): Label[] {
  const clauses = gaps.map((gap) => gap.split(CLAUSE_END).map(wordsOf));
  const endsInWords = clauses.at(-1)?.[0] !== "";
  let follows = false;
  return gaps.slice(0, -1).map((gap, nth): Label => {
    // In `5010 points 0 lives`, the word before the 0 belongs to the previous number.
    const own = clauses[nth]?.slice(follows ? 1 : 0) ?? [];
    const [before, after] = [own.findLast(Boolean) ?? "", clauses[nth + 1]?.[0] ?? ""];
    const isHeading = /[:=]["' \t]*$/.test(gap);
    follows = endsInWords && after !== "" && !isHeading && !NAMES_NEXT.test(own.at(-1) ?? "");
    const verb = own.at(-1)?.split(" ").at(-1) ?? "";
    const all = follows ? `${GAINED.test(verb) || SOMETHING_ELSE.test(verb) ? verb : ""} ${after}` : before;
    const words = wordsOf(all.replace(ENTITY, ""));
    // `+100 points` and `every 10000 points` are no totals, and `Points, lives gained: 5010, 0` has both labels before its first number.
    const isUnclear =
      /(?:\+|\b(?:every|each|per|at) )$/.test(gap) || (own.length > 1 && /^ ?[,/] ?$/.test(gaps[nth + 1] ?? ""));
    return { words, follows, meaning: isUnclear ? undefined : meaningOf(words), namesEntity: words !== all.trim() };
  });
}
