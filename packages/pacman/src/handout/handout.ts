import type { Handout } from "@games/core-text/check";
import java from "./starters/Main.java?raw";
import csharp from "./starters/Program.cs?raw";
import c from "./starters/solution.c?raw";
import cpp from "./starters/solution.cpp?raw";
import javascript from "./starters/solution.js?raw";
import python from "./starters/solution.py?raw";
import typescript from "./starters/solution.ts?raw";
import { statementFor } from "./statement";

/** The statement, and a starter program in each language. */
export const handout: Handout = {
  statement: statementFor({}),
  starters: {
    javascript: { file: "solution.js", source: javascript },
    typescript: { file: "solution.ts", source: typescript },
    python: { file: "solution.py", source: python },
    java: { file: "Main.java", source: java },
    c: { file: "solution.c", source: c },
    cpp: { file: "solution.cpp", source: cpp },
    csharp: { file: "Program.cs", source: csharp },
  },
};
