export { InputError, isInputError } from "@games/core-text";
export { answer } from "./answer";
export type { Course, Place } from "./course";
export { draw } from "./draw";
export { formatAction, formatRace, formatResult, writeResult } from "./format";
export { type Choice, type Leg, legalActions } from "./moves";
export { type ParseOptions, parseRace } from "./parse";
export type { Action, Participant, Race, Written } from "./race";
export { type Ride, ride } from "./ride";
