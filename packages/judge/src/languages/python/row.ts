import { install, type LanguageRow } from "../row";

export const PYTHON = {
  id: "python",
  name: "Python",
  extensions: [".py"],
  callsFunctions: true,
  debugPrint: "print(…, file=sys.stderr)",
  tool: {
    name: "Python 3",
    commands: ["python3", "python"],
    windowsCommands: ["py", "python"],
    probe: ["-c", "import sys; assert sys.version_info[0] == 3; print('path=' + sys.executable)"],
    location: [/^path=(.+)/m, ""],
    install: install("python3", "python", "Python.Python.3.14"),
  },
  // Unbuffered, what a program printed before it hung can be shown.
  env: { PYTHONUTF8: "1", PYTHONIOENCODING: "utf-8", PYTHONDONTWRITEBYTECODE: "1", PYTHONUNBUFFERED: "1" },
} as const satisfies LanguageRow;
