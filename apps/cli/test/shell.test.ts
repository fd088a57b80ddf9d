import { expect, it } from "vitest";
import { gamesCommand, shellCommand } from "../src/io/shell";

it.each([
  ["solution.py", "solution.py", "solution.py"],
  ["my kata.py", "'my kata.py'", '"my kata.py"'],
  ["C:\\kata\\Main.java", "'C:\\kata\\Main.java'", "C:\\kata\\Main.java"],
  ["my kata\\", "'my kata\\'", '"my kata\\\\"'],
  ["Ada's.py", "'Ada'\\''s.py'", '"Ada\'s.py"'],
  ["a&b", "'a&b'", '"a&b"'],
  ["$(Ada's)", "'$(Ada'\\''s)'", "'$(Ada''s)'"],
  ["%PATH%", "%PATH%", "'%PATH%'"],
  ["{}", "{}", '"{}"'],
  ["--", "--", '"--"'],
  ["", "''", '""'],
  ["\x1b[2J", "'␛[2J'", '"␛[2J"'],
])("quotes %j for POSIX and for Windows", (word, posix, windows) => {
  expect([shellCommand([word], "linux"), shellCommand([word], "win32")]).toEqual([posix, windows]);
});

it.each([
  ["games", "win32", "games check"],
  [".\\games", "win32", "node .\\games check"],
  ["./games", "darwin", "./games check"],
])("calls %s on %s as it can be called there", (name, platform, line) => {
  expect(gamesCommand(["check"], { name, platform })).toBe(line);
});
