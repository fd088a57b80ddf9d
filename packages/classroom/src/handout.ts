export { formatAssignment } from "./handout/assignment";
export { findStarter, gameFiles, ownKataFiles } from "./handout/files";
export { moduleExamples } from "./handout/module-examples";
export { samplesOf } from "./problem/problem-package";
export { readStatement } from "./problem/statement";
