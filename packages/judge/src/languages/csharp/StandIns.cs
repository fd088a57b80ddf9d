namespace GamesCheck
{
    using System;
    using System.IO;
    using System.Threading;
    using System.Threading.Tasks;

    // What a C# program gets in place of the calls that need a terminal, only wait, or would reach past its host.
    internal static class StandIns
    {
        // Under a host, each run has its own copy of this class. So the host leaves these where all copies find them.
        private static readonly Stream Input = (Stream)AppDomain.CurrentDomain.GetData("GamesCheck.Input");
        private static readonly Action<int> BeforeExit = (Action<int>)AppDomain.CurrentDomain.GetData("GamesCheck.BeforeExit");
        private static bool hasSkippedSleep;

        public static int WindowWidth = 80, WindowHeight = 25;
        public static System.Text.Encoding InputEncoding = System.Text.Encoding.UTF8;
        public static bool KeyAvailable => true;
        public static ConsoleKeyInfo ReadKey(bool intercept = false) => new ConsoleKeyInfo('\r', ConsoleKey.Enter, false, false, false);
        public static void Clear() { }
        public static void Beep(int frequency = 0, int duration = 0) { }
        public static void SetCursorPosition(int left, int top) { }
        public static void SetWindowSize(int width, int height) { }
        public static void SetBufferSize(int width, int height) { }
        public static Stream OpenStandardInput(int bufferSize = 0) => Input ?? Console.OpenStandardInput();

        public static void Sleep(int millisecondsTimeout) => Sleep(TimeSpan.FromMilliseconds((double)millisecondsTimeout));
        public static void Sleep(TimeSpan timeout) => Thread.Sleep(SkipsSleep() ? TimeSpan.Zero : timeout);
        public static Task Delay(int millisecondsDelay, CancellationToken cancellationToken = default) =>
            Delay(TimeSpan.FromMilliseconds((double)millisecondsDelay), cancellationToken);
        public static Task Delay(TimeSpan delay, CancellationToken cancellationToken = default) =>
            Task.Delay(SkipsSleep() ? TimeSpan.Zero : delay, cancellationToken);

        // Tells the judge of the first sleep that is skipped, because the program may count on it.
        [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.Synchronized)]
        private static bool SkipsSleep()
        {
            if (hasSkippedSleep) return true;
            if (Environment.GetEnvironmentVariable("GAMES_REAL_SLEEPS") != null) return false;
            File.AppendAllText(Environment.GetEnvironmentVariable("GAMES_CHECK_JOB") + "last-line", "slept\n");
            return hasSkippedSleep = true;
        }

        public static void Exit(int exitCode)
        {
            BeforeExit?.Invoke(exitCode);
            Environment.Exit(exitCode);
        }

        internal static void PrintUnhandled(object error) => Console.Error.WriteLine("Unhandled exception. " + error);

        [System.Runtime.CompilerServices.ModuleInitializer]
        internal static void Start()
        {
            // Left to itself, .NET would abort, which is slow and may leave a core dump. A host has this handler already.
            if (Input == null) AppDomain.CurrentDomain.UnhandledException += Crash;
            // These streams are UTF-8 on every system.
            Console.SetIn(new StreamReader(OpenStandardInput()));
            Console.SetOut(new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true });
            Console.SetError(new StreamWriter(Console.OpenStandardError()) { AutoFlush = true });
        }

        private static void Crash(object sender, UnhandledExceptionEventArgs problem)
        {
            PrintUnhandled(problem.ExceptionObject);
            Environment.Exit(1);
        }
    }
}
