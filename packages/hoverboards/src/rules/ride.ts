import { badArgument } from "@games/core-text";
import { assertCourse, type Course } from "./course";
import type { Leg } from "./leg";
import { type Participant, type Plan, planOf } from "./participant";
import { type RideObserver, Rider } from "./rider";

/** A participant's way from the start to the finish line, from `ride`. */
export class Ride {
  readonly course: Course;
  readonly name: string;
  /** The sum of the heights of all visits. */
  readonly score: number;
  readonly #participant: Participant;
  readonly #plan: Plan;
  #legs: Leg[] | undefined;

  private constructor(course: Course, participant: Participant, observer: RideObserver | undefined) {
    this.#plan = planOf(participant);
    this.#participant = participant;
    this.course = course;
    this.name = participant.name;
    this.score = this.showTo(observer);
  }

  /** @internal */
  static of(course: Course, participant: Participant, observer?: RideObserver): Ride {
    return new Ride(course, participant, observer);
  }

  /** The legs, in order. */
  get legs(): readonly Leg[] {
    if (this.#legs === undefined) {
      const legs: Leg[] = [];
      this.showTo({ observe: (leg: Leg): void => void legs.push(leg) });
      this.#legs = legs;
    }
    return this.#legs;
  }

  /** @internal Rides the plan, and returns the score. Riding again is cheaper than keeping the legs of every ride. */
  showTo(observer: RideObserver | undefined): number {
    return new Rider(this.course, this.#participant, this.#plan, observer).ride();
  }

  /** The public fields, for `JSON.stringify`. */
  toJSON(): Pick<Ride, "course" | "name" | "score" | "legs"> {
    return { course: this.course, name: this.name, score: this.score, legs: this.legs };
  }
}

/**
 * Rides a participant's plan. The time depends on the number of legs, not on their lengths.
 *
 * @throws InputError if the plan is illegal.
 */
export function ride(course: Course, participant: Participant): Ride {
  assertCourse(course);
  return Ride.of(course, participant);
}

/** Checks an argument. Unlike `instanceof`, this accepts a ride from a second copy of the package. */
export function assertRide(ride: Ride): void {
  if (typeof ride?.showTo !== "function") throw badArgument("ride", "the result of ride(course, participant)", ride);
}

/** @throws InputError if the plan is illegal. */
export function assertLegal(course: Course, participant: Participant): void {
  Ride.of(course, participant);
}
