import evaluator from "./evaluator.py?raw";
import ownFrames from "./own_frames.py?raw";

/** The Python modules that evaluate a source afresh and call a kata's function in it, by their file names. */
export const PYTHON_EVALUATOR: Readonly<Record<string, string>> = {
  "evaluator.py": evaluator,
  "own_frames.py": ownFrames,
};
