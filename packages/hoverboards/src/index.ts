export { InputError, isInputError } from "@games/core-text";
export { answer } from "./notation/answer";
export { formatAction, formatRace, formatResult, writeResult } from "./notation/format";
export { type ParseOptions, parseRace } from "./notation/parse";
export { type Choice, type Leg, legalActions } from "./rules/actions";
export type { Course, Place } from "./rules/course";
export { draw } from "./rules/draw";
export type { Action, Participant, Race, Written } from "./rules/participant";
export { type Ride, ride } from "./rules/ride";
