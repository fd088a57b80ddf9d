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

        private static readonly string Marker = Environment.GetCommandLineArgs()[1];
        private static readonly TextWriter[] Outputs = { Console.Error, Console.Out };

        private readonly ManualResetEventSlim ended = new ManualResetEventSlim();
        private string[] arguments;
        private Thread mainThread;

        public static void Serve()
        {
            TextReader requests = Console.In;
            string folder = Environment.CurrentDirectory;
            for (int runs = 0; runs < MaxRuns && GC.GetTotalMemory(false) < MaxBytes; runs++)
            {
                Send("{\"type\":\"ready\"}");
                string[] words = requests.ReadLine()?.Split(' ');
                if (words == null) break;
                for (int i = 1; i < words.Length; i++) words[i] = Encoding.UTF8.GetString(Convert.FromBase64String(words[i]));
                if (!new Host { arguments = words[2..] }.RunOn(words[1])) break;

                Environment.ExitCode = 0;
                Environment.CurrentDirectory = folder;
                CultureInfo.DefaultThreadCurrentCulture = CultureInfo.DefaultThreadCurrentUICulture = null;
                // This closes the files that the run left open, and keeps its finalizers from printing in a later run.
                GC.Collect();
                GC.WaitForPendingFinalizers();
            }
            Environment.Exit(0);
        }

        private static void Send(string message)
        {
            foreach (TextWriter output in Outputs) output.Write(Marker + message + "\n");
        }

        // Whether the program has left no task or timer that could go on in a later run.
        private static bool HasNoTasks()
        {
            ThreadPool.GetMaxThreads(out int most, out _);
            ThreadPool.GetAvailableThreads(out int idle, out _);
            return idle == most && ThreadPool.PendingWorkItemCount == 0 && Timer.ActiveCount == 0;
        }

        // Tells whether the program has stopped. One that catches what Exit throws may go on.
        private bool RunOn(string inputFile)
        {
            using Stream input = new FileStream(inputFile, FileMode.Open, FileAccess.Read, FileShare.ReadWrite, bufferSize: 1);
            AppDomain.CurrentDomain.SetData("GamesCheck.Input", input);
            AppDomain.CurrentDomain.SetData("GamesCheck.BeforeExit", new Action<int>(Exit));
            mainThread = new Thread(RunMain);
            mainThread.Start();
            ended.Wait();
            return mainThread.Join(200) && HasNoTasks();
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
            End(Environment.ExitCode);
        }

        private bool Crash(Exception error)
        {
            if (!ended.IsSet) StandIns.PrintUnhandled(error);
            End(1);
            return true;
        }

        // The run ends here, and an exception then ends its thread: what its `finally` blocks print comes too late to count.
        // For any other thread this returns, and the real exit ends them all.
        private void Exit(int status)
        {
            if (Thread.CurrentThread != mainThread) return;
            End(status);
            throw new OperationCanceledException();
        }

        private void End(int status)
        {
            if (ended.IsSet) return;
            if (!SpinWait.SpinUntil(HasNoTasks, 20)) Environment.Exit(status);
            // Only Windows keeps more than the lowest byte.
            Send("{\"type\":\"ended\",\"status\":" + (status & (OperatingSystem.IsWindows() ? 0xffffffffL : 0xff)) + "}");
            ended.Set();
        }
    }
}
