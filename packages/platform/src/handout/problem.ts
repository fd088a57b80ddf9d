import type { Problem } from "@games/core-text/check";

/** Platform, as an online judge needs it. */
export const problem: Problem = {
  source: 'Edabit, "Innokodakademija Platform"',
  inputFormat: /^\{"level":\[\["[ °%]"(,"[ °%]"){9}\],\["_"(,"[_ !]"){9}\]\],"inputs":"[FUJ]{10}"\}\n$/,
  validatorFlags: "case_sensitive",
};
