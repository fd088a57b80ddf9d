package gamescheck;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;

/** What a Java program gets in place of the calls that need a terminal, only wait, or would reach past its host. */
public final class StandIns {
    // A host sets these three for each run.
    public static FileDescriptor in = FileDescriptor.in;
    static IntConsumer beforeExit;
    static boolean hasSkippedSleep;

    public static void exit(int status) {
        if (beforeExit != null) beforeExit.accept(status);
        System.exit(status);
    }

    /** The console's next line is that of standard input. A prompt is for the console, so it is not printed. */
    public static String readLine(Object... prompt) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            int next;
            while ((next = System.in.read()) != -1 && next != '\n') if (next != '\r') line.write(next);
            return next == -1 && line.size() == 0 ? null : line.toString("UTF-8");
        } catch (IOException closed) {
            // Closing System.in would not have closed the console.
            return null;
        }
    }

    public static char[] readPassword(Object... prompt) {
        return new char[0];
    }

    public static void sleep(long milliseconds) throws InterruptedException {
        // The real call still throws if the time is negative, or the thread has been interrupted.
        Thread.sleep(milliseconds > 0 && skipsSleep() ? 0 : milliseconds);
    }

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
        sleep(milliseconds);
    }

    public static void sleep(Duration time) throws InterruptedException {
        sleep(TimeUnit.MILLISECONDS, time.toMillis());
    }

    public static void sleep(TimeUnit unit, long time) throws InterruptedException {
        if (time > 0) sleep(unit.toMillis(time));
    }

    /** Tells the judge of the first sleep that is skipped, because the program may count on it. */
    private static boolean skipsSleep() {
        if (hasSkippedSleep) return true;
        if (System.getenv("GAMES_REAL_SLEEPS") != null) return false;
        try (Writer notes = new FileWriter(System.getenv("GAMES_CHECK_JOB") + "last-line", true)) {
            notes.write("slept\n");
        } catch (IOException unnoted) {
            return false;
        }
        hasSkippedSleep = true;
        return true;
    }
}
