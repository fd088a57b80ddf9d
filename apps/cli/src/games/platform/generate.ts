import { answer } from "@games/platform";

export { generate } from "@games/platform/generate";

export function answerer(): (input: string) => string {
  return answer;
}
