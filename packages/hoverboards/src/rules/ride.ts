import type { Leg } from "./actions";
import type { Course } from "./course";
import type { Plan } from "./fast/packed-plan";
import { Entrant } from "./fast/parsed-participant";
import type { Participant } from "./participant";
import { type Onlooker, Rider } from "./rider";

/** A participant's way from the start to the finish line, from `ride`. */
export class Ride {
  readonly course: Course;
  readonly name: string;
  /** The sum of the heights of all visits. */
  readonly score: number;
  /** @internal */
  readonly participant: Participant;
  private readonly plan: Plan;
  private array: Leg[] | undefined;

  /** @internal */
  constructor(course: Course, participant: Participant, onlooker?: Onlooker) {
    this.course = course;
    this.name = participant.name;
    this.participant = participant;
    this.plan = Entrant.planOf(participant);
    this.score = this.showTo(onlooker);
  }

  /** The legs, in order. */
  get legs(): readonly Leg[] {
    if (this.array === undefined) {
      const legs: Leg[] = [];
      const keep = (leg: Leg): void => void legs.push(leg);
      this.showTo({ coast: keep, act: keep, finish: keep });
      this.array = legs;
    }
    return this.array;
  }

  /** @internal Rides the plan, and returns the score. To ride again costs less than to keep the legs of every ride. */
  showTo(onlooker: Onlooker | undefined): number {
    return new Rider(this.course, this.participant, onlooker).follow(this.plan);
  }
}

/**
 * Rides a participant's plan. The time depends on the number of legs, not on their lengths.
 *
 * @throws InputError if the plan is illegal.
 */
export function ride(course: Course, participant: Participant): Ride {
  return new Ride(course, participant);
}
