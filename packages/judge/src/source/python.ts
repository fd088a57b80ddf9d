import evaluator from "./evaluator.py?raw";

/** The text of a Python module whose `call_function` evaluates a source afresh, and calls a kata's function in it. */
export const PYTHON_EVALUATOR: string = evaluator;
