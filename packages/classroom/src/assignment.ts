// What a check needs. A handout's checker holds this, so it must not import the readers of packages or downloads.
export { isFileError } from "./file-error";
export {
  ASSIGNMENT_FILE,
  type Assignment,
  CHECKER_FOLDER,
  type FoundHandout,
  findHandout,
  isHandout,
  readHandout,
} from "./handout/assignment";
export { examplesKata } from "./handout/module-examples";
export { packageKata, packageTerms } from "./problem/package-kata";
export type { ProblemPackage } from "./problem/problem-package";
