package gamescheck;

import java.io.FileDescriptor;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;

/** What a Java program gets in place of the calls that only wait, or that would reach past its host. */
public final class StandIns {
    // A host sets these three for each run.
    public static FileDescriptor in = FileDescriptor.in;
    static IntConsumer beforeExit;
    static boolean hasSkippedSleep;

    public static void exit(int status) {
        if (beforeExit != null) beforeExit.accept(status);
        System.exit(status);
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
