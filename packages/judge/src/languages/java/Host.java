package gamescheck;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import java.util.function.IntConsumer;

/**
 * Runs a Java program again and again, each time with a new class loader: `java gamescheck.Host CLASS MARKER`. An object
 * of this class is one run. hosts/protocol.ts describes the requests and the messages.
 *
 * The user's own JDK compiles this file, so it keeps to Java 8. It has no lambda, because the first one delays a JVM's start.
 */
public final class Host implements Runnable, IntConsumer {
    private static final Properties PROPERTIES = System.getProperties();
    private static final Locale LOCALE = Locale.getDefault();
    private static final Locale FORMAT_LOCALE = Locale.getDefault(Locale.Category.FORMAT);
    private static final PrintStream[] OUTPUTS = { System.err, System.out };
    private static final Field SHUTDOWN_HOOKS = libraryField("java.lang.ApplicationShutdownHooks", "hooks");
    /** Since Java 25, IO.readln keeps a reader of the first System.in that it sees. */
    private static final Field LINE_READER = libraryField("java.lang.IO", "br");
    /** Past this much memory, the library may be holding on to what earlier runs made, and a new host is better. */
    private static final long MAX_BYTES = 200_000_000;

    private static String className;
    private static String marker;

    private final ThreadGroup threads = new ThreadGroup("main");
    private String[] arguments;
    private volatile int status;
    private volatile boolean hasEnded;

    public static void main(String[] args) throws Exception {
        className = args[0];
        marker = args[1];
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        Runtime jvm = Runtime.getRuntime();
        while (jvm.totalMemory() - jvm.freeMemory() < MAX_BYTES) {
            send("{\"type\":\"ready\"}");
            String request = requests.readLine();
            if (request == null) return;
            String[] words = request.split(" ", -1);
            for (int i = 1; i < words.length; i++) words[i] = new String(Base64.getDecoder().decode(words[i]), "UTF-8");
            Host run = new Host();
            run.arguments = Arrays.copyOfRange(words, 2, words.length);
            run.runOn(words[1]);
            if (run.threads.activeCount() > 0 || needsRealExit()) System.exit(run.status);
            if (!run.hasEnded) run.end();
        }
    }

    /** Whether the program has added a shutdown hook, or closed a descriptor that the host needs. */
    private static boolean needsRealExit() {
        try {
            boolean hasHooks = !((Map<?, ?>) SHUTDOWN_HOOKS.get(null)).isEmpty();
            return hasHooks || !FileDescriptor.out.valid() || !FileDescriptor.err.valid();
        } catch (IllegalAccessException unknown) {
            return true;
        }
    }

    private void end() {
        hasEnded = true;
        // Only Windows keeps more than the lowest byte.
        long kept = status & (File.separatorChar == '\\' ? 0xffffffffL : 0xff);
        send("{\"type\":\"ended\",\"status\":" + kept + "}");
    }

    private static void send(String message) {
        for (PrintStream output : OUTPUTS) output.print(marker + message + "\n");
    }

    /** A private static field of the standard library, or null if this version of Java lacks it. */
    private static Field libraryField(String owner, String name) {
        try {
            Field field = Class.forName(owner).getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (ReflectiveOperationException absent) {
            return null;
        }
    }

    /** Runs the program until a JVM of its own would begin to shut down. */
    private void runOn(String inputFile) throws Exception {
        try (FileInputStream input = new FileInputStream(inputFile); URLClassLoader loader = newLoader()) {
            resetLibrary(input);
            StandIns.beforeExit = this;
            Thread main = new Thread(threads, this, "main");
            main.setContextClassLoader(loader);
            main.start();
            for (Thread thread = main; thread != null; thread = nextToWaitFor()) {
                // A program that catches the error with which it exits may go on for ever.
                boolean isLastWait = hasEnded;
                thread.join(200);
                if (isLastWait) break;
            }
        }
    }

    /** A thread of the program's that is still running, and is no daemon. */
    private Thread nextToWaitFor() {
        Thread[] running = new Thread[threads.activeCount() + 100];
        threads.enumerate(running);
        for (Thread thread : running) if (thread != null && !thread.isDaemon()) return thread;
        return null;
    }

    /** A loader that loads the program's classes anew, and shares only the stand-ins with the host. */
    private static URLClassLoader newLoader() throws IOException {
        String[] folders = PROPERTIES.getProperty("java.class.path").split(File.pathSeparator);
        URL[] urls = new URL[folders.length];
        for (int i = 0; i < urls.length; i++) urls[i] = new File(folders[i]).getCanonicalFile().toURI().toURL();
        return new URLClassLoader(urls, ClassLoader.getSystemClassLoader().getParent()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                return name.equals(StandIns.class.getName()) ? StandIns.class : super.findClass(name);
            }
        };
    }

    private static void resetLibrary(FileInputStream input) throws Exception {
        if (LINE_READER != null) LINE_READER.set(null, null);
        StandIns.in = input.getFD();
        StandIns.hasSkippedSleep = false;
        System.setIn(new BufferedInputStream(input));
        System.setOut(newOutput(FileDescriptor.out));
        System.setErr(newOutput(FileDescriptor.err));
        System.setProperties((Properties) PROPERTIES.clone());
        Locale.setDefault(LOCALE);
        Locale.setDefault(Locale.Category.FORMAT, FORMAT_LOCALE);
        TimeZone.setDefault(null);
        Thread.setDefaultUncaughtExceptionHandler(null);
    }

    /** A stream like the JVM's own System.out, except that closing it leaves the descriptor open for the next run. */
    private static PrintStream newOutput(FileDescriptor descriptor) throws IOException {
        BufferedOutputStream buffer = new BufferedOutputStream(new FileOutputStream(descriptor), 128) {
            @Override
            public void close() throws IOException {
                flush();
            }
        };
        return new PrintStream(buffer, true, "UTF-8");
    }

    /** The program's main thread. */
    @Override
    public void run() {
        Thread thread = Thread.currentThread();
        try {
            Class<?> start = Class.forName(className, true, thread.getContextClassLoader());
            Method main = findMain(start, String[].class);
            // Since Java 25, `main` may have no parameter, and need not be static.
            if (main == null) main = findMain(start);
            main.setAccessible(true);
            Object instance = Modifier.isStatic(main.getModifiers()) ? null : newInstance(start);
            main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] { arguments });
        } catch (Throwable error) {
            if (hasEnded) return;
            status = 1;
            Throwable uncaught = error instanceof InvocationTargetException ? error.getCause() : error;
            thread.getUncaughtExceptionHandler().uncaughtException(thread, uncaught);
        }
    }

    private static Method findMain(Class<?> type, Class<?>... parameters) {
        try {
            return type == null ? null : type.getDeclaredMethod("main", parameters);
        } catch (NoSuchMethodException absent) {
            return findMain(type.getSuperclass(), parameters);
        }
    }

    private static Object newInstance(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /**
     * The program calls System.exit. The run ends here, and an error then ends its thread: what its `finally` blocks print
     * comes too late to count. If it has other threads, or exits a second time, the real exit follows.
     */
    @Override
    public void accept(int exitStatus) {
        boolean isAlone = Thread.currentThread().getThreadGroup() == threads && threads.activeCount() == 1;
        if (hasEnded || !isAlone || needsRealExit()) return;
        status = exitStatus;
        end();
        throw new Error("System.exit");
    }
}
