import { answer } from "@games/hoverboards";

export { generate } from "@games/hoverboards/generate";

export function answerer(): (input: string) => string {
  return answer;
}
