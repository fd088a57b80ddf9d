// .NET calls this before Main if the runtime's configuration asks for it, which only the host's does.
internal static class StartupHook
{
    public static void Initialize() => GamesCheck.Host.Serve();
}

namespace GamesCheck
{
    using System;
    using System.Globalization;
    using System.IO;
    using System.Reflection;
    using System.Runtime.Loader;
    using System.Text;
    using System.Threading;

    // Runs the program into which it is compiled again and again, each time in a new AssemblyLoadContext. An object of this
    // class is one run. hosts/protocol.ts describes the requests and the messages.
    internal sealed class Host
    {
        // A run keeps its static fields for ever, so a host ends at one of these limits. Unloading would slow each run down.
        private const int MaxRuns = 1000;
        private const long MaxBytes = 200_000_000;

        private readonly ManualResetEventSlim ended = new ManualResetEventSlim();
        private string[] arguments;
        private Thread mainThread;

        public static void Serve()
        {
            string marker = Environment.GetCommandLineArgs()[1];
            string ready = marker + "{\"type\":\"ready\"}\n";
            TextReader requests = Console.In;
            TextWriter output = Console.Out, errors = Console.Error;
            string folder = Environment.CurrentDirectory;
            void Send(string message)
            {
                errors.Write(message);
                output.Write(message);
            }

            Send(ready);
            string request;
            for (int runs = 1; (request = requests.ReadLine()) != null; runs++)
            {
                string[] words = request.Split(' ');
                for (int i = 1; i < words.Length; i++) words[i] = Encoding.UTF8.GetString(Convert.FromBase64String(words[i]));
                new Host { arguments = words[2..] }.RunOn(words[1]);
                if (!SpinWait.SpinUntil(HasNoTasks, 20)) Environment.Exit(Environment.ExitCode);
                Send(marker + "{\"type\":\"ended\",\"status\":" + ExitStatus() + "}\n");

                Environment.ExitCode = 0;
                Environment.CurrentDirectory = folder;
                CultureInfo.DefaultThreadCurrentCulture = CultureInfo.DefaultThreadCurrentUICulture = null;
                // This closes the files that the run left open, and keeps its finalizers from printing in a later run.
                GC.Collect();
                GC.WaitForPendingFinalizers();
                if (runs == MaxRuns || GC.GetTotalMemory(false) > MaxBytes) break;
                Send(ready);
            }
            Environment.Exit(0);
        }

        // Only Windows keeps more than the lowest byte.
        private static int ExitStatus() => OperatingSystem.IsWindows() ? Environment.ExitCode : Environment.ExitCode & 255;

        // Whether the program has left no task or timer that could go on in a later run.
        private static bool HasNoTasks()
        {
            ThreadPool.GetMaxThreads(out int most, out _);
            ThreadPool.GetAvailableThreads(out int idle, out _);
            return idle == most && ThreadPool.PendingWorkItemCount == 0 && Timer.ActiveCount == 0;
        }

        private void RunOn(string inputFile)
        {
            using Stream input = new FileStream(inputFile, FileMode.Open, FileAccess.Read, FileShare.ReadWrite, bufferSize: 1);
            AppDomain.CurrentDomain.SetData("GamesCheck.Input", input);
            AppDomain.CurrentDomain.SetData("GamesCheck.BeforeExit", new Action<int>(Exit));
            mainThread = new Thread(RunMain);
            mainThread.Start();
            ended.Wait();
        }

        private void RunMain()
        {
            MethodInfo main = new AssemblyLoadContext(null).LoadFromAssemblyPath(typeof(Host).Assembly.Location).EntryPoint;
            bool hasArguments = main.GetParameters().Length > 0, hasStatus = main.ReturnType == typeof(int);
            try
            {
                // Through MethodInfo.Invoke, an exception would reach the filter too late.
                if (hasStatus && hasArguments) Environment.ExitCode = main.CreateDelegate<Func<string[], int>>()(arguments);
                else if (hasStatus) Environment.ExitCode = main.CreateDelegate<Func<int>>()();
                else if (hasArguments) main.CreateDelegate<Action<string[]>>()(arguments);
                else main.CreateDelegate<Action>()();
            }
            // A filter runs before the program's `finally` blocks, as the handler of a process does.
            catch (Exception error) when (Crash(error)) { }
            ended.Set();
        }

        private bool Crash(Exception error)
        {
            StandIns.PrintUnhandled(error);
            Exit(1);
            return false;
        }

        // The main thread stops here for ever: an exception would run its `finally` blocks. For any other thread this
        // returns, and the real exit ends them all.
        private void Exit(int status)
        {
            if (Thread.CurrentThread != mainThread) return;
            Environment.ExitCode = status;
            ended.Set();
            Thread.Sleep(Timeout.Infinite);
        }
    }
}
