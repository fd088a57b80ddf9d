// Plain JavaScript can pass anything, so each entry checks its arguments once, before it plays.
import { badArgument, describeValue, InputError, inRange, isRecord, optionsOf, suggest } from "@games/core-text";
import type { Entity } from "../rules/entities";
import { READINGS, type Reading, type RuleOptions, type Rules, rulesFor } from "../rules/readings";
import type { Sequence } from "./sequence";

const STRATEGY_NAMES = ["endsGame", "ghostPoints", "successionAfterDeath", "livesEarned"] as const;

const isNumber = (value: unknown): boolean => typeof value === "number" && !Number.isNaN(value);
const isFunction = (value: unknown): boolean => typeof value === "function";

/**
 * The rules for a reading of the statement.
 *
 * @throws InputError `bad-option`
 */
export function createRules(options: RuleOptions = {}): Rules {
  const chosen = optionsOf(options);
  if (isRules(options)) {
    const hint = 'Give options such as { gameOver: "never" }. Rules of your own are for play, answer and explain.';
    throw new InputError("bad-option", "these are rules, where only options will do", { hint });
  }
  inRange("starting points", chosen.points ?? 0, 0);
  inRange("starting lives", chosen.lives ?? 1, 1);
  for (const [name, values] of Object.entries<readonly unknown[]>(READINGS)) {
    const value = chosen[name as Reading] ?? values[0];
    if (values.includes(value)) continue;
    const hint = suggest(typeof value === "string" ? value : "", READINGS[name as Reading]);
    throw new InputError("bad-option", `${describeValue(value)} is not a value of ${name}`, { hint });
  }
  return rulesFor(chosen);
}

/** Whether an argument is meant as rules: it has one of their functions. */
export function isRules(given: Rules | RuleOptions | undefined): given is Rules {
  return isRecord(given) && STRATEGY_NAMES.some((name) => given[name] !== undefined);
}

/** The rules for an argument that may be rules or options. */
export function rulesOf(given: Rules | RuleOptions | undefined): Rules {
  return isRules(given) ? checkRules(given) : createRules(given);
}

export function checkRules(rules: Rules): Rules {
  const hasStrategies = STRATEGY_NAMES.every((name) => isFunction(rules?.[name]));
  if (hasStrategies && Number.isFinite(rules.points) && isNumber(rules.lives)) return rules;
  throw badArgument("rules", "the result of createRules(options), with any part replaced", rules);
}

export function checkEntity(entity: Entity): Entity {
  if (typeof entity?.collide === "function") return entity;
  throw badArgument("entity", "an object with a name and a collide method", entity);
}

export function checkEntities(entities: Iterable<Entity>): Iterable<Entity> {
  if (typeof entities === "object" && isFunction(entities?.[Symbol.iterator])) return entities;
  throw badArgument("entities", "a sequence from parseSequence(text), or an array of entities", entities);
}

/** A sequence is recognised by a method, not by `instanceof`, because it may come from a second copy of the package. */
export function checkSequence<Entities extends Sequence | readonly Entity[]>(sequence: Entities): Entities {
  if (isRecord(sequence) && isFunction(sequence.positionOf)) return sequence;
  // `Array.from` turns a hole in the array, which `every` would skip, into undefined.
  if (Array.isArray(sequence) && Array.from(sequence).every(checkEntity)) return sequence;
  throw badArgument("sequence", "the result of parseSequence(text)", sequence);
}
