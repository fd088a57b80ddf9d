import type { Course } from "./course";
import type { Leg } from "./leg";
import type { Participant, Plan } from "./participant";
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

  /** @internal Rides the plan, and throws an InputError if it is illegal. */
  constructor(course: Course, participant: Participant, plan: Plan, observer?: RideObserver) {
    this.#plan = plan;
    this.#participant = participant;
    this.course = course;
    this.name = participant.name;
    this.score = this.showTo(observer);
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
