import { CHECK_OPTIONS } from "../check/command";
import type { Command } from "../command";
import { GRADE_OPTIONS } from "./options";

export const grade: Command = {
  name: "grade",
  operands: "GAME PATH",
  about: "Check and score a class's submissions",
  options: [...GRADE_OPTIONS, ...CHECK_OPTIONS],
  notes: [
    "PATH is a download from Moodle, Canvas or Blackboard; a folder or zip with one",
    "source file, folder or zip for each student; or one student's source file.",
    "GAME may also be the path of a handout, a problem package or a kata's module.",
    "",
    "The checkpoints share 95 points, and passing every case gives the last 5.",
    "A student who has no mark is listed, with the reason. One whose cell in SHEET",
    "already holds something is not run.",
    "",
    "Each submission runs in a sandbox, with no network and no sight of your files.",
    "That needs Linux and bubblewrap. Elsewhere, grade in a container, from an image",
    "that has games and the compilers. docs/grading.md has the whole recipe:",
    '  docker run --rm --network none -v "$PWD/in:/in:ro" -v "$PWD/out:/out" IMAGE \\',
    "    games grade GAME /in/class.zip --no-sandbox --csv /out/marks.csv",
  ],
  load: () => import("./run"),
};
