// Compiled into C# programs.
namespace GamesCheck
{
    using System;
    using System.IO;

    // What a program gets in place of the calls that need a terminal, or only wait.
    internal static class NoTerminal
    {
        public static int WindowWidth = 80, WindowHeight = 25;
        public static bool KeyAvailable => true;
        public static ConsoleKeyInfo ReadKey(bool intercept = false) => new ConsoleKeyInfo('\r', ConsoleKey.Enter, false, false, false);
        public static void Clear() { }
        public static void Beep(int frequency = 0, int duration = 0) { }
        public static void SetCursorPosition(int left, int top) { }
        public static void SetWindowSize(int width, int height) { }
        public static void SetBufferSize(int width, int height) { }
        public static void Sleep(int millisecondsTimeout) { }
        public static void Sleep(TimeSpan timeout) { }

        [System.Runtime.CompilerServices.ModuleInitializer]
        internal static void Start()
        {
            // These streams are UTF-8 on every system.
            Console.SetIn(new StreamReader(Console.OpenStandardInput()));
            Console.SetOut(new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true });
            // Left to itself, .NET would abort, which is slow and may leave a core dump.
            AppDomain.CurrentDomain.UnhandledException += (sender, problem) =>
            {
                Console.Error.WriteLine("Unhandled exception. " + problem.ExceptionObject);
                Environment.Exit(1);
            };
        }
    }
}
