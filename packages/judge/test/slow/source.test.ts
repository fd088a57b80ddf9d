import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, it, vi } from "vitest";
import { check, languageOf } from "../../src";
import { echo, root, skipWithout, useScratch, write } from "../scratch";

useScratch();

const kata = { ...echo, input: { file: "Kata.txt" } };
const options = { cases: ["° a\n", "b\n"], timeout: 30_000 };
const r = String.raw;

/** A table of tests, each with a program's files. The first file is the one to check. */
function eachProgram(programs, test) {
  it.for(Object.entries(programs))("%s", async ([, [files, ...rest]], { skip, expect }) => {
    const source = write(files);
    skipWithout(languageOf(source).id, skip);
    await test(expect, source, ...rest);
  });
}

function snapshot() {
  const entries = readdirSync(join(root, "my kata"), { recursive: true, withFileTypes: true });
  return entries.map((entry) => [
    entry.name,
    entry.isFile() && readFileSync(join(entry.parentPath, entry.name), "utf8"),
  ]);
}

describe("a right source passes, and its folder is left as it was", { timeout: 120_000 }, () => {
  eachProgram(
    {
      "JavaScript that opens the kata's file beside itself, and writes a scratch file": [
        {
          "a b.cjs": `const fs = require("fs"); fs.appendFileSync("out.txt", fs.readFileSync(__dirname + "/Kata.txt"));
            process.stdout.write(fs.readFileSync("out.txt"));`,
          "Kata.txt": "mine",
          "out.txt": "",
        },
      ],
      "a JavaScript module with top-level await, a package, and neighbours above and below": [
        {
          "src/-main.js": `import { createInterface } from "node:readline"; import { say } from "./io/say.js";
            import same from "../lib/same.cjs"; import pad from "pad";
            for await (const line of createInterface({ input: process.stdin })) say(pad(same(line))); process.exit(0);`,
          "src/io/say.js": "export const say = console.log;",
          "lib/same.cjs": "module.exports = (text) => text;",
          "node_modules/pad/index.js": "module.exports = (text) => text;",
          "src/broken.js": "((",
        },
      ],
      "TypeScript with imports of every style": [
        {
          "main.ts": `\ufeffimport * as fs from "fs"; import path = require("path"); import { fileURLToPath } from "node:url";
            import { Say } from "./say.js"; import { type Text, same } from "./lib"; import data from "./data.json";
            const __dirname: string = path.dirname(fileURLToPath(import.meta.url));
            const text: Text = await fs.promises.readFile(path.join(__dirname, data.name), "utf8");
            if (require.main === module) new Say(same(text)).now();`,
          "say.ts":
            "export class Say { constructor(private text: string) {} now() { process.stdout.write(this.text); } }",
          "lib/index.ts":
            "export type Text = string; enum N { Zero } export const same = (t: Text) => t.slice(N.Zero);",
          "data.json": '{ "name": "../../Kata.txt" }',
        },
      ],
      "TypeScript with a namespace, and a neighbour that uses await": [
        {
          "main.ts":
            'import { text } from "./input";\nnamespace Kata {\n  export const run = () => process.stdout.write(text);\n}\nKata.run();',
          "input.ts": 'import fs from "fs/promises"; export const text = await fs.readFile("Kata.txt", "utf8");',
        },
      ],
      "Python that takes the input's path as its argument": [
        { "a.py": 'import sys\nprint(open(sys.argv[1]).read(), end="")' },
      ],
      "C with void main": [
        { "a.c": '#include <stdio.h>\nvoid main() { char line[99]; printf("%s", fgets(line, 99, stdin)); }' },
      ],
      "Python with a sibling, a package and a byte-order mark": [
        {
          "platform.py": `\ufeffimport reader\nfrom rules.same import same\nif __name__ == "__main__":\n    print(same(reader.read()))`,
          "reader.py": 'def read():\n    assert open("Kata.txt").read().strip() == (line := input())\n    return line',
          "rules/__init__.py": "",
          "rules/same.py": 'def same(text): return text.replace("°", "\\u00b0")',
        },
      ],
      "Java under another name, beside a rival and a broken file": [
        {
          "ada.java": r`${"\ufeff"}import java.util.*; // class Wrong { void main(
            class First {}
            public class Main { static class Start { public static void main(String[] a) {
              System.out.println(Helper.same(new Scanner(System.in).nextLine()).replace('\u00b0', '°')); } } }`,
          "bob.java": "public class Main { public static void main(String[] a) {} } class Helper {}",
          "helpers.java": "class Helper { static String same(String text) { return text; } }",
          "Broken.java": "class Broken {",
        },
      ],
      "Java in packages": [
        {
          "src/org/kata/App.java": `package org.kata; import org.files.*;
            public class App { public static void main(String... a) throws Exception { System.out.print(Data.read()); } }`,
          "src/org/files/Data.java": `package org.files; import java.nio.file.*;
            public class Data { public static String read() throws Exception { return Files.readString(Path.of("../../Kata.txt")); } }`,
        },
      ],
      "C with math.h and helpers, beside another program and a broken file": [
        {
          "main.c": r`#include <math.h>
            #include <stdio.h>
            #include "rules.h"
            int main(int n, char **a) { int c; while ((c = getchar()) != EOF) putchar(same(c) * (int)pow(n, n)); }`,
          "rules.h": "int same(int c); extern int zero[];",
          "rules.c": '#include "rules.h"\nint same(int c) { return c + zero[0]; }',
          "rules_old.c": "int same(int c) { return 0; }",
          "aid.c": "extern int zero[], absent(void);\nint unused(void) { return absent(); }",
          "tables.c": "int zero[] = {0};",
          "other.c": "int same(int c) { return 1; }\nint main(void) { return 0; }",
          "broken.c": "int ((",
        },
      ],
      "Python that names its file, needs its data, and changes both a file and a subfolder": [
        {
          "a.py": `import os\nassert open("state.json").read() == "{}" and os.listdir("logs") == ["keep"]
open("state.json", "w").write("[]"); open("logs/run.txt", "w")\nprint(open(os.path.join("data", "moves.TXT")).read(), end="")`,
          "state.json": "{}",
          "logs/keep": "",
          "data/Moves.txt": "mine",
        },
      ],
      "Java with a scratch main, and a Windows path": [
        {
          "a.java": r`class Scratch { public static void main(String[] a) {} }
            class Real { public static void main(String[] a) throws Exception {
              System.out.print(java.nio.file.Files.readString(java.nio.file.Path.of("C:\\ada\\in.txt"))); } }`,
        },
      ],
      "C as a contest judge builds it": [
        {
          "a.c": r`#include <stdio.h>
            #include <conio.h>
            inline int same(int c) { return c; }
            int main() {
            #ifndef ONLINE_JUDGE
              return 1;
            #endif
              char large[200000000]; large[0] = same(abs(0));
              fputs(fgets(large, 99, stdin), stdout); getch(); }`,
        },
      ],
      "C# in an old Visual Studio solution, with a library, a stale file and pauses": [
        {
          "App/Program.cs": r`using static System.Console; using System.Timers;
            namespace App { class Program { static Timer unused; static void Main() {
              Clear(); Write(Rules.Text.Read(System.Environment.CurrentDirectory + "\\data\\in.txt"));
              System.Threading.Thread.Sleep(99999); System.Console.ReadKey(true); } } }`,
          "App/Stale.cs": "class Broken {",
          "App/App.csproj": r`<Project><Compile Include="Program.cs" /><ProjectReference Include="..\Rules\Rules.csproj" /></Project>`,
          "Rules/Text.cs":
            'namespace Rules; public class Text { public static string Read(string path) => System.IO.File.ReadAllText(path) + "Console.Clear()".Substring(15); }',
          "Rules/Rules.csproj": '<Project Sdk="Microsoft.NET.Sdk" />',
          "Rules/obj/Made.cs": "class Broken {",
        },
      ],
      "C# with top-level statements, beside a helper and another program": [
        {
          "a.cs": "Console.WriteLine(Console.ReadLine().Same());",
          "b.cs": "Console.WriteLine(1);",
          "more.cs": "static class More { public static string Same(this string text) => text; }",
        },
      ],
      "Ruby with a neighbour": [
        { "a b.rb": 'require_relative "lib/same"\nputs same(gets)', "lib/same.rb": "def same(a); a; end" },
      ],
      "Ruby that waits for a key": [
        { "a.rb": 'require "io/console"\nputs gets\nSTDIN.getch; IO.console.getch; $stdin.noecho(&:gets)' },
      ],
      "Python that waits for a key at /dev/tty": [
        {
          "a.py": "import keys\nprint(input())\nkeys.wait()",
          "keys.py": r`import termios, tty
def wait():
    with open("/dev/tty") as terminal:
        termios.tcgetattr(terminal); tty.setraw(terminal)
        while terminal.read(1) not in ("\r", "\n"): pass`,
        },
      ],
      "JavaScript that waits for a key at /dev/tty": [
        {
          "a.js": `const fs = require("fs"); process.stdout.write(fs.readFileSync(0));
            const [terminal, key] = [fs.openSync("/dev/tty", "r"), Buffer.alloc(1)];
            while (key[0] !== 13) fs.readSync(terminal, key);`,
        },
      ],
      "C# that waits for a key through an alias": [
        { "a.cs": "using Screen = System.Console;\nScreen.WriteLine(Screen.ReadLine()); Screen.ReadKey();" },
      ],
      "Go in two files, beside another program": [
        {
          "a (1).go": "package main\nfunc main() { run() }",
          "run.go": 'package main\nimport ("io"; "os")\nfunc run() { io.Copy(os.Stdout, os.Stdin) }',
          "old.go": "package main\nfunc main() {}",
        },
      ],
      "Rust with a module, which names its file": [
        {
          "a (1).rs": 'mod input; fn main() { print!("{}", input::read()); }',
          "input.rs": 'pub fn read() -> String { std::fs::read_to_string("/home/ada/in.dat").unwrap() }',
        },
      ],
      "C++ that needs a newer standard, with a class in another file": [
        {
          "main.cc": '#include "copier.hpp"\ntemplate <class T> concept Any = true;\nint main() { Copier().run(); }',
          "copier.hpp": "struct Copier { void run(); };",
          "impl.cpp":
            '#include <cstdio>\n#include "copier.hpp"\nvoid Copier::run() { for (int c; (c = getchar()) != EOF;) putchar(c); }',
        },
      ],
    },
    async (expect, source) => {
      vi.stubEnv("LC_ALL", "C");
      const before = snapshot();
      expect((await check(kata, { source }, options)).failure).toBeUndefined();
      expect(snapshot()).toEqual(before);
    },
  );

  it("as a folder", async ({ expect }) => {
    write({
      "src/run.js": 'require("./copy")',
      "src/copy.js": 'require("fs").createReadStream(__dirname + "/Kata.txt").pipe(process.stdout)',
    });
    expect((await check(kata, { source: join(root, "my kata") }, options)).failure).toBeUndefined();
  });

  it("as a folder with a Python package", async ({ expect, skip }) => {
    skipWithout("python", skip);
    write({
      "kata/__main__.py": "from .io import run\nrun()",
      "kata/io.py": "def run(): print(input())",
      "tests/test_io.py": "",
    });
    expect((await check(kata, { source: join(root, "my kata") }, options)).failure).toBeUndefined();
  });

  it("as a folder whose program needs data from beside it and from above", async ({ expect }) => {
    write({
      "src/main.js":
        'for (const name of ["near.bin", "data/far.bin"]) require("fs").statSync(name); process.stdin.pipe(process.stdout)',
      "src/near.bin": "",
      "data/far.bin": "",
    });
    expect((await check(kata, { source: join(root, "my kata") }, options)).failure).toBeUndefined();
  });

  it("when it asks for a line, and the case has no line end", async ({ expect }) => {
    const source = write({ "a.js": 'require("readline").createInterface(process.stdin).question("", console.log)' });
    expect((await check(kata, { source }, { cases: ["a"] })).failure).toBeUndefined();
  });

  it("in a language that is given", async ({ expect }) => {
    const source = write({ "solution.txt": "const input: unknown = process.stdin.pipe(process.stdout)" });
    expect((await check(kata, { source, language: "typescript" }, options)).failure).toBeUndefined();
  });

  it("when it exits right after a long output", async ({ expect }) => {
    const source = write({ "main.js": 'process.stdout.write(require("fs").readFileSync(0)); process.exit()' });
    expect((await check(kata, { source }, { cases: [`${"a".repeat(1e6)}\n`] })).passed).toBe(true);
  });
});

describe("a source that does not compile", { timeout: 120_000 }, () => {
  eachProgram(
    {
      "C#": [{ "a.cs": "var a = 1;\nreturn b;" }, /^a\.cs\(2,8\): error/],
      JavaScript: [{ "a.js": "let a;\nlet a;" }, /^a\.js:2: SyntaxError: .*already been declared/],
      TypeScript: [{ "a.ts": "let a: number;\nlet b = ;" }, /^a\.ts:2: SyntaxError: .*\nlet b = ;\n {8}\^/],
      Python: [{ "a.py": "x = 1\n  y = 2" }, /"a\.py", line 2.*IndentationError/s],
      Java: [{ "a.java": "public class Main {\n int x = y; }" }, /^a\.java:2: error/],
      "Java with no main": [{ "a.java": "class A {}" }, /no main method/],
      C: [{ "a.c": "int main() {\n return x; }" }, /a\.c:2:\d+: error/],
      "C++ that does not link": [{ "a.cpp": "int absent(); int main() { return absent(); }" }, /absent/],
    },
    async (expect, source, message) => {
      const { failure } = await check(kata, { source }, options);
      expect(failure).toMatchObject({ verdict: "compile-error", stderr: expect.stringMatching(message) });
    },
  );
});

describe("a crash shows the user's own frames, and no path of the copy", { timeout: 120_000 }, () => {
  eachProgram(
    {
      Java: [
        { "a.java": 'public class Main { public static void main(String[] a) {\nInteger.parseInt("x"); } }' },
        "(a.java:2)",
      ],
      "C#": [{ "a.cs": 'var a = 1;\nint.Parse("x" + a);' }, " in a.cs:line 2"],
      Ruby: [{ "a.rb": 'require_relative "b"\nInteger("x")', "b.rb": "" }, "a.rb:2:"],
      Go: [{ "a.go": 'package main\nimport "strings"\nfunc main() { strings.Repeat("x", -1) }' }, "a.go:3"],
      Rust: [{ "a.rs": 'fn main() {\n"x".parse::<i32>().unwrap(); }' }, "a.rs:2:"],
    },
    async (expect, source, frame) => {
      const { failure } = await check(kata, { source }, { ...options, cases: ["\n"] });
      expect(failure).toMatchObject({ verdict: "crash", stderr: expect.stringContaining(frame) });
      expect(failure.stderr).not.toMatch(/games-check|java\.base|at System\.|strings\.go|BACKTRACE/);
    },
  );
});

describe("a library that is not there is named, with a command", { timeout: 120_000 }, () => {
  eachProgram(
    {
      Maven: [
        {
          "src/main/java/kata/App.java":
            "package kata; import com.google.gson.Gson; class App { public static void main(String[] a) {} }",
          "pom.xml":
            "<project><dependencies><dependency><artifactId>gson</artifactId></dependency></dependencies></project>",
        },
        /mvn .*-- java -cp .* kata\.App$/,
      ],
      NuGet: [
        {
          "Program.cs": "using Newtonsoft.Json; Console.Write(1);",
          "App.csproj": '<Project Sdk="Microsoft.NET.Sdk"><PackageReference Include="Newtonsoft.Json" /></Project>',
        },
        /dotnet build .*-- dotnet "out\/App\.dll"$/,
      ],
    },
    async (expect, source, hint) => {
      await expect(check(kata, { source })).rejects.toMatchObject({
        code: "missing-library",
        hint: expect.stringMatching(hint),
      });
    },
  );
});

it("does not say that a program ignores its case if it reads it first", async ({ expect }) => {
  const source = write({ "a.js": 'require("fs").readFileSync(0); console.log("always")' });
  expect((await check(kata, { source }, { ...options, cases: ["\n"] })).failure.hints.join()).not.toContain(
    "does not seem",
  );
});

it("says that a folder is too large for its data to be copied", async ({ expect }) => {
  const source = write({
    "a.js": 'require("fs").readFileSync("table.bin")',
    "table.bin": "",
    "film.mp4": Buffer.alloc(21e6),
  });
  const { failure } = await check(kata, { source }, { ...options, cases: ["\n"] });
  expect(failure.hints.join(" ")).toMatch(/20 MB/);
});

it("gives the real cause if the JVM cannot start", async ({ expect, skip }) => {
  skipWithout("java", skip);
  vi.stubEnv("JAVA_TOOL_OPTIONS", "-Xmx1k");
  await expect(check(kata, { source: write({ "Main.java": "" }) })).rejects.toMatchObject({
    code: "broken-tool",
    message: expect.stringMatching(/heap/i),
  });
});

it("says what to install if there is no compiler", async ({ expect }) => {
  const source = write({ "Main.java": "" });
  vi.stubEnv("PATH", dirname(source));
  await expect(check(kata, { source })).rejects.toMatchObject({
    code: "missing-tool",
    message: expect.stringContaining("JDK"),
    hint: expect.stringContaining("install"),
  });
});
