const NAMES = ["Ada", "Linus", "Grace"];

/**
 * A race for the checks, in the form of the statement's examples. `map` starts with a line end, and gets an empty top
 * row. Each plan is one participant's, with its actions written as in "1 ramp_up, 4 jump 2".
 */
export function tinyRace(map: string, ...plans: readonly string[]): string {
  const rows = map.split("\n").slice(1);
  const top = "|".padStart((rows[0] as string).length);
  const participants = plans.flatMap((plan, index) => [
    `Participant ${NAMES[index]}`,
    ...(plan === "" ? [] : plan.split(", ").map((action) => `Action ${action}`)),
  ]);
  return `${[rows.length + 1, top, ...rows, ...participants].join("\n")}\n`;
}
