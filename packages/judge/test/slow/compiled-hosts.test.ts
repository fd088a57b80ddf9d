// Compiling is slow, so each language has one program, and its case says what it does.
import { describe, it } from "vitest";
import { useScratch } from "../scratch";
import { LIMITS, withProgram } from "../with-program";

useScratch();

/** After its case, each program logs its process's id. */
function java(steps) {
  const cases = Object.entries(steps).map(([name, code]) => `case "${name}": { ${code} } break;`);
  return {
    "Main.java": `import java.io.*; import java.util.*; import java.util.concurrent.TimeUnit;
      import static java.lang.Thread.sleep;
      public class Main { public static void main(String[] args) throws Exception {
        String step = ""; for (int c; (c = new FileInputStream(FileDescriptor.in).read()) != '\\n';) step += (char) c;
        System.err.println(ProcessHandle.current().pid());
        switch (step) { ${cases.join("\n")} } } }`,
    "State.java": "class State { static int runs; }",
  };
}

function csharp(steps) {
  const cases = Object.entries(steps).map(([name, code]) => `case "${name}": { ${code} } break;`);
  return {
    "Program.cs": `using System.Globalization;
      string step = ""; for (int c; (c = Console.OpenStandardInput().ReadByte()) != '\\n';) step += (char) c;
      Console.Error.WriteLine(Environment.ProcessId);
      switch (step) { ${cases.join("\n")} }`,
    "State.cs": 'class State { public static int Runs; ~State() { Console.Write("collected"); } }',
  };
}

const JAVA = {
  keepHost: {
    "has state": `System.out.printf("%d %s %.1f %s", State.runs++, System.getProperty("seen"), 0.5, TimeZone.getDefault().getID());
      System.setProperty("seen", "1"); Locale.setDefault(Locale.GERMANY); TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));`,
    "closes its streams": `System.out.print(new Scanner(System.in).next()); System.in.close();
      System.out.close(); System.err.close(); System.out.print("lost");`,
    "reads at the console": 'System.out.print(System.console().readLine("Name: ")); System.console().readPassword();',
    "replaces its output": 'System.out.print("shown"); System.setOut(System.err); System.out.print("logged");',
    "writes to the descriptor": `System.out.print(1); new FileOutputStream(FileDescriptor.out).write('2');
      new PrintWriter(System.out).print("never flushed");`,
    exits: 'try { System.out.print("before"); System.exit(-1); } finally { System.out.print("after"); }',
    throws:
      'String name = null; try { name.length(); } catch (Exception error) { throw new Exception("outer", error); }',
    "has a handler": `System.out.print(Thread.getDefaultUncaughtExceptionHandler());
      Thread.setDefaultUncaughtExceptionHandler((thread, error) -> System.out.print(thread.getName())); args[0] = "";`,
    "prints from a thread": `Thread main = Thread.currentThread();
      new Thread(() -> { try { main.join(); } catch (Exception error) {} System.out.print("late"); }).start();`,
  },
  endHost: {
    "prints at exit": 'Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("last")));',
    "catches its exit": `try { System.out.print("once"); System.exit(0); } catch (Throwable error) {}
      while (args != null) Thread.yield();`,
    "leaves a daemon": 'new java.util.Timer(true); System.out.print("done");',
    "closes the descriptor": "try (OutputStream out = new FileOutputStream(FileDescriptor.out)) { out.write('1'); }",
  },
  sleeps: "sleep(99999); Thread.sleep(99999, 1); TimeUnit.MINUTES.sleep(9);",
};

const CSHARP = {
  keepHost: {
    "has state": `Console.Write($"{State.Runs++} {0.5} {Path.GetFileName(Environment.CurrentDirectory)}"); new State();
      var commas = new CultureInfo("") { NumberFormat = { NumberDecimalSeparator = "," } };
      CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = commas; Environment.CurrentDirectory = "..";`,
    "closes its streams": `Console.InputEncoding = Console.OutputEncoding = System.Text.Encoding.UTF8;
      Console.Write(Console.ReadLine()); Console.In.Close(); Console.Out.Close(); Console.Error.Close();`,
    "replaces its output": 'Console.Write("shown"); Console.SetOut(Console.Error); Console.Write("logged");',
    "writes to the descriptor": `Console.Write(1); using (var raw = Console.OpenStandardOutput()) raw.WriteByte(50);
      new StreamWriter(Console.OpenStandardOutput()).Write("never flushed");`,
    exits: 'try { Console.Write("before"); Environment.Exit(-1); } finally { Console.Write("after"); }',
    "sets its status": "Console.Write(Environment.ExitCode); Environment.ExitCode = 2;",
    throws: 'try { int.Parse(step); } finally { Console.Write("after"); }',
  },
  endHost: {
    "catches its exit": 'for (;;) try { Console.Write("once"); Environment.Exit(0); } catch { }',
    "leaves a timer": 'new Timer(_ => Console.Write("late"), null, 99999, 0); Console.Write("done");',
    "exits from a task":
      'Task.Run(() => { Console.Write("task"); Environment.Exit(4); }); new SemaphoreSlim(0).Wait();',
  },
  sleeps: "Thread.Sleep(99999); Task.Delay(TimeSpan.FromMinutes(9)).Wait();",
};

async function expectFreeSleeps(expect, run, inHost) {
  expect(await run("sleeps\n", { inHost })).toMatchObject({ fault: undefined, skippedSleep: true });
  const real = await run("sleeps\n", { inHost, realSleeps: true }, { ...LIMITS, milliseconds: 500 });
  expect([real.fault, real.skippedSleep]).toEqual(["time-out", undefined]);
}

describe("a host gives the outcome of a new process, whatever ran before", { timeout: 240_000 }, () => {
  it.for([
    ["Java", java, JAVA],
    ["C#", csharp, CSHARP],
  ])("in %s", ([, filesOf, { keepHost, endHost, sleeps }], { skip, expect }) =>
    withProgram(filesOf({ ...keepHost, ...endHost, sleeps }), skip, async (run) => {
      const runStep = async (step, inHost) => {
        const { stdout, stderr, exit } = await run(`${step}\nrest°\n`, { inHost });
        return { pid: Number.parseInt(stderr, 10), seen: { step, stdout, stderr: stderr.replace(/^\d+/, ""), exit } };
      };
      for (const step of Object.keys({ ...keepHost, ...endHost })) {
        const { seen } = await runStep(step, false);
        const [first, second] = [await runStep(step, true), await runStep(step, true)];
        expect(step === "throws" ? seen.stderr : seen.stdout, step).toMatch(/\w/);
        expect.soft([first.seen, second.seen]).toEqual([seen, seen]);
        expect.soft(first.pid === second.pid, `keeps its host when it ${step}`).toBe(step in keepHost);
      }
      for (const inHost of [false, true]) await expectFreeSleeps(expect, run, inHost);
    }),
  );

  it("in C# that prints from a thread, or at exit", ({ skip, expect }) => {
    const program = `var main = Thread.CurrentThread; new Thread(() => { main.Join(200); Console.Write("late "); }).Start();
      AppDomain.CurrentDomain.ProcessExit += (_, _) => Console.Write("last");`;
    return withProgram({ "Program.cs": program }, skip, async (run) => {
      expect((await run("\n", { inHost: true })).stdout).toBe("late last");
    });
  });
});

it("skips the sleeps of C and C++, unless real ones are asked for", { timeout: 120_000 }, ({ skip, expect }) => {
  const program = `#include <thread>
    #include <unistd.h>
    int main() { sleep(99); usleep(999999); std::this_thread::sleep_for(std::chrono::minutes(9)); }`;
  return withProgram({ "main.cpp": program }, skip, (run) => expectFreeSleeps(expect, run, false));
});

it("names the Java variable that is null", { timeout: 120_000 }, ({ skip, expect }) => {
  const program = "class A { public static void main(String[] a) { String rider = null; rider.length(); } }";
  return withProgram({ "A.java": program }, skip, async (run) => {
    expect((await run("\n", { inHost: true })).stderr).toContain('"rider" is null');
  });
});
