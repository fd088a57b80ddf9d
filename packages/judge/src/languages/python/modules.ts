import evaluator from "./evaluator.py?raw";
import freshState from "./fresh_state.py?raw";
import ownFrames from "./own_frames.py?raw";
import standIns from "./stand_ins.py?raw";

/** The Python modules that the hosts of Node.js and of the page share, by their file names. */
export const SHARED_MODULES: Readonly<Record<string, string>> = {
  "evaluator.py": evaluator,
  "fresh_state.py": freshState,
  "own_frames.py": ownFrames,
  "stand_ins.py": standIns,
};
