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
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/**
 * Runs a Java program again and again, each time with a new class loader: `java gamescheck.Host CLASS MARKER`. An object
 * of this class is one run. hosts/protocol.ts describes the requests and the messages.
 *
 * The user's own JDK compiles this file, so it keeps to Java 8. It has no lambda, because the first one delays a JVM's start.
 */
public final class Host implements Runnable, IntConsumer {
    /** A run that exits keeps its thread and its memory for ever, so a host ends at one of these limits. */
    private static final int MAX_RUNS = 1000;
    private static final long MAX_BYTES = 200_000_000;

    private static final Thread HOST_THREAD = Thread.currentThread();
    private static final Properties PROPERTIES = System.getProperties();
    private static final Locale LOCALE = Locale.getDefault();
    private static final Locale FORMAT_LOCALE = Locale.getDefault(Locale.Category.FORMAT);
    private static final PrintStream[] OUTPUTS = { System.err, System.out };

    private final String className;
    private final String[] arguments;
    private final ThreadGroup threads = new ThreadGroup("main");
    private volatile int status;

    private Host(String className, String[] arguments) {
        this.className = className;
        this.arguments = arguments;
    }

    public static void main(String[] args) throws Exception {
        String marker = args[1];
        String ready = marker + "{\"type\":\"ready\"}\n";
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        Field shutdownHooks = libraryField("java.lang.ApplicationShutdownHooks", "hooks");
        // Since Java 25, IO.readln keeps a reader of the first System.in that it sees.
        Field lineReader = libraryField("java.lang.IO", "br");
        send(ready);

        String request;
        for (int runs = 1; (request = requests.readLine()) != null; runs++) {
            String[] words = request.split(" ", -1);
            for (int i = 1; i < words.length; i++) words[i] = new String(Base64.getDecoder().decode(words[i]), "UTF-8");
            Host run = new Host(args[0], Arrays.copyOfRange(words, 2, words.length));
            if (lineReader != null) lineReader.set(null, null);
            boolean leftThread = run.runOn(words[1]);

            Runtime jvm = Runtime.getRuntime();
            boolean isWornOut = runs == MAX_RUNS || jvm.totalMemory() - jvm.freeMemory() > MAX_BYTES;
            boolean leftHook = !((Map<?, ?>) shutdownHooks.get(null)).isEmpty();
            boolean closedOutput = !FileDescriptor.out.valid() || !FileDescriptor.err.valid();
            if (isWornOut || leftThread || leftHook || closedOutput) System.exit(run.status);
            send(marker + "{\"type\":\"ended\",\"status\":" + run.status + "}\n" + ready);
        }
        System.exit(0);
    }

    private static void send(String messages) {
        for (PrintStream output : OUTPUTS) output.print(messages);
    }

    /** A private static field of the standard library, or null if this version of Java lacks its class. */
    private static Field libraryField(String className, String name) throws NoSuchFieldException {
        try {
            Field field = Class.forName(className).getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (ClassNotFoundException absent) {
            return null;
        }
    }

    /** Runs the program until a JVM of its own would begin to shut down. Tells whether it has left a thread running. */
    private boolean runOn(String inputFile) throws IOException {
        try (FileInputStream input = new FileInputStream(inputFile); URLClassLoader loader = newLoader()) {
            resetLibrary(input);
            StandIns.beforeExit = this;
            Thread main = new Thread(threads, this, "main");
            main.setContextClassLoader(loader);
            main.start();
            for (Thread thread = main; thread != null; thread = nextToWaitFor()) thread.join();
            return threads.activeCount() > 0;
        } catch (InterruptedException exited) {
            return false;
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

    private static void resetLibrary(FileInputStream input) throws IOException {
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
     * The program calls System.exit. Its thread stops here for ever: an exception would run its `finally` blocks. If it
     * has other threads, this returns, and the real exit ends them all.
     */
    @Override
    public void accept(int exitStatus) {
        if (Thread.currentThread().getThreadGroup() != threads || threads.activeCount() > 1) return;
        status = exitStatus;
        HOST_THREAD.interrupt();
        for (;;) {
            Thread.interrupted();
            LockSupport.park();
        }
    }
}
